#include "app/views/ResultsView.h"

#include "app/views/Words.h"
#include "game/physics/Field.h"

#include <algorithm>
#include <map>

namespace hrd::app {

namespace {

QPointF onChart(double bearingDeg, double distanceFt)
{
    const glm::dvec3 point = pointAt(bearingDeg, distanceFt);
    return {point.x, point.y};
}

/// Each honour goes to whoever leads in its number among those who have none yet.
std::map<PlayerId, QString> honoursOf(const RunState &run)
{
    const std::vector<std::pair<int BoxScore::*, QString>> honours{
        {&BoxScore::points, Words::tr("MVP")},
        {&BoxScore::longestFt, Words::tr("MOON SHOT")},
        {&BoxScore::singles, Words::tr("TABLE SETTER")},
        {&BoxScore::perfects, Words::tr("SWEET SPOT")},
        {&BoxScore::homeRuns, Words::tr("SLUGGER")},
        {&BoxScore::swings, Words::tr("FREE SWINGER")}};
    std::map<PlayerId, QString> given;
    for (const auto &[number, title] : honours) {
        const auto claim = [&, number = number](const Player &player) {
            return given.contains(player.seat.id) ? 0 : player.box.*number;
        };
        const auto best = std::ranges::max_element(run.players, {}, claim);
        if (best != run.players.end() && claim(*best) > 0)
            given[best->seat.id] = title;
    }
    for (const Player &player : run.players)
        given.emplace(player.seat.id, Words::tr("TEAM SPIRIT"));
    return given;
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
    return {
        true, award.metaPoints, award.xp, withXp(award.xpBefore + award.xp), withXp(award.xpBefore),
        news};
}

/// Those who stayed come first, so that leavers only get the rows that are free.
std::vector<const Player *> boxScoreRows(const RunState &run)
{
    std::vector<const Player *> rows;
    for (const Player &player : run.players)
        rows.push_back(&player);
    std::ranges::stable_partition(
        rows, [](const Player *player) { return player->seat.presence != PresenceState::Left; });
    rows.resize(std::min(rows.size(), std::size_t(maxPlayers)));
    return rows;
}

} // namespace

ResultsView resultsView(const ViewContext &view, const std::optional<Award> &award)
{
    const RunState &run = *view.run();
    const std::map<PlayerId, QString> honours = honoursOf(run);
    ResultsView results;
    results.players = viewsOf(boxScoreRows(run), [&](const Player *player) {
        const BoxScore &box = player->box;
        return BoxCard{playerCard(view, player->seat.id),
                       honours.at(player->seat.id),
                       box.points,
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
        results.homeRuns += player.box.homeRuns;
        results.longestFt = std::max(results.longestFt, player.box.longestFt);
    }
    if (award)
        results.award = awardCard(view.content, *award);
    return results;
}

} // namespace hrd::app
