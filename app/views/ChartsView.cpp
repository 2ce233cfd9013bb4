#include "app/views/ChartsView.h"

#include "app/storage/Translation.h"
#include "app/views/Words.h"
#include "app/words/Names.h"
#include "game/core/Overloaded.h"
#include "game/physics/Field.h"

#include <algorithm>
#include <cmath>

namespace hrd::app {

namespace {

constexpr std::size_t longestHitsShown = 5;
constexpr std::size_t dealsShown = 8;
constexpr int arcSteps = 40;

QVariantList pacePoints(const std::vector<PacePoint> &pace, int pool)
{
    QVariantList points;
    for (auto first = pace.begin(); first != pace.end();) {
        const auto next = std::find_if(first, pace.end(), [&](const PacePoint &each) {
            return each.outsLeft != first->outsLeft;
        });
        for (auto each = first; each != next; ++each)
            points << QPointF(pool - each->outsLeft + double(each - first) / double(next - first),
                              double(each->score));
        first = next;
    }
    return points;
}

HitCard hitCard(const ViewContext &view, const std::optional<SeenHit> &hit)
{
    if (!hit)
        return {};
    const AtBatResult result = hit->play.result.value_or(AtBatResult());
    const Flight &flight = *hit->play.flight;
    const WallPost wall = wallAt(view.park(), result.bearingDeg.value());
    const glm::dvec3 spot = pointAt(result.bearingDeg.value(), result.distanceFt);
    HitCard card{.seen = true,
                 .batter = playerCard(view, hit->batter),
                 .verdict = Words::of(result.verdict),
                 .homeRun = result.verdict == Verdict::HomeRun,
                 .speedMph = qRound(result.exitSpeedMph.value_or(Hundredths()).value()),
                 .angleDeg = qRound(result.launchAngleDeg.value_or(Hundredths()).value()),
                 .distanceFt = result.distanceFt,
                 .inning = hit->inning,
                 .spot = {spot.x, spot.y},
                 .wall = {wall.distanceFt, wall.heightFt}};
    for (int step = 0; step <= arcSteps; ++step) {
        const glm::dvec3 point = flight.at(flight.hangSeconds * step / arcSteps);
        card.arc << QPointF(distanceOf(point), std::max(point.z, 0.0));
    }
    return card;
}

QVariantList longestCards(const ViewContext &view)
{
    std::vector<Hit> hits = view.run()->hits;
    std::ranges::stable_sort(hits, std::greater(), &Hit::distanceFt);
    hits.resize(std::min(hits.size(), longestHitsShown));
    return viewsOf(hits, [&](const Hit &hit) {
        return HitCard{.seen = true,
                       .batter = playerCard(view, hit.batter),
                       .homeRun = hit.outcome == Outcome::HomeRun,
                       .distanceFt = hit.distanceFt,
                       .inning = hit.inning};
    });
}

/// Empty for a deal that the panel leaves out.
QString dealWords(Deal deal)
{
    switch (deal) {
    case Deal::Buy:
        return Words::tr("BOUGHT %1");
    case Deal::Sell:
        return Words::tr("SOLD %1");
    case Deal::Pick:
        return Words::tr("PICKED %1");
    case Deal::Reward:
        return Words::tr("WON %1");
    case Deal::Use:
        return Words::tr("USED %1");
    case Deal::Reroll:
    case Deal::Give:
    case Deal::Move:
        break;
    }
    return {};
}

/// With no text for a deal that the panel leaves out.
DealCard dealCard(const ViewContext &view, const TableDeal &deal)
{
    const auto card = [&](PlayerId player, const QString &words, const ItemCard &item) {
        return DealCard{playerCard(view, player), words.isEmpty() ? words : words.arg(item.name),
                        item};
    };
    return std::visit(Overloaded{[&](const ShopAction &action) {
                                     return card(action.player, dealWords(action.action),
                                                 anyCard(view.content, action.itemId));
                                 },
                                 [&](const SwapAnswer &swap) {
                                     return card(swap.offer.player, Words::tr("SWAPPED FOR %1"),
                                                 anyCard(view.content, swap.offer.take));
                                 },
                                 [&](const Pledge &pledge) {
                                     return card(
                                         pledge.player,
                                         pledge.coins > 0
                                             ? Words::tr("PLEDGED %1 TO %2").arg(pledge.coins)
                                             : QString(),
                                         workCard(view.content, pledge.workId));
                                 }},
                      deal);
}

QVariantList dealCards(const ViewContext &view, const std::vector<TableDeal> &deals)
{
    QVariantList cards;
    std::vector<PlayerId> pledgers;
    for (auto deal = deals.rbegin(); deal != deals.rend() && std::size_t(cards.size()) < dealsShown;
         ++deal) {
        // A pledge replaces the same player's earlier ones.
        if (const auto *pledge = std::get_if<Pledge>(&*deal)) {
            if (std::ranges::count(pledgers, pledge->player) > 0)
                continue;
            pledgers.push_back(pledge->player);
        }
        if (const DealCard card = dealCard(view, *deal); !card.text.isEmpty())
            cards << QVariant::fromValue(card);
    }
    return cards;
}

/// The seats of the pledges or votes whose `choice` is `id`.
QVariantList backersOf(const ViewContext &view, const auto &entries, auto choice,
                       const std::string &id)
{
    QVariantList seats;
    for (const auto &entry : entries) {
        if (const Player *player = view.player(entry.player); player && entry.*choice == id)
            seats << player->seat.slot;
    }
    return seats;
}

QVariantList workMotions(const ViewContext &view, const Table &table)
{
    return viewsOf(table.works, [&](const Offer &offer) {
        const ItemCard work = workCard(view.content, offer.itemId);
        const int pledged = table.pledgedFor(offer.itemId);
        return MotionCard{work.name,
                          work.text,
                          QString("%1 / %2").arg(pledged).arg(offer.price),
                          backersOf(view, table.pledges, &Pledge::workId, offer.itemId),
                          work,
                          double(pledged) / std::max(offer.price, 1)};
    });
}

QVariantList dareMotions(const ViewContext &view, const RunState &run)
{
    QVariantList cards;
    for (const std::string &id : run.current().dares) {
        if (const Dare *dare = find(view.content.dares, id))
            cards << QVariant::fromValue(
                MotionCard{contentText(dare->name), contentText(dare->text),
                           QString("+%1 / −%2").arg(dare->prize).arg(dare->stake),
                           backersOf(view, run.votes, &DareVote::dareId, id)});
    }
    if (!cards.isEmpty())
        cards << QVariant::fromValue(
            MotionCard{.name = Words::tr("NO DARE"),
                       .backers = backersOf(view, run.votes, &DareVote::dareId, {})});
    return cards;
}

SidelineCard sidelineCard(const ViewContext &view, const Player &player,
                          const std::vector<Point> &pointers)
{
    const PlayerId id = player.seat.id;
    const auto nameOfCard = [&](const std::string &card) {
        return anyCard(view.content, card).name;
    };
    const auto nameOfPlayer = [&](PlayerId other) {
        return isolatedName(playerCard(view, other).name);
    };
    SidelineCard card{int(id), player.box.catches};
    if (const SwapOffer *offer = view.run()->table.offerFrom(id))
        card.doing =
            Words::tr("Offers %2 for %1’s %3")
                .arg(nameOfPlayer(offer->to), nameOfCard(offer->give), nameOfCard(offer->take));
    else if (const auto point = std::ranges::find(pointers, id, &Point::player);
             point != pointers.end())
        card.doing = Words::tr("Points at %1’s %2")
                         .arg(nameOfPlayer(point->owner), nameOfCard(point->cardId));
    return card;
}

HitCard bestPlayCard(const ViewContext &view, const std::optional<BestPlay> &best)
{
    if (!best)
        return {};
    return {.seen = true,
            .batter = playerCard(view, best->batter),
            .homeRun = true,
            .distanceFt = best->distanceFt,
            .inning = best->inning};
}

} // namespace

ChartsView chartsView(const ViewContext &view, const BroadcastHistory &history,
                      const std::vector<Point> &pointers)
{
    const RunState &run = *view.run();
    const double spent = double(run.pool - run.outsLeft) / std::max(run.pool, 1);
    return {.pace = pacePoints(history.pace(), run.pool),
            .aheadBy = std::trunc(double(run.current().score) - spent * double(run.current().goal)),
            .lastHit = hitCard(view, history.lastHit()),
            .bestHit = hitCard(view, history.bestHit()),
            .longest = longestCards(view),
            .deals = dealCards(view, history.deals()),
            .motions =
                run.phase == Phase::Map ? dareMotions(view, run) : workMotions(view, run.table),
            .sidelines =
                viewsOf(run.players,
                        [&](const Player &player) { return sidelineCard(view, player, pointers); }),
            .bestPlay = bestPlayCard(view, run.bestPlay),
            .bestPoints = double(run.bestPlay.value_or(BestPlay()).points)};
}

} // namespace hrd::app
