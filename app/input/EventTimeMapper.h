#pragma once

#include "app/input/InputAction.h"

#include <cstdint>
#include <deque>

namespace hrd::app {

/// Turns the window system's 32-bit millisecond stamps into steady-clock time.
///
/// An event can be read late but never early, so of recent events the one with the smallest
/// (now − stamp) is the best estimate of the offset between the two clocks.
class EventTimeMapper
{
public:
    [[nodiscard]] InputTime map(std::uint32_t stampMs, InputTime now);

private:
    /// The estimate from one span of time.
    struct Period
    {
        InputTime start;
        /// When the stamps' clock read 0, going by the least delayed event of this period.
        InputTime epoch;
    };

    /// Only periods with events are kept, so the estimate survives a long idle time.
    std::deque<Period> m_periods;
    std::int64_t m_unwrappedMs = 0;
};

} // namespace hrd::app
