#include "app/input/InputAction.h"

#include <algorithm>
#include <span>

namespace hrd::app {

namespace {

template <typename Enum>
std::optional<Enum> valueNamed(std::span<const std::string_view> names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return std::nullopt;
    return Enum(found - names.begin());
}

} // namespace

std::optional<InputAction> inputActionNamed(std::string_view name)
{
    return valueNamed<InputAction>(inputActionNames, name);
}

std::optional<InputDevice> inputDeviceNamed(std::string_view name)
{
    return valueNamed<InputDevice>(inputDeviceNames, name);
}

} // namespace hrd::app
