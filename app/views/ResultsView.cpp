#include "app/views/ResultsView.h"

#include "app/views/Words.h"
#include "game/physics/Field.h"
#include "game/run/BoxScores.h"

#include <algorithm>

namespace hrd::app {

namespace {

QPointF onChart(double bearingDeg, double distanceFt)
{
    const glm::dvec3 point = pointAt(bearingDeg, distanceFt);
    return {point.x, point.y};
}

QString titleOf(Honour honour)
{
    switch (honour) {
    case Honour::Mvp:
        return Words::tr("MVP");
    case Honour::MoonShot:
        return Words::tr("MOON SHOT");
    case Honour::TableSetter:
        return Words::tr("TABLE SETTER");
    case Honour::SweetSpot:
        return Words::tr("SWEET SPOT");
    case Honour::Slugger:
        return Words::tr("SLUGGER");
    case Honour::FreeSwinger:
        return Words::tr("FREE SWINGER");
    case Honour::TeamSpirit:
        break;
    }
    return Words::tr("TEAM SPIRIT");
}

AwardCard awardCard(const Content &content, const Award &award)
{
    const auto withXp = [&](int xp) {
        return batterCard(content, {.batters = {{award.batterId, xp}}},
                          findOrFirst(content.batters, award.batterId));
    };
    QStringList news;
    for (const OpenedMap &map : award.opened)
        news << Words::tr("UNLOCKED: %1 · %2")
                    .arg(contentText(findOrFirst(content.parks, map.parkId).name).toUpper(),
                         Words::of(map.difficulty));
    if (award.newBest)
        news << Words::tr("NEW BEST SCORE!");
    if (award.rank)
        news << Words::tr("#%1 ON THE LEADERBOARD").arg(*award.rank);
    return {true,
            award.metaPoints,
            award.xp,
            withXp(capped(std::int64_t(award.xpBefore) + award.xp)),
            withXp(award.xpBefore),
            news};
}

} // namespace

ResultsView resultsView(const ViewContext &view, const std::optional<Award> &award)
{
    const RunState &run = *view.run();
    ResultsView results;
    results.players = viewsOf(playersInResults(run), [&](const Player *player) {
        const BoxScore &box = player->box;
        return BoxScoreCard{playerCard(view, player->seat.id),
                            titleOf(honourOf(run, *player)),
                            double(box.points),
                            box.homeRuns,
                            box.singles,
                            box.longestFt,
                            box.perfects};
    });
    results.spray = viewsOf(run.hits, [&](const Hit &hit) {
        const Player *batter = run.player(hit.batter);
        return SprayCard{onChart(hit.bearingDeg.value(), hit.distanceFt),
                         batter ? batter->seat.slot : 0, hit.outcome == Outcome::HomeRun};
    });
    for (int step = -15; step <= 15; ++step) {
        const double bearingDeg = foulLineDeg * step / 15;
        results.wall << onChart(bearingDeg, wallAt(view.park(), bearingDeg).distanceFt);
    }
    for (const Player &player : run.players) {
        addCapped(results.homeRuns, player.box.homeRuns);
        results.longestFt = std::max(results.longestFt, player.box.longestFt);
    }
    if (award)
        results.award = awardCard(view.content, *award);
    return results;
}

} // namespace hrd::app
