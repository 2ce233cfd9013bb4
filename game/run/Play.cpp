#include "game/run/Play.h"

#include "game/run/AtBat.h"
#include "game/run/Encore.h"
#include "game/run/Feats.h"
#include "game/run/Pitching.h"
#include "game/run/Streams.h"
#include "game/run/Tally.h"

namespace hrd::game {

namespace {

/// Adds what the play has changed besides the count, and the deeds that it is.
PlayFeed completed(PlayFeed play, const AtBat &atBat, const Content &content, const RunState &run,
                   const Player &batter)
{
    if (run.isInEncores())
        return encorePlay(content, run, play);
    play.stacks = atBat.loadout().counters();
    play.kit = atBat.loadout().changeFrom(batter);
    if (atBat.now().memory != run.memory)
        play.memory = atBat.now().memory;
    const Happening happening{run, batter.seat, atBat.factsOfPlay(), occasionOf(play.outcome),
                              atBat.now().memory.lastBall};
    const Dare *dare = find(content.dares, run.current().dareId);
    play.dare = dare && isDeed(dare->deed, happening);
    play.feats = featsOf(content, happening);
    play.best = play.points > (run.bestPlay ? run.bestPlay->points : 0);
    return play;
}

bool isKnownBeforeThePitch(const Perk &perk)
{
    const auto isKnown = [](Fact fact) {
        return fact < Fact::SpecialBall || (fact >= Fact::BagBall && fact <= Fact::Switched);
    };
    return (!perk.per || isKnown(*perk.per))
           && std::ranges::all_of(perk.when, isKnown, &Condition::fact);
}

} // namespace

Pitch nextPitch(const Content &content, const RunState &run, const Player &batter)
{
    const Turn &turn = run.turnOrNone();
    Pitch pitch =
        drawPitch(content, run.setup, findOrFirst(content.pitchers, run.current().pitcherId),
                  streams::pitch(run.setup.seed, run.inning, turn.start.turn, turn.pitches + 1));
    if (run.isInEncores()) {
        pitch.effect.clear();
        pitch.bossEffect.clear();
        pitch.decoys.clear();
    }
    AtBat(content, run, batter).fit(pitch);
    return pitch;
}

Decision judgeSwing(const Content &content, const RunState &run, const Player &batter,
                    const Pitch &pitch, const Swing &input)
{
    const Turn &turn = run.turnOrNone();
    AtBat atBat(content, run, batter);
    atBat.face(pitch);
    Swung swung = atBat.swing(pitch, input);
    return Decision::log(
        AtBatSwing{batter.seat.id, turn.start.turn, turn.pitches, input, swung.contact.timing},
        std::move(swung.result), completed(std::move(swung.play), atBat, content, run, batter));
}

Decision judgeTake(const Content &content, const RunState &run, const Player &batter,
                   const Pitch &pitch)
{
    AtBat atBat(content, run, batter);
    atBat.face(pitch);
    return Decision::log(completed(atBat.take(), atBat, content, run, batter));
}

std::optional<FieldChange> nextField(const Content &content, const RunState &run)
{
    const Player *batter = run.player(run.batter());
    if (!batter || !run.turnOrNone().isBetweenPitches())
        return std::nullopt;
    AtBat atBat(content, run, *batter);
    const FieldState &field = atBat.setField();
    return field == run.field ? std::nullopt : std::optional(FieldChange{field});
}

StandingMult standingMult(const Content &content, const RunState &run, const Player &batter)
{
    AtBat atBat(content, run, batter);
    atBat.face({});
    std::vector<Firing> firings;
    atBat.loadout().collect(Trigger::HomeRun, firings);
    std::erase_if(firings,
                  [](const Firing &firing) { return !isKnownBeforeThePitch(*firing.active.perk); });
    const AtBatResult anyHomeRun;
    const Grounds grounds = atBat.grounds();
    const std::optional<int> next = batter.bag.upcoming();
    const HomeRun homeRun{anyHomeRun,
                          grounds,
                          nullptr,
                          run.runners,
                          int(batter.items.size()),
                          next && batter.bag.at(*next).caught};
    return {countHomeRun(content.tuning, homeRun, firings, nullptr).mult.value(),
            runnerFactor(content.tuning, homeRun, firings)};
}

} // namespace hrd::game
