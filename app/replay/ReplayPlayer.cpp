#include "app/replay/ReplayPlayer.h"

#include "game/core/Overloaded.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// Older poses than this no longer move the batter.
constexpr Millis poseMemory{1000};

Update updateOf(const Recorded &recorded)
{
    return std::visit(
        Overloaded{
            [](const std::shared_ptr<const Entry> &entry) { return Update(Logged{*entry}); },
            [](const std::shared_ptr<const RoomState> &room) { return Update(Resync{*room}); },
            [](const std::shared_ptr<const RecordedPoint> &each) { return Update(each->point); },
            [](const AtBatPose &pose) { return Update(pose); }},
        recorded);
}

} // namespace

ReplayPlayer::ReplayPlayer(const Content &content, Timeline timeline)
    : m_content(content)
    , m_timeline(std::move(timeline))
    , m_show(content)
{
    rewind();
    runTo({});
}

void ReplayPlayer::rewind()
{
    m_show = Show(m_content);
    m_show.take(Joined(), {});
    m_show.take(Resync{m_timeline.opening}, {});
    m_history = {};
    m_nextStep = 0;
}

std::vector<Cue> ReplayPlayer::advance(RealTime elapsed)
{
    if (m_paused)
        return {};
    const Millis end =
        m_highlight ? m_timeline.highlights.at(*m_highlight).until : m_timeline.length;
    m_position =
        std::min<RealTime>(m_position + std::chrono::round<RealTime>(elapsed * m_speed), end);
    std::vector<Cue> cues = runTo(position());
    if (position() < end)
        return cues;
    if (m_highlight && ++*m_highlight < m_timeline.highlights.size()) {
        jump(m_timeline.highlights.at(*m_highlight).from);
    } else {
        m_highlight.reset();
        m_paused = true;
    }
    return cues;
}

void ReplayPlayer::seek(Millis position)
{
    m_highlight.reset();
    jump(std::clamp(position, Millis(0), m_timeline.length));
}

void ReplayPlayer::playHighlights()
{
    jump(m_timeline.highlights.front().from);
    m_highlight = 0;
    m_paused = false;
}

void ReplayPlayer::setPaused(bool paused)
{
    if (!paused && position() == m_timeline.length)
        seek({});
    m_paused = paused;
}

void ReplayPlayer::setSpeed(double speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
}

// A whole run folds in a few milliseconds, so a seek backwards replays from the start and drops
// the cues. That gives exactly the picture that watching would have.
void ReplayPlayer::jump(Millis to)
{
    if (to < position())
        rewind();
    m_position = to;
    runTo(to);
}

std::vector<Cue> ReplayPlayer::runTo(Millis to)
{
    std::vector<Cue> cues;
    const auto showUpTo = [&](Millis now) {
        std::vector<Cue> shown = m_show.advance(now);
        m_history.take(shown, m_show);
        std::ranges::move(shown, std::back_inserter(cues));
    };
    const auto &steps = m_timeline.steps;
    for (; m_nextStep < steps.size() && steps[m_nextStep].first <= to; ++m_nextStep) {
        const auto &[at, recorded] = steps[m_nextStep];
        if (std::holds_alternative<AtBatPose>(recorded) && at < to - poseMemory)
            continue;
        showUpTo(at);
        m_show.take(updateOf(recorded), at);
    }
    showUpTo(to);
    return cues;
}

} // namespace hrd::app
