#include "game/run/RunState.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// Keeps a sum inside what a message can carry, however long a practice goes on.
void addUp(int &total, int amount)
{
    total = int(std::min<std::int64_t>(std::int64_t(total) + amount, 2'000'000'000));
}

// The room's own events leave the run alone.
void fold(RunState & /*run*/, const auto & /*event*/) {}

void fold(RunState &run, const Roster &event)
{
    for (const Seat &seat : event.players) {
        if (Player *player = run.player(seat.id))
            player->seat.assist = seat.assist;
    }
}

void fold(RunState &run, const Presence &event)
{
    if (Player *player = run.player(event.player))
        player->seat.presence = event.state;
    if (run.timeCaller == event.player && event.state != PresenceState::Here)
        run.timeCaller = nobody;
    // A batter who comes back begins again, and a pitch that was cut off does not count.
    if (run.turn && run.batter() == event.player) {
        run.turn->begun = false;
        run.turn->pitch.reset();
    }
}

void fold(RunState &run, const PlayerJoins &event)
{
    run.players.push_back(event.player);
}

void fold(RunState &run, const RoundStart &event)
{
    run.phase = event.intro ? Phase::Intro : Phase::Batting;
    run.inning = event.inning;
    run.pool = run.outsLeft = event.pool;
    run.strikes = run.bucket = run.runners = run.inningHomeRuns = 0;
    run.reading = event.intro ? run.playersIn() : std::vector<PlayerId>();
    for (Player &player : run.players) {
        player.extraOutsSpent = 0;
        player.call = {};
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
    run.turn = Turn{.start = event, .inheritedRunners = run.runners};
    run.strikes = event.strikes;
    run.bucket = event.bucket;
    run.assisted = run.assisted || event.assist;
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
    }
}

void fold(RunState &run, const AtBatResult &event)
{
    if (Player *batter = run.player(run.batter())) {
        batter->box.swings += 1;
        batter->box.perfects += int(event.zone == Zone::Perfect);
    }
}

void foldIntoTurn(Turn &turn, const PlayFeed &play)
{
    turn.pitch.reset();
    addUp(turn.scoreGained, play.points);
    if (play.outcome == Outcome::HomeRun) {
        turn.homeRuns += 1;
        turn.streak += 1;
        turn.longestFt = std::max(turn.longestFt, play.distanceFt);
        turn.inheritedRunners = 0;
    } else if (play.outcome != Outcome::Single) {
        turn.streak = 0;
    }
    turn.secondLifeSpent = turn.secondLifeSpent || play.secondLife;
    turn.over = play.turnOver;
}

void foldIntoBatter(Player &batter, const PlayFeed &play)
{
    addUp(batter.coins, play.coins);
    addUp(batter.box.points, play.points);
    batter.extraOutsSpent += int(play.secondLife);
    batter.box.outs += int(play.out);
    batter.box.singles += int(play.outcome == Outcome::Single);
    if (play.outcome == Outcome::HomeRun) {
        batter.box.homeRuns += 1;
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
    if (held.id == change.itemId)
        held.stacks = change.stacks;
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

void fold(RunState &run, const PlayFeed &event)
{
    run.strikes = event.strikes;
    run.bucket = event.bucket;
    run.runners = event.runners;
    run.outsLeft = event.outsLeft;
    run.current().score = event.teamScore;
    run.inningHomeRuns += int(event.outcome == Outcome::HomeRun);
    if (run.turn)
        foldIntoTurn(*run.turn, event);
    if (Player *batter = run.player(event.batter))
        foldIntoBatter(*batter, event);
    for (const StackChange &change : event.stacks)
        foldStacks(run, change);
    if (!isStrike(event.verdict))
        foldFairBall(run, event);
}

void fold(RunState &run, const TurnEnd &event)
{
    run.turn.reset();
    run.lastTurn = event;
    for (Player &player : run.players)
        player.call.lane.reset();
}

void fold(RunState &run, const CallShot &event)
{
    if (Player *player = run.player(event.player))
        player->call.lane = event.lane;
}

void fold(RunState &run, const CallPaid &event)
{
    if (Player *player = run.player(event.player)) {
        addUp(player->coins, event.coins);
        player->call = {.paid = true};
    }
}

void fold(RunState &run, const RoundEnd &event)
{
    run.current().score = event.teamScore;
    run.current().cleared = event.cleared;
    run.current().outsLeft = run.outsLeft = event.outsLeft;
    run.phase = event.cleared && run.inning < inningsPerRun ? Phase::Shop : Phase::Over;
    run.shop = {};
}

void fold(RunState &run, const ShopOpen &event)
{
    if (Player *player = run.player(event.player)) {
        player->pay = event.pay;
        player->coins = event.coins;
        player->stall = event.stall;
    }
}

void fold(RunState &run, const ShopAction &event)
{
    if (Player *player = run.player(event.player)) {
        player->coins = event.coins;
        player->bat = event.bat;
        player->items = event.items;
        player->stall = event.stall;
    }
    if (Player *receiver = run.player(event.to))
        addUp(receiver->coins, event.gift);
}

void fold(RunState &run, const ReadyState &event)
{
    run.shop = event;
    if (run.phase == Phase::Shop && event.shopping.empty() && run.inning < inningsPerRun) {
        run.phase = Phase::Map;
        run.inning += 1;
    }
}

void fold(RunState &run, const TimeCall &event)
{
    run.timeCaller = event.called ? event.player : nobody;
}

} // namespace

void apply(RunState &run, const Event &event)
{
    if (run.phase != Phase::Over)
        std::visit([&run](const auto &each) { fold(run, each); }, event);
}

} // namespace hrd::game
