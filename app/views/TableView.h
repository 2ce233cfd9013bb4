#pragma once

#include "app/views/Cards.h"
#include "net/protocol/Messages.h"

namespace hrd::app {

/// An offer of one item for another, as one of its two players sees it.
struct SwapCard
{
    HRD_VIEW(SwapCard, swapCard)
    /// Not `taken` if there is no such offer.
    HRD_FIELD(hrd::app::PlayerCard, partner)
    HRD_FIELD(hrd::app::ItemCard, give)
    HRD_FIELD(hrd::app::ItemCard, get)
    /// Why it cannot be accepted now.
    HRD_FIELD(QString, refusal)
};

/// What one player has put toward a work.
struct PledgeCard
{
    HRD_VIEW(PledgeCard, pledgeCard)
    HRD_FIELD(int, slot)
    HRD_FIELD(int, coins)
};

/// A ballpark work on offer.
struct WorkOfferCard
{
    HRD_VIEW(WorkOfferCard, workOfferCard)
    /// With its price.
    HRD_FIELD(hrd::app::ItemCard, work)
    HRD_FIELD(int, pledged)
    HRD_FIELD(QVariantList, pledges)
    /// This player's pledge; the most that it could be; and that, but at most an even share.
    HRD_FIELD(int, mine)
    HRD_FIELD(int, most)
    HRD_FIELD(int, share)
    HRD_FIELD(bool, funded)
    /// No work has been paid for, so pledges can still change.
    HRD_FIELD(bool, open)
};

/// What a shop holds for the team as a whole.
struct TableView
{
    HRD_VIEW(TableView, tableView)
    /// What this player may do here. A first run brings these in one at a time.
    HRD_FIELD(bool, mayChat)
    HRD_FIELD(bool, mayLook)
    HRD_FIELD(bool, maySwap)
    /// The oldest offer to this player, and their own.
    HRD_FIELD(hrd::app::SwapCard, incoming)
    HRD_FIELD(hrd::app::SwapCard, outgoing)
    HRD_FIELD(QVariantList, works)
    /// The work that lacks the fewest coins, among those that have a pledge.
    HRD_FIELD(hrd::app::WorkOfferCard, leadingWork)
};

/// A teammate's side of the shop.
struct TeammateShopView
{
    HRD_VIEW(TeammateShopView, teammateShopView)
    HRD_FIELD(hrd::app::PlayerCard, player)
    /// Their cards for sale, or their free ones.
    HRD_FIELD(QVariantList, offers)
    HRD_FIELD(bool, hasFreeCards)
    HRD_FIELD(bool, showsFreeCards)
    /// Their bat and items, special balls and tricks. An item says why it cannot be swapped for.
    HRD_FIELD(QVariantList, held)
};

/// All of these need a context whose run is in the shop.
[[nodiscard]] TableView tableView(const ViewContext &view);
[[nodiscard]] TeammateShopView teammateShopView(const ViewContext &view, const Player &teammate,
                                                bool wantsFreeCards,
                                                const std::vector<Point> &pointers);
/// This player's items, each with the reason why it cannot be given for that one of a teammate's.
[[nodiscard]] QList<ItemCard> itemsToGive(const ViewContext &view, PlayerId teammate,
                                          const std::string &wanted);
/// Notes on each of `owner`'s cards who points at it.
void markPointers(const ViewContext &view, const std::vector<Point> &pointers, PlayerId owner,
                  QVariantList &cards);

} // namespace hrd::app
