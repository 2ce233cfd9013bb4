#include "tests/support/RandomPlay.h"

#include "game/run/Gloves.h"

namespace hrd::test {

namespace {

/// An empty element if there is none.
template <typename T>
T anyOf(const std::vector<T> &list, Random &random)
{
    return list.empty() ? T() : list[std::size_t(random.below(int(list.size())))];
}

Command randomTableDeal(const RunState &run, const Player &player, Random &random)
{
    const Table &table = run.table;
    if (const SwapOffer *offer = table.offerTo(player.seat.id); offer && random.chance(0.7))
        return SwapAnswer{*offer, random.chance(0.7)};
    if (!table.works.empty() && random.chance(0.6)) {
        const Offer work = random.chance(0.7) ? table.works.front() : anyOf(table.works, random);
        return Pledge{.inning = run.inning, .workId = work.itemId, .coins = random.below(9)};
    }
    const Player *other = run.player(anyOf(run.playersIn(), random));
    if (!other || random.chance(0.1))
        return SwapOffer{run.inning};
    return SwapOffer{.inning = run.inning,
                     .to = other->seat.id,
                     .give = anyOf(player.items, random).id,
                     .take = anyOf(other->items, random).id};
}

Command randomMapChoice(const RunState &run, Random &random)
{
    const std::string dareId = random.chance(0.8) ? anyOf(run.current().dares, random) : "";
    if (random.chance(0.4))
        return DareVote{.inning = run.inning, .dareId = dareId};
    if (random.chance(0.5))
        return PlayBall{run.inning, dareId};
    OrderChange change{run.inning, run.battingOrder()};
    random.shuffle(change.order);
    return change;
}

} // namespace

Command randomTeamCommand(const RunState &run, const Player &player, Random &random)
{
    if (run.phase == Phase::Shop)
        return randomTableDeal(run, player, random);
    if (run.phase == Phase::Map)
        return randomMapChoice(run, random);
    const std::vector<CatchChance> &chances = run.catches.chances;
    if (const auto chance = std::ranges::find(chances, player.seat.id, &CatchChance::player);
        chance != chances.end())
        return Catch{*chance, Millis(random.below(500) - 250)};
    // Most home runs go near centre field.
    return CallShot{.section =
                        random.chance(0.7) ? 3 + random.below(3) : random.below(sectionCount)};
}

ShopRequest randomDeal(const RunState &run, const Player &player, Random &random)
{
    ShopRequest request{.inning = run.inning, .action = Deal(random.below(int(Deal::Use) + 1))};
    if (random.chance(0.8))
        request.place = random.below(random.chance(0.7) ? 3 : maxBagSize);
    switch (request.action) {
    case Deal::Buy:
        request.itemId = anyOf(player.stall.offers, random).itemId;
        break;
    case Deal::Sell:
    case Deal::Move:
        request.itemId =
            random.chance(0.7) ? anyOf(player.items, random).id : anyOf(player.hand.held, random);
        break;
    case Deal::Reroll:
    case Deal::Give:
        request.to = anyOf(run.playersIn(), random);
        request.gift = random.below(3);
        break;
    case Deal::Pick:
        request.itemId = anyOf(player.stall.picks, random);
        break;
    case Deal::Reward:
        request.itemId = anyOf(player.stall.rewards, random);
        break;
    case Deal::Use:
        request.itemId = anyOf(player.hand.held, random);
        break;
    }
    return request;
}

Stroke randomStroke(Random &random)
{
    const double error = random.chance(0.6) ? 0.3 : 1;
    return {.timingMs = int(error * random.between(-95, 95)),
            .offset = error * random.between(-0.35, 0.35),
            .slap = random.chance(0.15),
            .aim = Aim(random.below(3)),
            .heldMs = random.chance(0.8) ? 900 : random.below(60'000),
            .take = random.chance(0.1)};
}

void giveRandomBuild(const Content &content, Player &player, Random &random)
{
    for (int draws = random.below(12); draws > 0; --draws) {
        const Item item = anyOf(content.items, random);
        const OwnedItem owned{.id = item.id,
                              .sellPrice = random.below(5),
                              .stacks = random.below(4),
                              .engraved = random.chance(0.1)};
        if (item.kind == ItemKind::Bat)
            player.bat = owned;
        else if (std::ssize(player.items) < maxItemSlots
                 && std::ranges::count(player.items, item.id, &OwnedItem::id) == 0)
            player.items.push_back(owned);
    }
    for (OwnedBall &ball : player.bag.balls)
        ball.id = random.chance(0.6) ? anyOf(content.bagBalls, random).id : "";
    while (!content.tricks.empty() && std::ssize(player.hand.held) < maxTrickSlots
           && random.chance(0.8))
        player.hand.held.push_back(anyOf(content.tricks, random).id);
    player.coins = random.below(40);
}

std::pair<PlayerId, Command> randomCommand(TestRun &test, Random &random)
{
    const RunState &run = test.run();
    const Player &anyone = *run.player(anyOf(run.playersIn(), random));
    if (random.chance(run.phase == Phase::Map ? 0.8 : run.phase == Phase::Shop ? 0.3 : 0.08))
        return {anyone.seat.id, randomTeamCommand(run, anyone, random)};
    if (run.phase == Phase::Shop && random.chance(0.85))
        return {anyone.seat.id, randomDeal(run, anyone, random)};
    if (auto step = test.nextStep())
        return *step;

    const Turn &turn = run.turn.value();
    const int number = turn.start.turn;
    const Player &batter = *run.player(run.batter());
    if (random.chance(0.05))
        return {anyone.seat.id,
                TrickThrown{.turn = number, .trickId = anyOf(anyone.hand.held, random)}};
    if (turn.pitch)
        return {run.batter(), commandFor(test.content, run, randomStroke(random))};
    if (random.chance(0.15))
        return {run.batter(), PocketSwap{.turn = number, .move = turn.moves + 1}};
    if (random.chance(0.2)) {
        const bool thrown = random.chance(0.5);
        return {run.batter(),
                UseTrick{number, turn.moves + 1,
                         anyOf(thrown ? batter.thrown : batter.hand.held, random), thrown}};
    }
    return {run.batter(),
            AtBatPitch{.turn = number, .pitch = turn.pitches + 1, .gloves = glovesOf(run)}};
}

} // namespace hrd::test
