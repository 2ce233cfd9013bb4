#pragma once

#include "game/bots/Simulation.h"

namespace hrd::game {

/// What one card adds in the build that suits it best.
struct CardFinding
{
    const Card *card = nullptr;
    /// The share that it adds to the points for an out: 0.1 is 10%.
    double points = 0;
    /// The coins that it earns or saves in three innings, or at once if it is a trick.
    double coins = 0;
    int price = 0;
    /// The ids of the other items of that build.
    std::vector<std::string> build;

    /// At 1 or more it adds 10% to the points, or earns its price.
    [[nodiscard]] double merit() const
    {
        return std::max(points / 0.1, coins / std::max(price, 1));
    }
};

/// Tries every item, bat, ball and trick in builds that the trial's bots put together, beside each
/// other item of its family. The best of those is measured again on fresh swings, with and without
/// the card, so that the choice of the build does not flatter it.
[[nodiscard]] std::vector<CardFinding> studyCards(const Content &content, const Trial &trial);

} // namespace hrd::game
