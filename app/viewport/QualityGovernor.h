#pragma once

#include "app/viewport/Viewport.h"

#include <chrono>
#include <optional>
#include <vector>

namespace hrd::app {

/// Picks the quality preset from the times between frames, for a player who has not chosen one.
///
/// Vertical sync hides how much faster a machine could draw, so the only way to learn whether it
/// can afford the next preset is to try it. That is done in menus. A preset that proves too slow is
/// left at any time but during a pitch, and is not tried again.
class QualityGovernor
{
public:
    using Time = std::chrono::steady_clock::time_point;
    using Seconds = std::chrono::duration<double>;

    /// What is on screen. A change of preset stalls a frame, which matters least in Menu and most
    /// in Pitch.
    enum class Activity { Menu, Play, Pitch };

    explicit QualityGovernor(Viewport::Quality start);

    [[nodiscard]] Viewport::Quality quality() const { return m_quality; }
    /// While true, menus must be drawn as fast as they can be, or they would seem slow.
    [[nodiscard]] bool mayStillRise() const { return m_quality < m_ceiling; }

    void frameShown(Time now, double refreshHz, Activity activity);
    /// Frames have stopped or may be throttled, as they are in a window that is in the background.
    void interrupt();

private:
    void judge(Seconds typicalFrame, double refreshHz, Activity activity);
    void change(int steps);

    Viewport::Quality m_quality;
    Viewport::Quality m_ceiling = Viewport::Quality::High;
    /// The preset has just been raised, and has yet to be measured.
    bool m_onTrial = false;
    bool m_tooSlow = false;
    int m_slowSamples = 0;
    int m_samplesWithNoRoom = 0;
    int m_framesToSkip = 0;
    std::optional<Time> m_lastFrame;
    /// The sample that is being gathered.
    std::vector<Seconds> m_frames;
    Seconds m_sampleLength{};
};

} // namespace hrd::app
