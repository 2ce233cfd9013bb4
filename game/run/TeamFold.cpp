#include "game/run/TeamFold.h"

#include "game/content/Content.h"

#include <algorithm>

namespace hrd::game {

namespace {

OwnedItem *heldItem(RunState &run, PlayerId owner, const std::string &id)
{
    Player *player = run.player(owner);
    if (!player)
        return nullptr;
    const auto item = std::ranges::find(player->items, id, &OwnedItem::id);
    return item == player->items.end() ? nullptr : &*item;
}

/// Adds to a list that holds each player once, and no more of them than a team.
void addOnce(std::vector<PlayerId> &players, PlayerId id)
{
    if (std::ranges::count(players, id) == 0 && std::ssize(players) < maxPlayers)
        players.push_back(id);
}

/// Puts `entry` in place of the same player's earlier one.
void replaceOwn(auto &entries, const auto &entry)
{
    std::erase_if(entries, [&](const auto &each) { return each.player == entry.player; });
    if (std::ssize(entries) < maxPlayers)
        entries.push_back(entry);
}

void payBack(RunState &run, const Pledge &pledge)
{
    if (Player *player = run.player(pledge.player))
        addCapped(player->coins, pledge.coins);
}

} // namespace

void fold(RunState &run, const Catch &event)
{
    Player *player = run.player(event.chance.player);
    if (std::erase(run.catches.chances, event.chance) == 0 || !player)
        return;
    addCapped(player->box.catches, int(event.caught));
    if (event.place && *event.place < std::ssize(player->bag.balls)) {
        player->bag.at(*event.place).caught = true;
        addOnce(run.catches.rewarded, event.chance.player);
    }
}

void fold(RunState &run, const SwapOffer &event)
{
    replaceOwn(run.table.offers, event);
    dropStaleOffers(run);
}

void fold(RunState &run, const SwapAnswer &event)
{
    const SwapOffer &offer = event.offer;
    OwnedItem *given = heldItem(run, offer.player, offer.give);
    OwnedItem *taken = heldItem(run, offer.to, offer.take);
    if (std::erase(run.table.offers, offer) == 0 || !event.accepted || !given || !taken)
        return;
    std::swap(*given, *taken);
    for (const PlayerId id : {offer.player, offer.to}) {
        addOnce(run.table.swapped, id);
        std::erase_if(run.table.offers,
                      [id](const SwapOffer &each) { return each.player == id || each.to == id; });
    }
}

void dropStaleOffers(RunState &run)
{
    std::erase_if(run.table.offers, [&run](const SwapOffer &offer) {
        return !heldItem(run, offer.player, offer.give) || !heldItem(run, offer.to, offer.take);
    });
}

void fold(RunState &run, const WorksOffer &event)
{
    run.table.works = event.works;
}

void fold(RunState &run, const Pledge &event)
{
    Player *player = run.player(event.player);
    if (!player)
        return;
    addCapped(player->coins, std::int64_t(run.table.pledgeOf(event.player).coins) - event.coins);
    replaceOwn(run.table.pledges, event);
    std::erase_if(run.table.pledges, [](const Pledge &pledge) { return pledge.coins == 0; });
}

void fold(RunState &run, const WorkBuilt &event)
{
    for (const Pledge &pledge : run.table.pledges) {
        if (pledge.workId != event.workId)
            payBack(run, pledge);
    }
    if (!event.workId.empty() && run.works.size() < maxWorks)
        run.works.push_back(event.workId);
    run.table = {};
}

void fold(RunState &run, const DareVote &event)
{
    replaceOwn(run.votes, event);
}

void fold(RunState &run, const OrderChange &event)
{
    if (event.order.empty())
        return;
    // Leavers, who are not in the order, go last.
    std::ranges::stable_sort(run.players, {}, [&](const Player &player) {
        return std::ranges::find(event.order, player.seat.id);
    });
    run.lastTurn.batter = event.order.back();
}

void fold(RunState &run, const FeatProgress &event)
{
    for (const std::string &id : event.feats) {
        const auto known = std::ranges::find_if(run.feats, [&](const FeatCount &each) {
            return each.player == event.player && each.featId == id;
        });
        if (known != run.feats.end())
            addCapped(known->count, 1);
        else if (run.feats.size() < maxPlayers * maxFeats)
            run.feats.push_back({event.player, id, 1});
    }
}

void foldForTheTeam(RunState &run, const PlayFeed &play)
{
    const Turn &turn = run.turnOrNone();
    if (const Player *holder = run.player(play.glove); holder && holder->seat.isIn()) {
        std::vector<CatchChance> &chances = run.catches.chances;
        if (chances.size() >= Catches::maxChances)
            chances.erase(chances.begin());
        chances.push_back({play.glove, turn.start.turn, turn.pitches});
    }
    for (const Glove &glove : turn.gloves) {
        Player *holder = run.player(glove.player);
        if (holder && !holder->call.paid && play.outcome == Outcome::HomeRun
            && laneOf(bearingOfSection(glove.section)) == laneOf(play.bearingDeg.value()))
            holder->call.won = true;
    }
    addCapped(run.current().dareCount, int(play.dare));
    fold(run, FeatProgress{play.batter, play.feats});
    if (play.best) {
        const TallyStep end =
            play.tally.empty() ? TallyStep{{}, {}, play.distanceFt, {100}} : play.tally.back();
        run.bestPlay = {play.batter, run.inning, play.points, play.distanceFt, end.feet, end.mult};
    }
}

void foldForTheTeam(RunState &run, const Presence &event)
{
    const PlayerId id = event.player;
    if (event.state == PresenceState::Here)
        return;
    const auto isTheirs = [id](const auto &each) { return each.player == id; };
    std::erase_if(run.catches.chances, isTheirs);
    if (event.state != PresenceState::Left)
        return;
    std::erase_if(run.table.offers,
                  [id](const SwapOffer &each) { return each.player == id || each.to == id; });
    std::erase(run.table.swapped, id);
    std::erase_if(run.votes, isTheirs);
    std::erase_if(run.feats, isTheirs);
    // What they have pledged stays with the team only if it has paid for the work.
    if (!run.table.funded())
        std::erase_if(run.table.pledges, isTheirs);
}

} // namespace hrd::game
