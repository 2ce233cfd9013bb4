#include "app/scene/figure/Pose.h"

namespace hrd::app::scene {

Pose between(const Pose &from, const Pose &to, double share)
{
    const auto mixed = [&](auto member) { return glm::mix(from.*member, to.*member, share); };
    return {.hips = mixed(&Pose::hips),
            .hipsYaw = mixed(&Pose::hipsYaw),
            .chestYaw = mixed(&Pose::chestYaw),
            .headYaw = mixed(&Pose::headYaw),
            .lean = mixed(&Pose::lean),
            .nod = mixed(&Pose::nod),
            .leadHand = mixed(&Pose::leadHand),
            .rearHand = mixed(&Pose::rearHand),
            .leadFoot = mixed(&Pose::leadFoot),
            .rearFoot = mixed(&Pose::rearFoot),
            .batHeading = mixed(&Pose::batHeading),
            .batRise = mixed(&Pose::batRise),
            .grip = mixed(&Pose::grip),
            .exact = mixed(&Pose::exact),
            .mood = share < 0.5 ? from.mood : to.mood};
}

Pose along(std::span<const Keyframe> keys, double seconds)
{
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Keyframe::seconds);
    if (next == keys.begin())
        return keys.front().pose;
    if (next == keys.end())
        return keys.back().pose;
    const Keyframe &last = *std::prev(next);
    // Quick moves keep their speed through a key, and slow ones settle into it.
    const bool slow = next->seconds - last.seconds > 0.19;
    return between(last.pose, next->pose,
                   (slow ? ease : ramp)(last.seconds, next->seconds, seconds));
}

} // namespace hrd::app::scene
