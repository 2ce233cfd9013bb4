#pragma once

#include "app/replay/Timeline.h"
#include "app/show/BroadcastHistory.h"

namespace hrd::app {

/// Plays a replay into a Show, as if to a spectator. It has no clock: real time is handed in.
class ReplayPlayer
{
public:
    static constexpr double slowest = 0.25;
    static constexpr double fastest = 8;

    /// `content` must outlive it.
    ReplayPlayer(const Content &content, Timeline timeline);

    /// Returns what has come on screen. Cues that a seek skips are left out.
    std::vector<Cue> advance(RealTime elapsed);
    /// Leaves the highlights.
    void seek(Millis position);
    void playHighlights();
    /// Unpausing at the end starts from the beginning.
    void setPaused(bool paused);
    void setSpeed(double speed);

    [[nodiscard]] const Show &show() const { return m_show; }
    [[nodiscard]] const BroadcastHistory &history() const { return m_history; }
    [[nodiscard]] const Timeline &timeline() const { return m_timeline; }
    /// The playback position, which is also the time to pass to the Show.
    [[nodiscard]] Millis position() const { return std::chrono::floor<Millis>(m_position); }
    [[nodiscard]] bool isPaused() const { return m_paused; }
    [[nodiscard]] double speed() const { return m_speed; }
    /// The index of the highlight that is playing.
    [[nodiscard]] std::optional<std::size_t> highlight() const { return m_highlight; }

private:
    void rewind();
    void jump(Millis to);
    std::vector<Cue> runTo(Millis to);

    const Content &m_content;
    Timeline m_timeline;
    Show m_show;
    BroadcastHistory m_history;
    std::size_t m_nextStep = 0;
    RealTime m_position{};
    double m_speed = 1;
    bool m_paused = false;
    std::optional<std::size_t> m_highlight;
};

} // namespace hrd::app
