#pragma once

#include "app/views/Cards.h"

namespace hrd::app {

/// A member of the team, as the shop lists them.
struct TeammateCard
{
    HRD_VIEW(TeammateCard, teammateCard)
    HRD_FIELD(hrd::app::PlayerCard, player)
    HRD_FIELD(bool, mayGetGift)
};

/// The shop as one player or spectator sees it.
struct ShopView
{
    HRD_VIEW(ShopView, shopView)
    /// False for someone who is only watching the shop.
    HRD_FIELD(bool, customer)
    HRD_FIELD(bool, ready)
    HRD_FIELD(int, coins)
    /// Such as "4 for the win · 3 for outs left".
    HRD_FIELD(QString, payslip)
    HRD_FIELD(int, paid)
    /// With an empty card in the place of each that has been bought.
    HRD_FIELD(QVariantList, offers)
    /// The bat, the items, and an empty card for each free slot.
    HRD_FIELD(QVariantList, build)
    HRD_FIELD(int, itemCount)
    HRD_FIELD(int, itemSlots)
    HRD_FIELD(int, rerollPrice)
    HRD_FIELD(bool, mayReroll)
    HRD_FIELD(QVariantList, team)
};

/// `laidOut` is the stall before anything was bought from it.
[[nodiscard]] ShopView shopView(const ViewContext &view, const Stall &laidOut);

} // namespace hrd::app
