#pragma once

#include "app/show/Moment.h"
#include "net/protocol/Messages.h"

#include <deque>

namespace hrd::app {

/// Another player's batting poses, played back a little late so that the bat moves smoothly.
class PoseTrack
{
public:
    /// `shownAt` is its arrival plus the screen's delay.
    void add(const AtBatPose &pose, Instant shownAt);
    void clear();
    [[nodiscard]] Stance at(Instant now) const;

private:
    /// One received pose.
    struct Sample
    {
        AtBatPose pose;
        /// The offset from the batter's clock to this screen's, as measured by this pose.
        Millis offset{};
    };

    std::deque<Sample> m_samples;
};

[[nodiscard]] Stance stanceOf(const AtBatPose &pose);

} // namespace hrd::app
