#include "platform/desktop/PressTimes.h"

namespace hrd::platform {

class PressTimes::Native
{
};

PressTimes::PressTimes() = default;

PressTimes::~PressTimes() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is a member on Windows.
std::optional<std::chrono::steady_clock::duration> PressTimes::ageOf(const QInputEvent & /*event*/)
{
    return std::nullopt;
}

} // namespace hrd::platform
