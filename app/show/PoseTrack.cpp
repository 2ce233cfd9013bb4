#include "app/show/PoseTrack.h"

#include <algorithm>

namespace hrd::app {

namespace {

constexpr std::size_t keptPoses = 60;

} // namespace

Stance stanceOf(const AtBatPose &pose)
{
    return {pose.position.value(), pose.charge.value(), pose.aim};
}

void PoseTrack::add(const AtBatPose &pose, Instant shownAt)
{
    if (!m_samples.empty() && pose.time <= m_samples.back().pose.time)
        m_samples.clear();
    if (m_samples.size() == keptPoses)
        m_samples.pop_front();
    m_samples.push_back({pose, shownAt - pose.time});
}

void PoseTrack::clear()
{
    m_samples.clear();
}

Stance PoseTrack::at(Instant now) const
{
    if (m_samples.empty())
        return {};
    // The quickest pose shows the link's true delay; the others only add its jitter.
    const Instant time = now - std::ranges::min(m_samples, {}, &Sample::offset).offset;
    const auto after = std::ranges::find_if(
        m_samples, [time](const Sample &sample) { return sample.pose.time > time; });
    if (after == m_samples.begin() || after == m_samples.end())
        return stanceOf((after == m_samples.end() ? m_samples.back() : *after).pose);

    const AtBatPose &from = std::prev(after)->pose;
    const AtBatPose &to = after->pose;
    const double share = toSeconds(time - from.time) / toSeconds(to.time - from.time);
    return {std::lerp(from.position.value(), to.position.value(), share),
            std::lerp(from.charge.value(), to.charge.value(), share), from.aim};
}

} // namespace hrd::app
