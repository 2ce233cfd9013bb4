#include "game/run/Moves.h"

#include "game/run/AtBat.h"
#include "game/run/Turns.h"

namespace hrd::game {

namespace {

bool isNextMove(const RunState &run, PlayerId sender, int number, int move)
{
    const Turn *turn = turnOf(run, sender, number);
    return turn && turn->isBetweenPitches() && !turn->start.encore && move == turn->moves + 1
           && move <= maxMovesPerTurn;
}

} // namespace

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const PocketSwap &command)
{
    if (!isNextMove(run, sender, command.turn, command.move) || !run.player(sender)->bag.upcoming())
        return Decision::refuse();
    return Decision::log(PocketSwap{sender, command.turn, command.move});
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const UseTrick &command)
{
    const Trick *trick = find(content.tricks, command.trickId);
    if (!trick || !isNextMove(run, sender, command.turn, command.move))
        return Decision::refuse();
    const Player &batter = *run.player(sender);
    AtBat atBat(content, run, batter);
    if (command.thrown ? std::ranges::count(batter.thrown, trick->id) == 0
                       : !atBat.loadout().discardTrick(trick->id))
        return Decision::refuse();
    if (const Refusal refusal = atBat.use(*trick); refusal != Refusal::None)
        return Decision::refuse(refusal);

    const Situation &now = atBat.now();
    return Decision::log(TrickUsed{.batter = sender,
                                   .turn = command.turn,
                                   .move = command.move,
                                   .trickId = trick->id,
                                   .thrown = command.thrown,
                                   .coins = atBat.loadout().coins() - batter.coins,
                                   .strikes = now.strikes,
                                   .bucket = now.bucket,
                                   .runners = now.runners,
                                   .outsLeft = now.outsLeft,
                                   .reprieves = now.memory.reprieves,
                                   .kit = atBat.loadout().changeFrom(batter),
                                   .mostOutsGone = now.memory.mostOutsGone});
}

Decision decide(const Content &content, const RunState &run, PlayerId sender,
                const TrickThrown &command)
{
    const Player *batter = run.player(run.batter());
    const Trick *trick = find(content.tricks, command.trickId);
    if (!batter || !trick || run.turn->start.turn != command.turn || run.turn->over
        || run.turn->start.encore || batter->seat.id == sender
        || std::ranges::count(run.player(sender)->hand.held, trick->id) == 0)
        return Decision::refuse();
    if (trick->use != TrickUse::Plate)
        return Decision::refuse(Refusal::NoEffect);
    if (std::ssize(batter->thrown) >= maxTrickSlots)
        return Decision::refuse(Refusal::HandFull);
    return Decision::log(TrickThrown{sender, command.turn, trick->id, batter->seat.id});
}

} // namespace hrd::game
