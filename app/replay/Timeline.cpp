#include "app/replay/Timeline.h"

#include "game/run/PlayTimes.h"

#include <algorithm>

namespace hrd::app {

namespace {

using namespace std::chrono_literals;

/// Longer waits are shortened to these. The first fits the intro, which is the longest cutscene,
/// and the second fits most plays. No wait is cut short of the end of its play.
constexpr Millis longestIntroWait = pacing::introCameraTime(maxPlayers) + 1s;
constexpr Millis longestWait = 9s;
/// A screen shows a play a little after the log has it.
constexpr Millis showLag = 300ms;

/// Builds a Timeline from a replay's records, taken in order.
class TimelineBuilder
{
public:
    void take(const Recorded &recorded)
    {
        if (!m_room.run) {
            foldRecorded(m_room, recorded);
            m_timeline.opening = m_room;
        } else if (const auto *pose = std::get_if<AtBatPose>(&recorded)) {
            place(*pose);
        } else if (const auto *point =
                       std::get_if<std::shared_ptr<const RecordedPoint>>(&recorded)) {
            m_pointers.emplace_back(m_now + (*point)->after, recorded);
        } else if (m_room.liveRun()) {
            place(recorded);
        }
    }

    Timeline finish()
    {
        // The log is ahead of the picture, which has the last play and the outro still to show.
        const Millis shown = std::max(m_now, m_playOver) + showLag;
        m_timeline.length =
            shown + (m_room.liveRun() ? 0ms : pacing::inningBanner + pacing::outro + showLag);
        // Poses that fell into a wait that was cut down would arrive after the next event.
        std::ranges::stable_sort(m_timeline.steps, {}, &std::pair<Millis, Recorded>::first);
        // The timeline's bar draws each marker, and picking highlights compares each with the rest.
        if (m_timeline.markers.size() > maxMarkers)
            m_timeline.markers.resize(maxMarkers);
        pickHighlights();
        return std::move(m_timeline);
    }

private:
    void place(AtBatPose pose)
    {
        const Millis since = pose.time - m_room.time;
        if (since < 0ms || since >= longestWait)
            return;
        pose.time = m_now + since;
        m_timeline.steps.emplace_back(pose.time, pose);
    }

    void place(const Recorded &recorded)
    {
        const Instant before = m_room.time;
        const Millis longest = m_room.run->phase == Phase::Intro
                                   ? longestIntroWait
                                   : std::max(longestWait, m_playOver - m_now);
        if (returnsToLobby(recorded))
            return;
        foldRecorded(m_room, recorded);
        m_now += std::clamp(m_room.time - before, 0ms, longest);
        // Pointing that fell into a wait that was cut down comes at its end.
        for (auto &[at, point] : std::exchange(m_pointers, {}))
            m_timeline.steps.emplace_back(std::min(at, m_now), std::move(point));
        m_timeline.steps.emplace_back(m_now, recorded);
        if (const Entry *entry = entryIn(recorded))
            std::visit([this](const auto &event) { note(event); }, entry->event);
    }

    void note(const auto & /*event*/) {}
    void note(const RoundStart &start) { m_timeline.markers.push_back({m_now, start.inning}); }
    void note(const AtBatPitch & /*pitch*/)
    {
        m_windUp = m_now + showLag;
        m_flight = {};
    }
    void note(const AtBatResult &result) { m_flight = timeToLaunch(result) + timeInFlight(result); }
    void note(const PlayFeed &play)
    {
        m_playOver = m_now + m_flight + timeAfterCall(play);
        const Player *batter = m_room.run->player(play.batter);
        if (play.outcome == Outcome::HomeRun && batter && !m_room.run->isInEncores())
            m_timeline.markers.push_back({m_windUp, m_room.run->inning, true, batter->seat.slot,
                                          play.distanceFt, play.points,
                                          m_now + m_flight + showLag + restAfter(play)});
    }

    void pickHighlights()
    {
        const std::vector<Marker> &all = m_timeline.markers;
        const auto longest = std::ranges::max_element(all, {}, &Marker::distanceFt);
        for (auto marker = all.begin(); marker != all.end(); ++marker) {
            const auto best = std::ranges::max_element(all, {}, [&](const Marker &other) {
                return other.inning == marker->inning ? other.points : -1;
            });
            if (marker->homeRun && (marker == best || marker == longest))
                addClip({marker->at, marker->until});
        }
        addClip({m_windUp, m_timeline.length});
    }

    void addClip(Clip clip)
    {
        std::vector<Clip> &clips = m_timeline.highlights;
        if (!clips.empty() && clip.from <= clips.back().until)
            clips.back().until = std::max(clips.back().until, clip.until);
        else
            clips.push_back(clip);
    }

    Timeline m_timeline;
    RoomState m_room;
    /// Since the last entry.
    std::vector<std::pair<Millis, Recorded>> m_pointers;
    Millis m_now{};
    Millis m_windUp{};
    Millis m_flight{};
    Millis m_playOver{};
};

} // namespace

Timeline timelineOf(const Replay &replay)
{
    TimelineBuilder builder;
    for (const Recorded &recorded : replay.records)
        builder.take(recorded);
    return builder.finish();
}

} // namespace hrd::app
