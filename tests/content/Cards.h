#pragma once

#include "tests/content/Scene.h"

#include <vector>

namespace hrd::test {

/// What a card's sentence promises in one scene, as effectOf() words it.
struct Promise
{
    std::string id;
    Scene scene;
    QString effect;
};

/// A card with no promise for the plain scene must do nothing there.
[[nodiscard]] const std::vector<Promise> &promises();

// Its parts, each in a Cards*.cpp file, with a list for each family or kind of card.
using PromiseLists = std::vector<const std::vector<Promise> *>;
[[nodiscard]] PromiseLists promisesOfTheSwing();
[[nodiscard]] PromiseLists promisesOfTheCount();
[[nodiscard]] PromiseLists promisesOfTheKit();
[[nodiscard]] PromiseLists promisesOfOtherKinds();
[[nodiscard]] PromiseLists promisesOfTheRun();

namespace scenes {
inline constexpr Scene plain;
inline constexpr Scene pulled{.timingMs = -25};
inline constexpr Scene pushed{.timingMs = 25};
inline constexpr Scene high{.aim = Aim::High};
inline constexpr Scene low{.aim = Aim::Low};
inline constexpr Scene perfect{.offset = 0};
inline constexpr Scene sour{.offset = 0.23};
inline constexpr Scene single{.slap = true};
inline constexpr Scene miss{.timingMs = 200};
inline constexpr Scene foul{.timingMs = -72};
inline constexpr Scene take{.take = true};
inline constexpr Scene flyOut{.wallFt = 600};
inline constexpr Scene slider{.pitch = PitchKind::Slider};
inline constexpr Scene fromBefore{.holder = Holder::Before};
inline constexpr Scene fromAfter{.holder = Holder::After};
inline constexpr Scene amongOthers{.neighbours = true};
} // namespace scenes

} // namespace hrd::test
