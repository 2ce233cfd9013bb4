#include "net/audience/UpdateFeed.h"

#include "game/core/Overloaded.h"

#include <utility>

namespace hrd::net {

UpdateFeed::UpdateFeed(Hello build)
    : m_build(std::move(build))
{
}

UpdateFeed::Output UpdateFeed::take(const Update &update, const GameClock &clock, RealTime now)
{
    if (const auto *snapshot = std::get_if<Resync>(&update); snapshot && snapshot->fromSnapshot)
        return resync(snapshot->room, clock, now);
    if (const auto *attendance = std::get_if<Attendance>(&update))
        m_attendance = *attendance;
    if (!m_position)
        return {};

    Output output;
    const auto pass = [&output](Notice notice) { output.messages.emplace_back(std::move(notice)); };
    std::visit(Overloaded{[&](const Logged &logged) {
                              m_position = {logged.entry.seq, logged.entry.time};
                              output.messages.emplace_back(logged.entry);
                          },
                          [&](const AtBatPose &each) { pass(each); },
                          [&](const Cheer &each) { pass(each); },
                          [&](const Point &each) { pass(each); },
                          [&](const Attendance &each) { pass(each); },
                          [&](const CrowdTotals &each) { pass(each); },
                          Ignore<Joined, Resync, Predicted, Chat, Pong, RunOver, RunAbandoned,
                                 LinkChanged, Moved, Ended>()},
               update);
    return output;
}

UpdateFeed::Output UpdateFeed::resync(const RoomState &room, const GameClock &clock, RealTime now)
{
    const LogPosition position{room.seq, room.time};
    const bool restarts =
        m_position
        && ((position != *m_position && position.seq <= m_position->seq)
            || clock.scale != m_clock.scale || clock.at(now + clockTolerance) < m_clock.at(now));
    if (!m_position || restarts || clock.at(now) > m_clock.at(now))
        m_clock = clock;
    m_position = position;
    return {restarts,
            {Notice(m_build), Notice(ClockReading{clock.at(now), Hundredths::of(clock.scale)}),
             Notice(m_attendance), Notice(Snapshot{room})}};
}

} // namespace hrd::net
