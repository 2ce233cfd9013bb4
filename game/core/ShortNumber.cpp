#include "game/core/ShortNumber.h"

#include "game/core/Capped.h"

#include <string_view>

namespace hrd::game {

std::optional<std::string> shortNumber(double value)
{
    if (!(value >= 1e6))
        return std::nullopt;
    const std::string digits = std::to_string(Points(std::min(value, double(maxPoints))));
    const std::size_t whole = (digits.size() - 1) % 3 + 1;
    std::string text = digits.substr(0, 3);
    if (whole < 3)
        text.insert(whole, ".");
    return text + std::string_view("MBT").at((digits.size() - 7) / 3);
}

} // namespace hrd::game
