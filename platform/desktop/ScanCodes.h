#pragma once

#include <cstdint>
#include <optional>

// Between the scan codes that Windows reports, with 0xE000 added for an extended key, and the codes
// of Key.h.
namespace hrd::platform {

[[nodiscard]] std::optional<int> keyCodeOfScanCode(std::uint32_t scanCode);
[[nodiscard]] std::optional<std::uint32_t> scanCodeOfKeyCode(int keyCode);

} // namespace hrd::platform
