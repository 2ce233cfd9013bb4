#include "game/bots/FactOdds.h"

#include <algorithm>
#include <cmath>

namespace hrd::game {

double Distribution::atLeast(double value) const
{
    switch (shape) {
    case Shape::Exact:
        return mean >= value ? 1 : 0;
    case Shape::YesOrNo:
        return value <= 0 ? 1 : value <= 1 ? mean : 0;
    case Shape::Even:
        return std::clamp((mean + width - value) / (2 * width), 0.0, 1.0);
    case Shape::Tail:
        if (value <= 1 || width <= 0)
            return value <= 0 ? 1 : width;
        return width * std::pow(1 - width / mean, std::ceil(value) - 1);
    case Shape::Bell:
        return chanceBelow((mean - value) / width);
    }
    return 0;
}

double Distribution::within(double low, double high) const
{
    return atLeast(low) - atLeast(high + 1e-6);
}

double FactOdds::expected(const Perk &perk, double stacks) const
{
    const auto spreadOf = [&](Fact fact) {
        return fact == Fact::Stacks ? Distribution::exactly(stacks) : (*this)[fact];
    };
    double amount = infoOf(perk.effect).isFactor() ? perk.amount - 1 : perk.amount;
    for (const Condition &condition : perk.when) {
        const Distribution spread = spreadOf(condition.fact);
        amount *= condition.max ? spread.within(condition.min.value_or(-1e9), *condition.max)
                                : spread.atLeast(condition.min.value_or(1));
    }
    return perk.per ? amount * spreadOf(*perk.per).mean : amount;
}

} // namespace hrd::game
