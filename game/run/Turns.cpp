#include "game/run/Turns.h"

#include "game/run/AtBat.h"
#include "game/run/Play.h"
#include "game/run/Shop.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int coinsForACall = 1;
constexpr int maxPool = 30;

/// The turn in progress, if it is the sender's and the one that they name.
const Turn *turnOf(const RunState &run, PlayerId sender, int number)
{
    return run.turn && run.batter() == sender && run.turn->start.turn == number ? &*run.turn
                                                                                : nullptr;
}

/// The pitch in flight, if it is the sender's and the one that they name.
const Pitch *pitchOf(const RunState &run, PlayerId sender, int number, int pitch)
{
    const Turn *turn = turnOf(run, sender, number);
    return turn && turn->pitch && turn->pitches == pitch ? &*turn->pitch : nullptr;
}

TurnEnd sumOf(const Turn &turn, TurnReason unlessOver)
{
    return {turn.start.batter, turn.start.turn, turn.scoreGained,
            turn.homeRuns,     turn.longestFt,  turn.over.value_or(unlessOver)};
}

TurnStart turnFor(const Content &content, const RunState &run, const Player &batter)
{
    const AtBat atBat(content, run, batter);
    const TurnAllowance allowance = atBat.allowance();
    return {.batter = batter.seat.id,
            .turn = capped(run.lastTurn.turn + 1),
            .teamScore = run.current().score,
            .outsLeft = run.outsLeft,
            .pool = run.pool,
            // A turn that ended without an out passes its count to the next batter.
            .strikes = run.strikes,
            .bucket = run.bucket > 0 ? run.bucket : allowance.bucket,
            .outs = allowance.extraOuts > batter.extraOutsSpent ? 2 : 1,
            .assist = batter.seat.assist,
            .lineup = run.playersIn(),
            .streak = run.memory.passedStreak,
            .bag = atBat.loadout().changeFrom(batter).bag};
}

std::vector<Event> endInning(const Content &content, const RunState &run, bool cleared)
{
    std::vector<Event> events{RoundEnd{run.inning, cleared, run.current().score, run.outsLeft}};
    if (cleared && !run.isLastInning()) {
        for (const Player &player : run.players) {
            if (player.seat.presence != PresenceState::Left)
                events.emplace_back(openShop(content, run, player));
        }
    }
    return events;
}

} // namespace

int poolAddedBy(const Loadout &loadout, PlayerId owner)
{
    double outs = 0;
    const auto add = [&](InningEffect effect, double amount, const ActivePerk &active) {
        switch (effect) {
        case InningEffect::Pool:
            outs += active.owner == owner ? amount : 0;
            break;
        }
    };
    loadout.perks().applyEach<InningEffect>(Trigger::Inning, loadout.facts(), add);
    return wholeAmount(outs);
}

int poolFor(const Content &content, const RunState &run)
{
    int pool = content.tuning.pool;
    for (const PlayerId id : run.playersIn()) {
        // The pool is shared, so each perk counts once: the park's and the pitcher's too.
        const Loadout loadout(content, run, *run.player(id), Setting::Plate);
        pool += poolAddedBy(loadout, id)
                + (id == run.nextUp(nobody) ? poolAddedBy(loadout, nobody) : 0);
    }
    return std::clamp(pool, 1, maxPool);
}

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const AtBatBegin &command)
{
    const Turn *turn = turnOf(run, sender, command.turn);
    if (!turn || turn->begun || turn->over)
        return Decision::refuse();
    const bool opensTheRun = command.turn == 1 && turn->pitches == 0 && run.rules().intro;
    return Decision::log(AtBatBegin{sender, command.turn, run.player(sender)->bat.id,
                                    turn->hasSecondLife() ? 2 : 1, command.walkUp && opensTheRun});
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const AtBatPitch &command)
{
    const Turn *turn = turnOf(run, sender, command.turn);
    if (!turn || !turn->begun || turn->over || turn->pitch || command.pitch != turn->pitches + 1)
        return Decision::refuse();
    return Decision::log(AtBatPitch{sender, command.turn, command.pitch,
                                    nextPitch(content, run, *run.player(sender))});
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const AtBatSwing &command)
{
    const Pitch *pitch = pitchOf(run, sender, command.turn, command.pitch);
    return pitch ? judgeSwing(content, run, *run.player(sender), *pitch, command.input)
                 : Decision::refuse();
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const AtBatTake &command)
{
    const Pitch *pitch = pitchOf(run, sender, command.turn, command.pitch);
    return pitch ? judgeTake(content, run, *run.player(sender), *pitch) : Decision::refuse();
}

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const TurnEnd &command)
{
    const Turn *turn = turnOf(run, sender, command.turn);
    return turn && turn->over ? Decision::log(sumOf(*turn, TurnReason::Out)) : Decision::refuse();
}

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const CallShot &command)
{
    const ShotCall &call = run.player(sender)->call;
    if (!run.turn || run.turn->start.turn != command.turn || run.turn->pitch || run.turn->over
        || run.batter() == sender || call.paid || call.lane == command.lane)
        return Decision::refuse();
    return Decision::log(CallShot{sender, command.turn, command.lane});
}

std::vector<Event> followUpBatting(const Content &content, const RunState &run)
{
    for (const Player &player : run.players) {
        if (player.call.won)
            return {CallPaid{player.seat.id, coinsForACall}};
    }
    if (run.turn) {
        const Player *batter = run.player(run.batter());
        // A batter who comes back to TURN OVER has nothing left to play.
        const bool stillBatting =
            batter && batter->seat.isIn() && (run.turn->begun || !run.turn->over);
        if (stillBatting) {
            const std::optional<FieldChange> change = nextField(content, run);
            return change ? std::vector<Event>{*change} : std::vector<Event>();
        }
        return {sumOf(*run.turn, batter && batter->seat.presence == PresenceState::Away
                                     ? TurnReason::Away
                                     : TurnReason::Left)};
    }
    const bool cleared = run.current().score >= run.current().goal && !run.rules().endless;
    if (cleared || run.outsLeft == 0)
        return endInning(content, run, cleared);
    if (const Player *next = run.player(run.nextUp(run.lastTurn.batter)))
        return {turnFor(content, run, *next)};
    return {};
}

} // namespace hrd::game
