#pragma once

#include <string>

namespace hrd::app {

/// A key or button as settings.json names it, in the words of inputActionNames and
/// inputDeviceNames.
struct SavedBinding
{
    std::string action;
    std::string device;
    int code = 0;
    bool operator==(const SavedBinding &) const = default;
};

} // namespace hrd::app
