#pragma once

#include "game/core/GameClock.h"
#include "net/Namespace.h"

#include <algorithm>

namespace hrd::net {

/// A token bucket.
class RateLimit
{
public:
    constexpr RateLimit(double perSecond, double burst)
        : m_perSecond(perSecond)
        , m_burst(burst)
        , m_tokens(burst)
    {
    }

    [[nodiscard]] bool allows(RealTime now, double cost = 1)
    {
        m_tokens = std::min(
            m_burst, m_tokens + m_perSecond * std::chrono::duration<double>(now - m_last).count());
        m_last = now;
        if (m_tokens < cost)
            return false;
        m_tokens -= cost;
        return true;
    }

    /// Whether it would allow a whole burst.
    [[nodiscard]] bool isFull(RealTime now) const { return RateLimit(*this).allows(now, m_burst); }

private:
    double m_perSecond;
    double m_burst;
    double m_tokens;
    RealTime m_last{};
};

} // namespace hrd::net
