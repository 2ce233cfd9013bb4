#include "app/views/ResultsView.h"

#include "app/views/AlmanacView.h"
#include "app/views/PastRunWords.h"
#include "app/views/Words.h"
#include "game/physics/Field.h"
#include "game/run/BoxScores.h"
#include "game/run/Records.h"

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

QStringList newsOf(const Content &content, const RunState &run, const Award &award)
{
    QStringList news;
    for (const OpenedMap &map : award.opened) {
        // A park opens on Rookie and Pro together, which is one piece of news.
        if (map.difficulty != Difficulty::Pro
            || std::ranges::count(award.opened, OpenedMap{map.parkId, Difficulty::Rookie}) == 0)
            news << Words::tr("UNLOCKED: %1 · %2")
                        .arg(contentText(findOrFirst(content.parks, map.parkId).name).toUpper(),
                             Words::of(map.difficulty));
    }
    if (award.openedLeague > 0)
        news << Words::tr("UNLOCKED: %1 · LEAGUE %2")
                    .arg(Words::of(run.setup.difficulty), QString::number(award.openedLeague));
    if (award.firstChallengeWin)
        news << Words::tr("CHALLENGE WON!");
    if (award.dailyCounted)
        news << Words::tr("FIRST TRY: IT COUNTS");
    if (award.newBest)
        news << (award.extraInnings ? Words::tr("NEW RECORD!") : Words::tr("NEW BEST SCORE!"));
    if (award.rank)
        news << Words::tr("#%1 ON THE LEADERBOARD").arg(*award.rank);
    if (!award.feats.empty())
        news << Words::tr("FEATS EARNED: %1").arg(award.feats.size());
    return news;
}

AwardCard awardCard(const ViewContext &view, const Award &award)
{
    const Content &content = view.content;
    const RunState &run = *view.run();
    const auto withXp = [&](int xp) {
        return batterCard(content, {.batters = {{award.batterId, xp}}},
                          findOrFirst(content.batters, award.batterId));
    };
    AwardCard card{.paid = true,
                   .metaPoints = award.metaPoints,
                   .xp = award.xp,
                   .batter = withXp(capped(std::int64_t(award.xpBefore) + award.xp)),
                   .batterBefore = withXp(award.xpBefore),
                   .news = newsOf(content, run, award)};
    for (const std::string &id : award.feats) {
        if (const Feat *feat = find(content.feats, id))
            card.feats << QVariant::fromValue(featCard(content, {}, *feat, true));
    }
    if (const Player *me = view.player(view.me); me && award.dailyCounted) {
        Profile scratch;
        card.share = textToShare(content, addToHistory(scratch, run, *me, {}));
    }
    return card;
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
                            box.perfects,
                            box.catches};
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
        addCapped(results.catches, player.box.catches);
        results.longestFt = std::max(results.longestFt, player.box.longestFt);
    }
    if (const std::optional<BestPlay> &best = run.bestPlay)
        results.bestPlay = {playerCard(view, best->batter), best->inning, double(best->points),
                            best->feet, best->mult.value()};
    results.setting = Words::tr("%1 · %2 · SEED %3")
                          .arg(contentText(view.park().name), settingOf(view.content, run.setup),
                               QString::number(run.setup.seed));
    results.reachedInning = run.rules().isExtraInnings() ? run.inning : 0;
    results.playingOn = !view.room.playingOn.empty();
    // The win's award is still the latest while extra innings wait to be recorded.
    if (award && award->extraInnings == run.rules().isExtraInnings())
        results.award = awardCard(view, *award);
    return results;
}

} // namespace hrd::app
