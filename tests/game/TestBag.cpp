#include "game/run/Bags.h"
#include "game/run/Moves.h"
#include "tests/game/Sandbox.h"
#include "tests/harness/Harness.h"

#include <set>

using namespace hrd::test;

/// Dealing the bag, the pocket, and balls that break or come back.
class TestBag : public QObject
{
    Q_OBJECT

    static std::vector<int> dealt(Seed seed, int owner, int pitches)
    {
        Bag bag = newBag(Sandbox::bareContent(), seed, PlayerId(owner));
        std::vector<int> places;
        for (; pitches > 0 && bag.upcoming(Bag::shown); --pitches) {
            places.push_back(bag.upcoming().value());
            spendBall(bag, seed, PlayerId(owner));
        }
        return places;
    }

private slots:
    void everyBallButThePocketsComesOnceBeforeAnyComesAgain()
    {
        const std::vector<int> places = dealt(1, 0, 70);
        QCOMPARE(places.size(), 70U);
        std::set<std::vector<int>> rounds;
        for (auto round = places.begin(); round != places.end(); round += 7) {
            QCOMPARE(std::set(round, round + 7), (std::set{1, 2, 3, 4, 5, 6, 7}));
            rounds.emplace(round, round + 7);
        }
        QCOMPARE(rounds.size(), 10U);
    }

    void theOrderComesFromTheSeedAndThePlayer()
    {
        QCOMPARE(dealt(1, 0, 14), dealt(1, 0, 14));
        QVERIFY(dealt(1, 0, 14) != dealt(2, 0, 14));
        QVERIFY(dealt(1, 0, 14) != dealt(1, 1, 14));
    }

    void theBallsThatAreShownAreThoseThatCome()
    {
        Sandbox box;
        box.player().bag.at(box.player().bag.upcoming(2).value()).id = "marble";
        for (const char *id : {"", "", "marble", ""}) {
            QCOMPARE(box.pitch().bagBall, id);
            box.bat();
        }
    }

    void contentWithNoBallsHasNoBag()
    {
        TestRun test(testContent());
        QCOMPARE(test.bat().kit, KitChange());
        QCOMPARE(test.player().bag, Bag());
        QCOMPARE(test.swapPocket(), Refusal::Stale);
    }

    void aSwapExchangesTheNextBallWithThePocket()
    {
        Sandbox box;
        box.fillBag("gold", {onHomeRun(Effect::AddMult, 1),
                             {.effect = Effect::AddMult, .amount = 10, .reach = Reach::Pocket}});
        box.player().bag.at(Bag::pocket) = {};
        QCOMPARE(box.multOf(), 2.0);
        QCOMPARE(box.swapPocket(), Refusal::None);
        QCOMPARE(box.multOf(), 11.0);
        QCOMPARE(box.multOf(), 12.0);
    }

    void onlyTheBatterSwapsBetweenPitchesAndEachSwapHappensOnce()
    {
        Sandbox box(2);
        box.stepUp();
        const PocketSwap swap{.turn = 1, .move = 1};
        QCOMPARE(box.send(PlayerId(1), swap), Refusal::Stale);
        QCOMPARE(box.send(PlayerId(0), PocketSwap{.turn = 2, .move = 1}), Refusal::Stale);
        QCOMPARE(box.send(PlayerId(0), swap), Refusal::None);
        QCOMPARE(box.send(PlayerId(0), swap), Refusal::Stale);
        box.pitch();
        QCOMPARE(box.swapPocket(), Refusal::Stale);
    }

    void aTurnHasOnlySoManySwaps()
    {
        Sandbox box;
        int swaps = 0;
        while (swaps <= maxMovesPerTurn && box.swapPocket() == Refusal::None)
            swaps += 1;
        QCOMPARE(swaps, maxMovesPerTurn);
    }

    void whenEveryBallHasBrokenPlainOnesTakeTheirPlace()
    {
        Sandbox box;
        box.hold("dustpan", {perkOn(Trigger::Break, Effect::Coins, 1)});
        box.fillBag("glass", {onHomeRun(Effect::TimesMult, 3), onHomeRun(Effect::BreakBall),
                              perkOn(Trigger::Gone, Effect::Coins, 10)});
        box.hold("hammer", {onHomeRun(Effect::BreakBall)});
        for (int pitch = 0; pitch < 7; ++pitch)
            QCOMPARE(box.multOf(), 3.0);
        box.swapPocket();
        QCOMPARE(box.multOf(), 3.0);
        QCOMPARE(box.last<PlayFeed>().kit.lost, Ids{"glass"});

        for (int pitch = 0; pitch < 8; ++pitch)
            QCOMPARE(box.multOf(), 1.0);
        QCOMPARE(std::ranges::count(box.player().bag.balls, "", &OwnedBall::id), 8);
        QCOMPARE(box.player().bag.broken, 8);
        QCOMPARE(box.player().coins, 4 + 8 * 11);
    }

    void eachBallHasItsOwnCounterAndItsUsesComeBackEachInning()
    {
        Sandbox box;
        box.fillBag("yarn", {{.effect = Effect::Stack, .amount = 1, .limit = 2},
                             onHomeRun(Effect::ReturnBall)});
        const int place = box.player().bag.upcoming().value();
        for (int pitch = 0; pitch < 3; ++pitch)
            box.bat();
        QCOMPARE(box.player().bag.at(place), (OwnedBall{"yarn", 2, 2}));
        QCOMPARE(std::ranges::count(box.player().bag.balls, 0, &OwnedBall::stacks), 7);

        box.clearInning();
        box.bat();
        QCOMPARE(box.player().bag.at(place), (OwnedBall{"yarn", 3, 1}));
    }

    void aNewBallReplacesAPlainOneUnlessItsOwnerSays()
    {
        Sandbox box;
        box.clearInning();
        const auto buy = [&](std::optional<int> place) {
            box.player().coins = 1;
            box.player().stall.offers = {{"marble", 1}};
            return box.deal(Deal::Buy, "marble", place);
        };
        QCOMPARE(buy(8), Refusal::NeedsPlace);
        for (int ball = 0; ball < 7; ++ball)
            QCOMPARE(buy({}), Refusal::None);
        QCOMPARE(box.player().bag.at(Bag::pocket).id, "");
        QCOMPARE(buy({}), Refusal::None);
        QCOMPARE(buy({}), Refusal::NeedsPlace);
        box.player().bag.at(3).stacks = 9;
        QCOMPARE(buy(3), Refusal::None);
        QCOMPARE(box.player().bag.at(3), OwnedBall{"marble"});
    }
};

HRD_SUITE(TestBag)
#include "TestBag.moc"
