#pragma once

#include "app/scene/park/ParkModel.h"

namespace hrd::app {

/// What a quality setting pays for.
struct Preset
{
    scene::ParkDetail park;
    /// How many sides a figure's limb has.
    int figureSides = 0;
    int samples = 0;
    bool outlines = false;
    /// Shadow maps and bloom.
    bool shadowsAndBloom = false;
    bool operator==(const Preset &) const = default;
};

inline constexpr Preset lowPreset{.park = {8, false, false}, .figureSides = 12};
inline constexpr Preset mediumPreset{
    .park = {12, false, true}, .figureSides = 18, .samples = 4, .outlines = true};
inline constexpr Preset highPreset{.park = {18, true, true},
                                   .figureSides = 24,
                                   .samples = 4,
                                   .outlines = true,
                                   .shadowsAndBloom = true};

} // namespace hrd::app
