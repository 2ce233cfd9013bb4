#include "game/run/RunState.h"
#include "game/run/TeamFold.h"

#include <algorithm>

namespace hrd::game {

namespace {

// These leave the run as it is. RoomState folds those that are only for the room.
template <typename T>
    requires isOnlyForTheRoom<T>
void fold(RunState & /*run*/, const T & /*event*/)
{
}

void fold(RunState & /*run*/, const AtBatSwing & /*event*/) {}

void foldKit(Player &player, const KitChange &change)
{
    const auto take = [](auto &part, const auto &changed) {
        if (changed)
            part = *changed;
    };
    take(player.bat, change.bat);
    take(player.items, change.items);
    take(player.bag, change.bag);
    take(player.hand, change.hand);
    take(player.draws, change.draws);
}

/// Removes one copy of an id. False if there is none.
bool removeOne(std::vector<std::string> &ids, const std::string &id)
{
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end())
        return false;
    ids.erase(found);
    return true;
}

void fold(RunState &run, const TimeCall &event)
{
    run.timeCaller = event.called ? event.player : nobody;
    run.timeUntilAllBack = event.called && event.untilAllBack;
}

void fold(RunState &run, const Roster &event)
{
    for (const Seat &seat : event.players) {
        if (Player *player = run.player(seat.id))
            player->seat.assist = seat.assist;
    }
}

void fold(RunState &run, const Presence &event)
{
    if (Player *player = run.player(event.player)) {
        player->seat.presence = event.state;
        // Unlocks can be most of a snapshot, and a leaver never shops again. A run with no ruleset
        // is from the first release, whose stateHash includes them.
        if (event.state == PresenceState::Left && run.setup.ruleset)
            player->seat.unlocks.clear();
    }
    if (run.timeCaller == event.player && event.state != PresenceState::Here)
        fold(run, TimeCall{.called = false});
    // A batter who comes back begins again, and a pitch that was cut off does not count.
    if (run.turn && run.batter() == event.player) {
        run.turn->begun = false;
        run.turn->pitch.reset();
    }
    foldForTheTeam(run, event);
}

void fold(RunState &run, const PlayerJoins &event)
{
    if (run.players.size() >= maxListedPlayers) {
        // The last batter stays even with no statistics, since the batting order goes on from them.
        const auto visitor = std::ranges::find_if(run.players, [&run](const Player &each) {
            return each.seat.presence == PresenceState::Left && each.box == BoxScore()
                   && each.seat.id != run.lastTurn.batter;
        });
        if (visitor == run.players.end())
            return;
        run.players.erase(visitor);
    }
    run.players.push_back(event.player);
}

void fold(RunState &run, const RoundStart &event)
{
    if (event.inning > run.inningCount())
        return;
    run.phase = event.intro ? Phase::Intro : Phase::Batting;
    run.inning = event.inning;
    run.pool = run.outsLeft = event.pool;
    run.strikes = run.bucket = run.runners = run.inningHomeRuns = 0;
    run.reading = event.intro ? run.playersIn() : std::vector<PlayerId>();
    run.fullBucket = event.bucket;
    run.current().dareId = event.dareId;
    run.encores = event.encores;
    run.catches = {};
    run.table = {};
    run.votes.clear();
    for (Player &player : run.players) {
        player.extraOutsSpent = 0;
        player.call = {};
        renewUses(player);
    }
}

void fold(RunState &run, const IntroProgress &event)
{
    run.reading = event.reading;
    if (run.reading.empty())
        run.phase = Phase::Batting;
}

void fold(RunState &run, const TurnStart &event)
{
    run.turn = Turn{.start = event, .streak = event.streak, .inheritedRunners = run.runners};
    run.memory.turnTakes = run.memory.passedStreak = 0;
    if (Player *batter = run.player(event.batter); batter && event.bag)
        batter->bag = *event.bag;
    run.strikes = event.strikes;
    run.bucket = event.bucket;
    run.assisted = run.assisted || event.assist;
    std::erase(run.encores, event.batter);
}

void fold(RunState &run, const AtBatBegin & /*event*/)
{
    if (run.turn)
        run.turn->begun = true;
}

void fold(RunState &run, const AtBatPitch &event)
{
    if (run.turn) {
        run.turn->pitches = event.pitch;
        run.turn->pitch = event.thrown;
        run.turn->gloves = event.gloves;
    }
}

void fold(RunState &run, const AtBatResult &event)
{
    if (Player *batter = run.player(run.batter()); batter && !run.isInEncores()) {
        addCapped(batter->box.swings, 1);
        addCapped(batter->box.perfects, int(event.zone == Zone::Perfect));
    }
}

void foldIntoTurn(Turn &turn, const PlayFeed &play)
{
    turn.pitch.reset();
    addCapped(turn.scoreGained, play.points);
    if (play.outcome == Outcome::HomeRun) {
        addCapped(turn.homeRuns, 1);
        addCapped(turn.streak, 1);
        turn.longestFt = std::max(turn.longestFt, play.distanceFt);
        turn.inheritedRunners = 0;
    } else if (play.outcome == Outcome::Strike || play.outcome == Outcome::Out) {
        turn.streak = 0;
    }
    turn.secondLifeSpent = turn.secondLifeSpent || play.secondLife;
    turn.over = play.turnOver;
}

void foldIntoBatter(Player &batter, const PlayFeed &play)
{
    foldKit(batter, play.kit);
    addCapped(batter.coins, play.coins);
    addCapped(batter.box.points, play.points);
    addCapped(batter.extraOutsSpent, int(play.secondLife));
    addCapped(batter.box.outs, int(play.out));
    addCapped(batter.box.singles, int(play.outcome == Outcome::Single));
    if (play.outcome == Outcome::HomeRun) {
        addCapped(batter.box.homeRuns, 1);
        batter.box.longestFt = std::max(batter.box.longestFt, play.distanceFt);
    }
}

void foldStacks(RunState &run, const StackChange &change)
{
    Player *owner = run.player(change.owner);
    if (!owner)
        return;
    const auto item = std::ranges::find(owner->items, change.itemId, &OwnedItem::id);
    OwnedItem &held = item == owner->items.end() ? owner->bat : *item;
    if (held.id == change.itemId) {
        held.stacks = change.stacks;
        held.uses = change.uses;
    }
}

void foldFairBall(RunState &run, const PlayFeed &play)
{
    if (run.hits.size() >= maxHits)
        run.hits.erase(run.hits.begin());
    run.hits.push_back({play.batter, run.inning, play.outcome, play.distanceFt, play.bearingDeg});
    if (play.outcome == Outcome::Single)
        return;
    for (Player &player : run.players) {
        player.call.won =
            play.outcome == Outcome::HomeRun && player.call.lane == laneOf(play.bearingDeg.value());
        player.call.lane.reset();
    }
}

/// It pays its coin and counts among the batter's home runs, which earn XP. No perk remembers it.
void foldEncorePlay(RunState &run, const PlayFeed &play)
{
    run.bucket = play.bucket;
    if (run.turn)
        foldIntoTurn(*run.turn, play);
    Player *batter = run.player(play.batter);
    if (batter && play.outcome == Outcome::HomeRun) {
        addCapped(batter->coins, play.coins);
        addCapped(batter->box.homeRuns, 1);
        batter->box.longestFt = std::max(batter->box.longestFt, play.distanceFt);
    }
}

void fold(RunState &run, const PlayFeed &event)
{
    if (run.isInEncores()) {
        foldEncorePlay(run, event);
        return;
    }
    run.strikes = event.strikes;
    run.bucket = event.bucket;
    run.runners = event.runners;
    run.outsLeft = event.outsLeft;
    run.current().score = event.teamScore;
    addCapped(run.inningHomeRuns, int(event.outcome == Outcome::HomeRun));
    if (run.turn)
        foldIntoTurn(*run.turn, event);
    if (Player *batter = run.player(event.batter))
        foldIntoBatter(*batter, event);
    for (const StackChange &change : event.stacks)
        foldStacks(run, change);
    if (isFairBall(event.verdict))
        foldFairBall(run, event);
    if (event.memory)
        run.memory = *event.memory;
    foldForTheTeam(run, event);
}

void fold(RunState &run, const FieldChange &event)
{
    run.field = event.field;
}

void fold(RunState &run, const PocketSwap &event)
{
    if (run.turn)
        run.turn->moves = event.move;
    if (Player *batter = run.player(event.batter))
        batter->bag.swapPocket();
}

void fold(RunState &run, const TrickUsed &event)
{
    run.strikes = event.strikes;
    run.bucket = event.bucket;
    run.runners = event.runners;
    run.outsLeft = event.outsLeft;
    run.memory.reprieves = event.reprieves;
    run.memory.mostOutsGone = event.mostOutsGone;
    if (run.turn)
        run.turn->moves = event.move;
    if (Player *batter = run.player(event.batter)) {
        foldKit(*batter, event.kit);
        addCapped(batter->coins, event.coins);
        if (event.thrown)
            removeOne(batter->thrown, event.trickId);
    }
}

void fold(RunState &run, const TrickThrown &event)
{
    Player *thrower = run.player(event.player);
    Player *batter = run.player(event.to);
    if (thrower && batter && std::ssize(batter->thrown) < maxTrickSlots
        && removeOne(thrower->hand.held, event.trickId))
        batter->thrown.push_back(event.trickId);
}

void fold(RunState &run, const TurnEnd &event)
{
    // An encore takes a turn's number, but the batting order goes on from before it.
    if (run.isInEncores()) {
        run.lastTurn.turn = event.turn;
        run.lastTurn.reason = event.reason;
    } else {
        run.lastTurn = event;
    }
    run.turn.reset();
    if (Player *batter = run.player(event.batter))
        batter->hand.expire(Duration::Turn);
    for (Player &player : run.players)
        player.call.lane.reset();
}

void fold(RunState &run, const CallShot &event)
{
    Player *player = run.player(event.player);
    if (player && event.section)
        player->section = event.section;
    else if (player)
        player->call.lane = event.lane;
}

void fold(RunState &run, const CallPaid &event)
{
    if (Player *player = run.player(event.player)) {
        addCapped(player->coins, event.coins);
        player->call = {.paid = true};
    }
}

void fold(RunState &run, const RoundEnd &event)
{
    run.current().score = event.teamScore;
    run.current().cleared = event.cleared;
    run.current().outsLeft = run.outsLeft = event.outsLeft;
    run.phase = event.cleared && !run.isLastInning() ? Phase::Shop : Phase::Over;
    run.current().dareWon = event.dareWon;
    if (run.phase == Phase::Shop && event.encore) {
        run.phase = Phase::Batting;
        run.runners = 0;
    }
    run.shop = {};
    run.field = {};
    run.memory = {};
    for (Player &player : run.players)
        player.hand.expire(Duration::Inning);
}

void fold(RunState &run, const ShopOpen &event)
{
    if (run.isInEncores() && !run.turn) {
        run.phase = Phase::Shop;
        run.field = {};
    }
    if (Player *player = run.player(event.player)) {
        player->pay = event.pay;
        player->coins = event.coins;
        player->stall = event.stall;
        foldKit(*player, event.kit);
    }
}

void fold(RunState &run, const ShopAction &event)
{
    if (Player *player = run.player(event.player))
        applyDeal(*player, event);
    if (Player *receiver = run.player(event.to))
        addCapped(receiver->coins, event.gift);
    dropStaleOffers(run);
}

void fold(RunState &run, const ReadyState &event)
{
    run.shop = event;
    if (run.phase == Phase::Shop && event.shopping.empty() && !run.isLastInning()) {
        run.phase = Phase::Map;
        run.inning += 1;
    }
}

} // namespace

void applyDeal(Player &player, const ShopAction &deal)
{
    player.coins = deal.coins;
    player.bat = deal.bat;
    player.items = deal.items;
    player.stall = deal.stall;
    foldKit(player, deal.kit);
}

void apply(RunState &run, const Event &event)
{
    if (run.phase != Phase::Over)
        std::visit([&run](const auto &each) { fold(run, each); }, event);
}

} // namespace hrd::game
