#pragma once

#include "game/bots/Forecast.h"
#include "game/run/Commands.h"

namespace hrd::game {

/// Chooses a bot's deals during one visit to the shop. `run` and `me` must outlive it, and each
/// deal must be folded into them before the next is asked for.
class Shopper
{
public:
    /// It never parts with the item or bat whose id is `keptId`.
    Shopper(const Content &content, const RunState &run, const Player &me, const Bot &bot,
            std::optional<std::string> keptId = {});

    /// Returns nothing once the bot has finished shopping.
    [[nodiscard]] std::optional<ShopRequest> nextDeal();

private:
    /// A deal, and what the bot expects to be worth after it.
    struct Prospect
    {
        std::optional<ShopRequest> request;
        double worth = 0;
    };

    void takeStock();
    void add(Build &build, const auto *definition, int stacks) const;
    [[nodiscard]] Build without(const OwnedItem &owned) const;
    [[nodiscard]] double worthOf(const Forecast &forecast, int coins) const;
    [[nodiscard]] double worthOf(const Build &build) const;
    [[nodiscard]] bool isBroke() const;
    [[nodiscard]] bool couldBuyAfterReroll() const;
    [[nodiscard]] bool slotsAreFull() const;
    [[nodiscard]] const OwnedItem *leastMissed() const;
    [[nodiscard]] Prospect buying(const Offer &offer, const OwnedItem *spare) const;
    [[nodiscard]] bool rerollPays() const;
    [[nodiscard]] ShopRequest request(Deal action, const std::string &itemId) const;

    const Content &m_content;
    const RunState &m_run;
    const Player &m_me;
    Strategy m_strategy;
    std::optional<std::string> m_keptId;
    Forecaster m_forecaster;
    Build m_build;
    Forecast m_now;
};

} // namespace hrd::game
