#include "tests/support/TestRun.h"

#include "game/physics/Field.h"
#include "game/run/CoopRules.h"
#include "game/run/ExtraInnings.h"
#include "game/run/Gloves.h"
#include "game/run/NewRun.h"
#include "game/run/RunKinds.h"
#include "net/codec/Encoding.h"

#include <stdexcept>

namespace hrd::test {

Command commandFor(const Content &content, const RunState &run, const Stroke &stroke)
{
    const Turn &turn = run.turn.value();
    if (stroke.take)
        return AtBatTake{turn.start.turn, turn.pitches};
    const Pitch &pitch = turn.pitch.value();
    const Millis held(stroke.slap ? 0 : stroke.heldMs);
    const double position = pitch.spot.x.value() - stroke.offset * batLengthFt / positionReachFt;
    return AtBatSwing{.turn = turn.start.turn,
                      .pitch = turn.pitches,
                      .input = {idealSwingAt(pitch) + Millis(stroke.timingMs), stroke.slap,
                                Thousandths::of(std::clamp(position, -1.0, 1.0)),
                                Thousandths::of(chargeAfter(content.tuning.swing, held)),
                                stroke.aim, held}};
}

TestRun::TestRun(Content cards, int players, const RunSetup &setup)
    : content(std::move(cards))
{
    Roster roster{.host = PlayerId(0)};
    for (int id = 0; id < players; ++id)
        roster.players.push_back({{"Player", content.batters.front().id}, PlayerId(id), id});
    RunSetup inAPark = setup;
    inAPark.parkId = findOrFirst(content.parks, setup.parkId).id;
    fold({roster, newRun(content, inAPark, roster.players)});
}

TestRun::TestRun(Content cards, const std::vector<Entrant> &entrants, Setup choices,
                 const RunSetup &drawn, std::string_view today)
    : content(std::move(cards))
{
    Roster roster{.host = PlayerId(0)};
    roster.players.reserve(entrants.size());
    for (int id = 0; const Entrant &entrant : entrants) {
        roster.players.push_back({entrant, PlayerId(id), id});
        roster.players.back().batterId = findOrFirst(content.batters, entrant.batterId).id;
        id += 1;
    }
    choices.parkId = findOrFirst(content.parks, choices.parkId).id;
    const RunSetup setup = setupFor(content, drawn, choices, roster.players, today);
    fold({roster, choices, newRun(content, setup, roster.players)});
}

void TestRun::fold(std::vector<Event> events)
{
    do {
        for (const Event &event : events) {
            const Entry entry{room.seq + 1, {}, event};
            if (const Decoded decoded = decode(encode(entry)); decoded.message != Message(entry))
                throw std::logic_error("An event does not survive the wire: " + decoded.problem);
            apply(room, entry);
            log.push_back(event);
            if (afterEach)
                afterEach();
        }
        events = CoopRules(content).followUp(run());
    } while (!events.empty());
}

Refusal TestRun::send(PlayerId sender, const Command &command)
{
    Decision decision = CoopRules(content).decide(run(), sender, command);
    fold(std::move(decision.events));
    return decision.refusal;
}

std::optional<std::pair<PlayerId, Command>> TestRun::nextStep()
{
    const RunState &now = run();
    const Turn &turn = now.turnOrNone();
    if (now.phase == Phase::Map)
        return {{now.nextUp(nobody), PlayBall{now.inning}}};
    if (now.phase == Phase::Intro)
        return {{now.reading.at(0), IntroDone()}};
    if (now.phase == Phase::Shop)
        return {{now.shop.shopping.at(0), ShopReady{now.inning}}};
    if (!now.turn && !now.catches.chances.empty())
        return {{now.catches.chances.front().player, Catch{now.catches.chances.front()}}};
    if (turn.over)
        return {{now.batter(), TurnEnd{.turn = turn.start.turn}}};
    if (now.turn && !turn.begun)
        return {{now.batter(), AtBatBegin{.turn = turn.start.turn}}};
    return std::nullopt;
}

void TestRun::stepUp()
{
    // A test may have changed the cards, and so the field.
    fold({});
    while (const auto step = nextStep()) {
        if (send(step->first, step->second) != Refusal::None)
            throw std::logic_error("The run does not get to its next pitch");
    }
}

Pitch TestRun::pitch()
{
    stepUp();
    const Turn &turn = run().turn.value();
    send(run().batter(),
         AtBatPitch{.turn = turn.start.turn, .pitch = turn.pitches + 1, .gloves = glovesOf(run())});
    return run().turn.value().pitch.value();
}

PlayFeed TestRun::bat(const Stroke &stroke)
{
    pitch();
    send(run().batter(), commandFor(content, run(), stroke));
    return last<PlayFeed>();
}

Refusal TestRun::swapPocket()
{
    stepUp();
    const Turn &turn = run().turn.value();
    return send(run().batter(), PocketSwap{.turn = turn.start.turn, .move = turn.moves + 1});
}

Refusal TestRun::useTrick(const std::string &id, bool thrown)
{
    stepUp();
    const Turn &turn = run().turn.value();
    return send(run().batter(), UseTrick{turn.start.turn, turn.moves + 1, id, thrown});
}

void TestRun::clearInning()
{
    if (!run().turn)
        stepUp();
    run().current().score = run().current().goal;
    fold({TurnEnd{.batter = run().batter(),
                  .turn = run().turnOrNone().start.turn,
                  .reason = TurnReason::Goal}});
}

void TestRun::clearThrough(int inning)
{
    while (room.liveRun() && (run().inning < inning || run().phase != Phase::Shop)) {
        if (const auto step = nextStep())
            send(step->first, step->second);
        else if (run().isInEncores())
            bat(strokes::take);
        else
            clearInning();
    }
}

void TestRun::closeShop()
{
    while (run().phase == Phase::Shop)
        send(run().shop.shopping.at(0), ShopReady{run().inning});
}

void TestRun::lose()
{
    while (room.liveRun()) {
        if (const auto step = nextStep())
            send(step->first, step->second);
        else
            bat(strokes::miss);
    }
}

void TestRun::playOn()
{
    for (const Seat &seat : std::vector(room.roster.players))
        fold({PlayOn{seat.id}});
    fold(startExtraInnings(content, run(), room.roster.players));
}

Refusal TestRun::deal(Deal action, const std::string &id, std::optional<int> place)
{
    return send(
        PlayerId(0),
        ShopRequest{.inning = run().inning, .action = action, .itemId = id, .place = place});
}

} // namespace hrd::test
