#include "app/views/ChartsView.h"

#include "app/views/Words.h"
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

QVariantList dealCards(const ViewContext &view, const std::vector<ShopAction> &deals)
{
    QVariantList cards;
    for (auto deal = deals.rbegin(); deal != deals.rend() && std::size_t(cards.size()) < dealsShown;
         ++deal) {
        const QString words = dealWords(deal->action);
        if (words.isEmpty())
            continue;
        const ItemCard item = anyCard(view.content, deal->itemId);
        cards << QVariant::fromValue(
            DealCard{playerCard(view, deal->player), words.arg(item.name), item});
    }
    return cards;
}

} // namespace

ChartsView chartsView(const ViewContext &view, const BroadcastHistory &history)
{
    const RunState &run = *view.run();
    const double spent = double(run.pool - run.outsLeft) / std::max(run.pool, 1);
    return {.pace = pacePoints(history.pace(), run.pool),
            .aheadBy = std::trunc(double(run.current().score) - spent * double(run.current().goal)),
            .lastHit = hitCard(view, history.lastHit()),
            .bestHit = hitCard(view, history.bestHit()),
            .longest = longestCards(view),
            .deals = dealCards(view, history.deals())};
}

} // namespace hrd::app
