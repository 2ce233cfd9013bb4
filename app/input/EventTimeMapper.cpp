#include "app/input/EventTimeMapper.h"

#include <algorithm>

namespace hrd::app {

namespace {

constexpr std::chrono::seconds periodLength{1};
constexpr std::size_t periodsKept = 10;

} // namespace

InputTime EventTimeMapper::map(std::uint32_t stampMs, InputTime now)
{
    m_unwrappedMs += std::int32_t(stampMs - std::uint32_t(m_unwrappedMs));
    const std::chrono::milliseconds stamp(m_unwrappedMs);

    if (m_periods.empty() || now - m_periods.back().start >= periodLength)
        m_periods.push_back({now, now - stamp});
    if (m_periods.size() > periodsKept)
        m_periods.pop_front();
    m_periods.back().epoch = std::min(m_periods.back().epoch, now - stamp);

    return std::ranges::min(m_periods, {}, &Period::epoch).epoch + stamp;
}

} // namespace hrd::app
