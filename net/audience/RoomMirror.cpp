#include "net/audience/RoomMirror.h"

#include "game/core/Overloaded.h"

#include <algorithm>

namespace hrd::net {

bool RoomMirror::take(const Message &message, RealTime now)
{
    if (const auto *entry = std::get_if<Entry>(&message))
        return take(*entry);
    const auto *notice = std::get_if<Notice>(&message);
    if (!notice)
        return false;
    if (const auto *snapshot = std::get_if<Snapshot>(notice))
        return take(snapshot->room);
    std::visit(Overloaded{[&](const Hello &hello) { m_build = hello; },
                          [&](const Welcome &welcome) { setClock(welcome, now); },
                          [&](const Pong &pong) { m_pong = pong; },
                          [&](const Goodbye &goodbye) { m_goodbye = goodbye; },
                          [](const auto &) {}},
               *notice);
    return std::holds_alternative<AtBatPose>(*notice) || std::holds_alternative<Chat>(*notice)
           || std::holds_alternative<Cheer>(*notice);
}

bool RoomMirror::take(const Entry &entry)
{
    if (!m_state || entry.seq != m_state->seq + 1)
        return false;
    apply(*m_state, entry);
    afterChange();
    return true;
}

bool RoomMirror::take(const RoomState &snapshot)
{
    if (!m_clock || (m_state && snapshot.seq <= m_state->seq))
        return false;
    m_state = snapshot;
    afterChange();
    return true;
}

void RoomMirror::afterChange()
{
    // A room that sent everyone away has opened again.
    m_goodbye.reset();
    if (m_state->run && !m_state->liveRun())
        m_ending = m_state;
}

/// Any reading may have been held up on its way, so the one that is furthest ahead is the best.
void RoomMirror::setClock(const Welcome &welcome, RealTime now)
{
    if (!m_clock || welcome.now > m_clock->at(now))
        m_clock = {now, welcome.now, welcome.timeScale.value()};
}

const RoomState *RoomMirror::earlierEnding() const
{
    return m_ending && m_ending->seq < seq() ? &*m_ending : nullptr;
}

bool RoomMirror::isLastEnded(const std::string &runId) const
{
    return m_ending && m_ending->run->setup.runId == runId;
}

Welcome RoomMirror::welcome(Standing standing, RealTime now) const
{
    return {nobody, standing, {}, m_clock->at(now), Hundredths::of(m_clock->scale)};
}

std::vector<Message> RoomMirror::snapshots(bool withEnding) const
{
    std::vector<Message> messages;
    if (withEnding && earlierEnding())
        messages.emplace_back(Notice(Snapshot{*m_ending}));
    messages.emplace_back(Notice(Snapshot{*m_state}));
    return messages;
}

std::vector<Message> RoomMirror::opening(RealTime now) const
{
    std::vector<Message> messages{Notice(m_build), Notice(welcome(Standing::Watching, now)),
                                  Notice(m_pong)};
    std::ranges::move(snapshots(true), std::back_inserter(messages));
    if (m_goodbye)
        messages.emplace_back(Notice(*m_goodbye));
    return messages;
}

} // namespace hrd::net
