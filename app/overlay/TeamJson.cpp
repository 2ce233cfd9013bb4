#include "app/overlay/TeamJson.h"

#include "app/storage/Translation.h"

#include <QJsonArray>

namespace hrd::app {

namespace {

/// Its id, if the content has lost it.
QString nameIn(const auto &definitions, const std::string &id)
{
    const auto *card = find(definitions, id);
    return card ? contentText(card->name) : QString::fromStdString(id);
}

/// Of an item, a bat, a ball or a trick.
QString cardName(const Content &content, const std::string &id)
{
    if (find(content.bagBalls, id))
        return nameIn(content.bagBalls, id);
    return find(content.tricks, id) ? nameIn(content.tricks, id) : nameIn(content.items, id);
}

QJsonValue wordsOf(const Card *card)
{
    if (!card)
        return {};
    return QJsonObject{{"name", contentText(card->name)}, {"text", contentText(card->text)}};
}

QJsonObject workJson(const Work &work)
{
    QJsonObject json = wordsOf(&work).toObject();
    json["art"] = QString::fromStdString(work.art);
    json["colour"] = QString::asprintf("#%06X", unsigned(work.colour));
    return json;
}

QJsonObject dareJson(const Dare &dare)
{
    QJsonObject json = wordsOf(&dare).toObject();
    json["stake"] = dare.stake;
    json["prize"] = dare.prize;
    json["avoid"] = dare.avoid;
    json["needed"] = dare.deed.count;
    return json;
}

QJsonArray votersFor(const RunState &run, const std::string &dareId)
{
    QJsonArray voters;
    for (const DareVote &vote : run.votes) {
        if (vote.dareId == dareId)
            voters.append(int(vote.player));
    }
    return voters;
}

QJsonObject swapJson(const Content &content, const SwapOffer &offer)
{
    return {{"player", int(offer.player)},
            {"to", int(offer.to)},
            {"give", cardName(content, offer.give)},
            {"take", cardName(content, offer.take)}};
}

void addDares(QJsonObject &state, const Content &content, const RunState &run)
{
    const Inning &inning = run.current();
    if (const Dare *dare = find(content.dares, inning.dareId)) {
        QJsonObject json = dareJson(*dare);
        json["count"] = inning.dareCount;
        json["won"] = inning.cleared ? QJsonValue(inning.dareWon) : QJsonValue();
        state["dare"] = json;
    }
    if (run.phase != Phase::Map)
        return;
    QJsonArray dares;
    for (const std::string &id : inning.dares) {
        if (const Dare *dare = find(content.dares, id)) {
            QJsonObject json = dareJson(*dare);
            json["votes"] = votersFor(run, id);
            dares.append(json);
        }
    }
    state["daresOnOffer"] = dares;
    state["votesForNoDare"] = votersFor(run, {});
}

void addWorks(QJsonObject &state, const Content &content, const RunState &run)
{
    QJsonArray built;
    for (const std::string &id : run.works) {
        if (const Work *work = find(content.works, id))
            built.append(workJson(*work));
    }
    QJsonArray offered;
    for (const Offer &offer : run.table.works) {
        const Work *work = find(content.works, offer.itemId);
        if (!work)
            continue;
        QJsonArray pledges;
        for (const Pledge &pledge : run.table.pledges) {
            if (pledge.workId == work->id)
                pledges.append(
                    QJsonObject{{"player", int(pledge.player)}, {"coins", pledge.coins}});
        }
        QJsonObject json = workJson(*work);
        json["price"] = offer.price;
        json["pledged"] = run.table.pledgedFor(work->id);
        json["pledges"] = pledges;
        offered.append(json);
    }
    state["works"] = built;
    state["worksOnOffer"] = offered;
}

} // namespace

void addNoTeamPlay(QJsonObject &state)
{
    state["league"] = 0;
    state["daily"] = "";
    for (const char *flag : {"extraInnings", "encore"})
        state[flag] = false;
    for (const char *object : {"twist", "challenge", "dare", "bestPlay"})
        state[object] = QJsonValue();
    for (const char *list :
         {"daresOnOffer", "votesForNoDare", "works", "worksOnOffer", "swaps", "pointers"})
        state[list] = QJsonArray();
}

void addTeamPlay(QJsonObject &state, const Content &content, const RunState &run,
                 const std::vector<Point> &pointers)
{
    const Ruleset &rules = run.rules();
    state["league"] = rules.league;
    state["daily"] = QString::fromStdString(rules.date);
    state["twist"] = wordsOf(find(content.twists, rules.twistId));
    state["challenge"] = wordsOf(find(content.challenges, rules.challengeId));
    state["extraInnings"] = rules.isExtraInnings();
    state["encore"] = run.isInEncores();
    addDares(state, content, run);
    addWorks(state, content, run);

    QJsonArray swaps;
    for (const SwapOffer &offer : run.table.offers)
        swaps.append(swapJson(content, offer));
    state["swaps"] = swaps;
    QJsonArray pointed;
    for (const Point &point : pointers)
        pointed.append(QJsonObject{{"player", int(point.player)},
                                   {"owner", int(point.owner)},
                                   {"card", cardName(content, point.cardId)}});
    state["pointers"] = pointed;
    if (const std::optional<BestPlay> &best = run.bestPlay)
        state["bestPlay"] = QJsonObject{{"player", int(best->batter)},
                                        {"inning", best->inning},
                                        {"points", qint64(best->points)},
                                        {"distanceFt", best->distanceFt}};
}

std::optional<QJsonObject> teamEvent(const Content &content, const Event &event,
                                     const RunState &run)
{
    if (const auto *answer = std::get_if<Catch>(&event))
        return QJsonObject{
            {"event", "catch"}, {"player", int(answer->chance.player)}, {"caught", answer->caught}};
    if (const auto *answer = std::get_if<SwapAnswer>(&event); answer && answer->accepted) {
        QJsonObject json = swapJson(content, answer->offer);
        json["event"] = "swap";
        return json;
    }
    if (const auto *built = std::get_if<WorkBuilt>(&event); built && !built->workId.empty())
        return QJsonObject{{"event", "workBuilt"}, {"name", nameIn(content.works, built->workId)}};
    const auto *end = std::get_if<RoundEnd>(&event);
    if (!end || !end->cleared || run.inningAt(end->inning).dareId.empty())
        return std::nullopt;
    return QJsonObject{{"event", "dareSettled"},
                       {"name", nameIn(content.dares, run.inningAt(end->inning).dareId)},
                       {"won", end->dareWon}};
}

} // namespace hrd::app
