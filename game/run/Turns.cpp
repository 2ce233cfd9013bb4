#include "game/run/Turns.h"

#include "game/run/AtBat.h"
#include "game/run/Dares.h"
#include "game/run/Encore.h"
#include "game/run/Feats.h"
#include "game/run/Gloves.h"
#include "game/run/Play.h"
#include "game/run/Shop.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int coinsForACall = 1;
constexpr int maxPool = 30;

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
    const bool goesOn = cleared && !run.isLastInning();
    const RoundEnd end{.inning = run.inning,
                       .cleared = cleared,
                       .teamScore = run.current().score,
                       .outsLeft = run.outsLeft,
                       .dareWon = cleared && isDareMet(content, run.current()),
                       .encore = goesOn && nextEncore(content, run)};
    // Feats come first, since a run that is over folds nothing more.
    std::vector<Event> events;
    for (const Player &player : run.players) {
        if (!cleared || player.seat.presence == PresenceState::Left)
            continue;
        addFeatProgress(events, content, run, player, Occasion::Cleared);
        if (end.dareWon)
            addFeatProgress(events, content, run, player, Occasion::Dare);
        if (run.inning == run.rules().innings)
            addFeatProgress(events, content, run, player, Occasion::Won);
    }
    events.emplace_back(end);
    if (goesOn && !end.encore)
        std::ranges::move(openShops(content, run), std::back_inserter(events));
    return events;
}

} // namespace

const Turn *turnOf(const RunState &run, PlayerId sender, int number)
{
    return run.turn && run.batter() == sender && run.turn->start.turn == number ? &*run.turn
                                                                                : nullptr;
}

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
    int pool = content.tuning.forTeamOf(int(run.playersIn().size())).pool;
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
                                    nextPitch(content, run, *run.player(sender)),
                                    possibleGloves(run, command.gloves)});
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
    // A catch changes its player's bag, so the next turn waits for it. The room sets the limit.
    if (!run.catches.chances.empty())
        return {};
    if (run.isInEncores()) {
        const std::optional<TurnStart> encore = nextEncore(content, run);
        return encore ? std::vector<Event>{*encore} : openShops(content, run);
    }
    const bool cleared = run.current().score >= run.current().goal && !run.rules().endless;
    if (cleared || run.outsLeft == 0)
        return endInning(content, run, cleared);
    if (const Player *next = run.player(run.nextUp(run.lastTurn.batter)))
        return {turnFor(content, run, *next)};
    return {};
}

} // namespace hrd::game
