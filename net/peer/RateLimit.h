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

    [[nodiscard]] bool allows(RealTime now)
    {
        m_tokens = std::min(
            m_burst, m_tokens + m_perSecond * std::chrono::duration<double>(now - m_last).count());
        m_last = now;
        if (m_tokens < 1)
            return false;
        m_tokens -= 1;
        return true;
    }

private:
    double m_perSecond;
    double m_burst;
    double m_tokens;
    RealTime m_last{};
};

} // namespace hrd::net
