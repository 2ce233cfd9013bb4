#include "app/viewer/RoomPanels.h"

#include "app/viewer/CardJson.h"
#include "game/physics/Field.h"
#include "game/run/BoxScores.h"
#include "game/run/RunKinds.h"
#include "net/protocol/StateLayouts.h"

namespace hrd::app {

namespace {

constexpr std::array honourNames{"mvp",     "moonShot",    "tableSetter", "sweetSpot",
                                 "slugger", "freeSwinger", "teamSpirit"};

const Seat *seatInRun(const RunState &run, PlayerId id)
{
    const Player *player = run.player(id);
    return player ? &player->seat : nullptr;
}

Json spotOnChart(double bearingDeg, double distanceFt)
{
    const glm::dvec3 point = pointAt(bearingDeg, distanceFt);
    Json json;
    json["x"] = std::lround(point.x);
    json["y"] = std::lround(point.y);
    return json;
}

Json lineScoreJson(const RunState &run, Points uncounted)
{
    const int skipped = run.inningsOffScreen();
    Json innings = Json::array();
    for (int number = skipped + 1; number <= std::min(skipped + standardInnings, run.inningCount());
         ++number) {
        const Inning &inning = run.inningAt(number);
        const bool isCurrent = number == run.inning;
        Json &json = innings.emplace_back();
        json["number"] = number;
        json["boss"] = inning.boss;
        json["cleared"] = inning.cleared;
        json["current"] = isCurrent;
        json["score"] = inning.cleared || (isCurrent && run.phase != Phase::Map)
                            ? Json(inning.score - (isCurrent ? uncounted : 0))
                            : Json();
    }
    return innings;
}

Json pitcherJson(const Content &content, const RunState &run, int number)
{
    const Inning &inning = run.inningAt(number);
    Json json = wordsJson(findOrFirst(content.pitchers, inning.pitcherId));
    json["inning"] = number;
    json["goal"] = inning.goal;
    json["boss"] = inning.boss;
    json["ruleOff"] = run.phase == Phase::Batting && run.field.bossOff;
    return json;
}

Json boardJson(const Content &content, const RunState &run, Points uncounted)
{
    Json json;
    json["phase"] = nameOf(run.phase);
    json["inning"] = run.inning;
    json["score"] = run.current().score - uncounted;
    json["goal"] = run.current().goal;
    json["total"] = run.totalScore() - uncounted;
    json["outsLeft"] = run.outsLeft;
    json["strikes"] = run.strikes;
    json["bucket"] = run.bucket;
    json["runners"] = run.runners;
    json["endless"] = run.rules().endless;
    json["encore"] = run.isInEncores();
    json["cleared"] = run.current().cleared;
    json["won"] = run.won();
    json["inningsCleared"] = run.inningsCleared();
    json["innings"] = lineScoreJson(run, uncounted);
    json["batter"] = whoJson(seatInRun(run, run.batter()));
    json["pitcher"] = pitcherJson(content, run, run.inning);
    json["nextPitcher"] =
        run.phase == Phase::Shop ? pitcherJson(content, run, run.inning + 1) : Json();
    Json &best = json["bestPlay"];
    if (run.bestPlay) {
        best["who"] = whoJson(seatInRun(run, run.bestPlay->batter));
        best["inning"] = run.bestPlay->inning;
        best["points"] = run.bestPlay->points;
        best["distanceFt"] = run.bestPlay->distanceFt;
    }
    return json;
}

Json buildJson(const Content &content, const RunState &run, const Player &player)
{
    Json cards = Json::array();
    const auto add = [&](const std::string &id, int stacks) -> Json & {
        Json &card = cards.emplace_back(cardJson(content, id));
        card["stacks"] = stacks;
        return card;
    };
    const auto addItem = [&](const OwnedItem &item) {
        Json &card = add(item.id, item.stacks);
        card["engraved"] = item.engraved;
        card["off"] =
            player.seat.id == run.batter() && std::ranges::count(run.field.off, item.id) > 0;
    };
    if (!player.bat.id.empty())
        addItem(player.bat);
    std::ranges::for_each(player.items, addItem);
    std::map<std::pair<std::string, int>, int> copiesOfBalls;
    for (const OwnedBall &ball : player.bag.balls) {
        if (!ball.id.empty())
            ++copiesOfBalls[{ball.id, ball.stacks}];
    }
    for (const auto &[ball, copies] : copiesOfBalls)
        add(ball.first, ball.second)["copies"] = copies;
    for (const TrickInPlay &trick : player.hand.inPlay)
        add(trick.id, 0)["inPlay"] = true;
    for (const std::string &id : player.thrown)
        add(id, 0);
    for (const std::string &id : player.hand.held)
        add(id, 0);
    return cards;
}

const char *statusInRun(const RunState &run, const Seat &seat)
{
    if (seat.presence != PresenceState::Here)
        return nameOf(seat.presence);
    if (run.phase == Phase::Shop)
        return std::ranges::count(run.shop.ready, seat.id) > 0 ? "ready" : "shopping";
    return run.phase == Phase::Batting && run.batter() == seat.id ? "atBat" : "here";
}

Json teammateJson(const Content &content, const RunState &run, const Player &player)
{
    Json json = whoJson(&player.seat);
    json["status"] = statusInRun(run, player.seat);
    json["cards"] = buildJson(content, run, player);
    Json &box = json["box"];
    box["coins"] = player.coins;
    box["points"] = player.box.points;
    box["homeRuns"] = player.box.homeRuns;
    box["longestFt"] = player.box.longestFt;
    box["catches"] = player.box.catches;
    box["honour"] =
        run.phase == Phase::Over ? honourNames.at(std::size_t(honourOf(run, player))) : "";
    return json;
}

Json lobbySeatJson(const Roster &roster, const Seat &seat)
{
    Json json = whoJson(&seat);
    json["status"] = seat.presence != PresenceState::Here ? nameOf(seat.presence)
                     : seat.id == roster.host             ? "host"
                     : seat.ready                         ? "ready"
                                                          : "here";
    json["cards"] = Json::array();
    json["box"] = nullptr;
    return json;
}

Json feedLineJson(const Content &content, const FeedLine &line)
{
    Json json;
    json["kind"] = nameOf(line.kind);
    json["name"] = line.name;
    json["slot"] = line.slot;
    json["outcome"] = nameOf(line.outcome);
    json["verdict"] = nameOf(line.verdict);
    json["struckOut"] = line.outcome == Outcome::Out && isStrike(line.verdict);
    json["distanceFt"] = line.distanceFt;
    json["amount"] = line.amount;
    json["other"] = line.other;
    json["card"] = line.card.empty() ? Json("") : memberOf(cardJson(content, line.card), "name");
    return json;
}

Json sprayJson(const Park &park, const std::optional<RunState> &run)
{
    constexpr int stepDeg = 5;
    Json json;
    for (int bearingDeg = -int(foulLineDeg); bearingDeg <= int(foulLineDeg); bearingDeg += stepDeg)
        json["wall"].push_back(spotOnChart(bearingDeg, wallAt(park, bearingDeg).distanceFt));
    json["hits"] = Json::array();
    if (!run)
        return json;
    json["hits"] = jsonArrayOf(run->hits, [&](const Hit &hit) {
        const Seat *seat = seatInRun(*run, hit.batter);
        Json spot = spotOnChart(hit.bearingDeg.value(), hit.distanceFt);
        spot["slot"] = seat ? seat->slot : 0;
        spot["homeRun"] = hit.outcome == Outcome::HomeRun;
        return spot;
    });
    return json;
}

Json settingJson(const Content &content, const RunSetup &setup, const std::optional<RunState> &run)
{
    const Ruleset &rules = setup.rules();
    Json json;
    json["park"] = wordsJson(findOrFirst(content.parks, setup.parkId));
    json["difficulty"] = nameOf(setup.difficulty);
    json["league"] = rules.league;
    json["extraInnings"] = rules.isExtraInnings();
    Json &modifiers = json["rules"] = Json::array();
    for (int league = 0; league < rules.league && league < std::ssize(content.leagues); ++league)
        modifiers.push_back(wordsJson(content.leagues[std::size_t(league)]));
    if (const Modifier *twist = find(content.twists, rules.twistId))
        modifiers.push_back(wordsJson(*twist));
    if (const Challenge *challenge = find(content.challenges, rules.challengeId))
        modifiers.push_back(wordsJson(*challenge));
    json["works"] = jsonArrayOf(run ? run->works : std::vector<std::string>(),
                                [&](const std::string &id) { return cardJson(content, id); });
    return json;
}

Json dareInPlayJson(const Content &content, const RunState &run)
{
    const Inning &inning = run.current();
    const Dare *dare = find(content.dares, inning.dareId);
    if (!dare)
        return {};
    Json json = wordsJson(*dare);
    json["count"] = inning.dareCount;
    json["needed"] = dare->deed.count;
    json["avoid"] = dare->avoid;
    json["won"] = inning.cleared ? Json(inning.dareWon) : Json();
    return json;
}

} // namespace

void addRoomPanels(Json &panels, const ShowPlayer &shown, Points uncounted)
{
    const Content &content = *shown.content();
    const RoomState &room = shown.show().state();
    const std::optional<RunState> &run = room.run;
    const RunSetup setup =
        run ? run->setup : setupFor(content, {}, room.setup, room.roster.players, shown.today());
    panels["setting"] = settingJson(content, setup, run);
    panels["spray"] = sprayJson(findOrFirst(content.parks, setup.parkId), run);
    panels["feed"] =
        jsonArrayOf(room.feed, [&](const FeedLine &line) { return feedLineJson(content, line); });
    panels["board"] = run ? boardJson(content, *run, uncounted) : Json();
    panels["dare"] = run ? dareInPlayJson(content, *run) : Json();
    if (run)
        panels["team"] = jsonArrayOf(playersInResults(*run), [&](const Player *player) {
            return teammateJson(content, *run, *player);
        });
    else
        panels["team"] = jsonArrayOf(room.roster.players, [&](const Seat &seat) {
            return lobbySeatJson(room.roster, seat);
        });
}

Json homeRunsJson(const std::vector<EarlierPlay> &plays, const RoomState &room)
{
    return jsonArrayOf(plays, [&](const EarlierPlay &play) {
        Json json;
        json["windUp"] = play.windUp.count();
        json["inning"] = play.inning;
        json["who"] =
            whoJson(room.run ? seatInRun(*room.run, play.batter) : room.seat(play.batter));
        json["distanceFt"] = play.distanceFt;
        json["points"] = play.points;
        return json;
    });
}

} // namespace hrd::app
