#pragma once

#include "game/content/Tuning.h"
#include "net/Namespace.h"
#include "net/protocol/Layout.h"

// The spellings of enums that both content files and messages use.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto names<Difficulty> = std::array{"rookie", "pro", "legend"};
template <> inline constexpr auto names<Side> = std::array{"right", "left"};
template <> inline constexpr auto names<PitchKind> = std::array{
    "fastball", "sinker", "slider", "changeup", "curveball", "knuckleball", "eephus"};
template <> inline constexpr auto names<Duration> = std::array{
    "instant", "pitch", "homeRun", "turn", "inning"};
// clang-format on

} // namespace hrd::net
