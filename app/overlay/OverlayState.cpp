#include "app/overlay/OverlayState.h"

#include "app/show/Show.h"
#include "app/storage/Translation.h"
#include "app/words/FeedWords.h"
#include "app/words/Names.h"
#include "game/physics/Field.h"
#include "game/run/BoxScores.h"
#include "net/protocol/StateLayouts.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace hrd::app {

namespace {

QString utf8(const std::string &text)
{
    return QString::fromStdString(text);
}

QJsonArray arrayOf(const auto &range, auto toJson)
{
    QJsonArray array;
    for (const auto &element : range)
        array.append(toJson(element));
    return array;
}

QJsonArray idArray(const std::vector<PlayerId> &players)
{
    return arrayOf(players, [](PlayerId id) { return int(id); });
}

QJsonObject spotJson(double bearingDeg, double distanceFt)
{
    const glm::dvec3 point = pointAt(bearingDeg, distanceFt);
    return {{"x", qRound(point.x)}, {"y", qRound(point.y)}};
}

QJsonObject itemJson(const Content &content, const OwnedItem &owned)
{
    const Item &item = findOrFirst(content.items, owned.id);
    return {{"name", contentText(item.name)},
            {"art", utf8(item.art)},
            {"colour", QString::asprintf("#%06X", unsigned(item.colour))},
            {"stacks", owned.stacks}};
}

QJsonObject playerJson(const Content &content, const Player &player)
{
    QJsonArray build =
        arrayOf(player.items, [&](const OwnedItem &item) { return itemJson(content, item); });
    if (!player.bat.id.empty())
        build.prepend(itemJson(content, player.bat));
    return {{"id", int(player.seat.id)},
            {"name", utf8(player.seat.name)},
            {"slot", player.seat.slot},
            {"presence", nameOf(player.seat.presence)},
            {"points", player.box.points},
            {"homeRuns", player.box.homeRuns},
            {"longestFt", player.box.longestFt},
            {"coins", player.coins},
            {"build", build}};
}

/// The line's sentence, split into names and the words between them.
QJsonArray feedParts(const FeedLine &line)
{
    // A translation may put the names anywhere, so it is worded with markers in their place.
    FeedLine marked = line;
    marked.name = "\n1\n";
    marked.other = "\n2\n";
    QJsonArray parts;
    bool isName = false;
    for (const QString &piece : feedSentence(marked).split('\n')) {
        const QString text = isName ? utf8(piece == "1" ? line.name : line.other) : piece.trimmed();
        if (!text.isEmpty())
            parts.append(QJsonObject{{"text", text}, {"isName", isName}});
        isName = !isName;
    }
    return parts;
}

QJsonObject feedJson(const FeedLine &line)
{
    const bool isPlay = line.kind == FeedKind::Play;
    return {{"text", withoutIsolates(feedSentence(line))},
            {"parts", feedParts(line)},
            {"name", utf8(line.name)},
            {"slot", line.slot},
            {"kind", isPlay ? nameOf(line.outcome) : nameOf(line.kind)},
            {"distanceFt", line.distanceFt},
            {"points", isPlay ? line.amount : 0}};
}

void addLobby(QJsonObject &state, const Content &content, const Roster &roster)
{
    QJsonArray ready;
    for (const Seat &seat : roster.players) {
        if (seat.ready)
            ready.append(int(seat.id));
    }
    state["phase"] = "lobby";
    state["players"] =
        arrayOf(roster.players, [&](const Seat &seat) { return playerJson(content, {seat}); });
    state["ready"] = ready;
}

void addScore(QJsonObject &state, const RunState &run)
{
    state["phase"] = nameOf(run.phase);
    state["inning"] = run.inning;
    state["goal"] = run.current().goal;
    state["teamScore"] = run.current().score;
    state["totalScore"] = run.totalScore();
    state["outsLeft"] = run.outsLeft;
    state["pool"] = run.pool;
    state["strikes"] = run.strikes;
    state["runners"] = run.runners;
    state["won"] = run.won();
    state["innings"] = arrayOf(run.innings, [](const Inning &inning) {
        return QJsonObject{{"goal", inning.goal},
                           {"score", inning.score},
                           {"cleared", inning.cleared},
                           {"boss", inning.boss}};
    });
}

void addTeam(QJsonObject &state, const Content &content, const RunState &run)
{
    QJsonArray players;
    QJsonArray leavers;
    for (const Player *player : playersInResults(run))
        (player->seat.presence == PresenceState::Left ? leavers : players)
            .append(playerJson(content, *player));
    state["players"] = players;
    state["leavers"] = leavers;
    state["batter"] = run.turn ? QJsonValue(int(run.batter())) : QJsonValue();
    state["pitcher"] = contentText(findOrFirst(content.pitchers, run.current().pitcherId).name);
    if (run.phase == Phase::Shop || run.phase == Phase::Map) {
        state["ready"] = idArray(run.shop.ready);
        state["shopping"] = idArray(run.shop.shopping);
    }
    state["hits"] = arrayOf(run.hits, [&](const Hit &hit) {
        QJsonObject spot = spotJson(hit.bearingDeg.value(), hit.distanceFt);
        spot["slot"] = run.player(hit.batter) ? run.player(hit.batter)->seat.slot : 0;
        spot["homeRun"] = hit.outcome == Outcome::HomeRun;
        return spot;
    });
}

QJsonObject homeRunJson(const Seat &batter, const PlayFeed &play)
{
    return {{"event", "homeRun"},
            {"player", int(batter.id)},
            {"name", utf8(batter.name)},
            {"slot", batter.slot},
            {"distanceFt", play.distanceFt},
            {"points", play.points},
            {"big", play.distanceFt >= bigCheerFt}};
}

} // namespace

QJsonObject idleOverlayState()
{
    QJsonObject state{
        {"phase", "idle"}, {"park", ""}, {"pitcher", ""}, {"batter", QJsonValue()}, {"won", false}};
    for (const char *number :
         {"inning", "goal", "teamScore", "totalScore", "outsLeft", "pool", "strikes", "runners"})
        state[number] = 0;
    for (const char *list :
         {"players", "leavers", "ready", "shopping", "feed", "innings", "hits", "wall"})
        state[list] = QJsonArray();
    return state;
}

QJsonObject overlayState(const Content &content, const RoomState &room)
{
    QJsonObject state = idleOverlayState();
    const Park &park =
        findOrFirst(content.parks, room.run ? room.run->setup.parkId : room.setup.parkId);
    QJsonArray wall;
    for (int bearingDeg = -45; bearingDeg <= 45; bearingDeg += 5)
        wall.append(spotJson(bearingDeg, wallAt(park, bearingDeg).distanceFt));
    state["park"] = contentText(park.name);
    state["wall"] = wall;
    state["feed"] = arrayOf(room.feed, feedJson);
    if (room.run) {
        addScore(state, *room.run);
        addTeam(state, content, *room.run);
    } else {
        addLobby(state, content, room.roster);
    }
    return state;
}

std::vector<QJsonObject> overlayEvents(const Event &event, const RoomState &room)
{
    std::vector<QJsonObject> events;
    if (!room.run)
        return events;
    const RunState &run = *room.run;
    if (const auto *play = std::get_if<PlayFeed>(&event);
        play && play->outcome == Outcome::HomeRun && run.player(play->batter))
        events.push_back(homeRunJson(run.player(play->batter)->seat, *play));
    const auto *end = std::get_if<RoundEnd>(&event);
    if (end && end->cleared)
        events.push_back({{"event", "inningCleared"},
                          {"inning", end->inning},
                          {"teamScore", end->teamScore},
                          {"outsLeft", end->outsLeft}});
    if (end && run.endsWith(*end))
        events.push_back({{"event", "runEnded"},
                          {"won", run.won()},
                          {"inningsCleared", run.inningsCleared()},
                          {"totalScore", run.totalScore()}});
    return events;
}

QJsonObject testHomeRun()
{
    const std::string name = QCoreApplication::translate("Overlay", "Test alert").toStdString();
    QJsonObject event = homeRunJson({{.name = name}}, {.distanceFt = 432, .points = 1296});
    event["test"] = true;
    return event;
}

} // namespace hrd::app
