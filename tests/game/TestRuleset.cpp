#include "game/run/Rewards.h"
#include "game/run/Shop.h"
#include "tests/game/RoomFold.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// A run follows the Ruleset that it carries, whatever its mode.
class TestRuleset : public QObject
{
    Q_OBJECT

    static void clearInning(RoomFold &fold)
    {
        fold.run().current().score = fold.run().current().goal;
        QVERIFY(fold.send(0, PlayBall{fold.run().inning}));
    }

private slots:
    void aNewRunCarriesTheRulesOfItsMode()
    {
        for (const Mode mode : {Mode::Coop, Mode::Solo, Mode::Practice})
            QVERIFY(newRun(testContent(), {.mode = mode}, {}).setup.ruleset == rulesetFor(mode));
    }

    void aSaveWithNoRulesetGetsThatOfItsMode()
    {
        QVERIFY(RunSetup{.mode = Mode::Solo}.rules().soloRecords);
        QVERIFY(RunSetup{.mode = Mode::Coop}.rules().multiplayer);
    }

    void aRunKnowsItsOwnLength()
    {
        RoomFold fold(1, {.ruleset = Ruleset{.innings = 2, .intro = false}});
        QCOMPARE(fold.run().inningCount(), 2);

        clearInning(fold);
        QCOMPARE(std::tuple(fold.run().phase, fold.run().won()), std::tuple(Phase::Shop, false));
        QVERIFY(fold.send(0, ShopReady{1}));
        clearInning(fold);
        QCOMPARE(std::tuple(fold.run().phase, fold.run().won()), std::tuple(Phase::Over, true));
    }

    void anInningPastTheEndIsIgnored()
    {
        RoomFold fold(1, {.ruleset = Ruleset{.innings = 2}});
        const RunState before = fold.run();
        fold.log({RoundStart{.inning = 3, .pool = 8}});
        QVERIFY(fold.run() == before);
    }

    void anUnpaidRunLeavesTheProfileAlone()
    {
        for (const bool paid : {true, false}) {
            RoomFold fold(1, {.ruleset = Ruleset{.innings = 1, .intro = false, .paid = paid}});
            clearInning(fold);
            Profile profile;
            QCOMPARE(payOut(testContent(), profile, fold.run(), PlayerId(0)).has_value(), paid);
            QCOMPARE(profile != Profile(), paid);
        }
    }

    void teamItemsCanBeLeftOutOfATeamsShops()
    {
        for (const bool teamItems : {true, false}) {
            bool offered = false;
            for (Seed seed = 0; seed < 100; ++seed) {
                RoomFold fold(2, {.seed = seed, .ruleset = Ruleset{.teamItems = teamItems}});
                const Stall stall =
                    openShop(testContent(), fold.run(), fold.run().players[0]).stall;
                offered =
                    offered || std::ranges::count(stall.offers, "megaphone", &Offer::itemId) > 0;
            }
            QCOMPARE(offered, teamItems);
        }
    }

    void practiceNeedsNoPlayBall()
    {
        QCOMPARE(RoomFold(1, {.mode = Mode::Practice}).run().phase, Phase::Batting);
        QCOMPARE(RoomFold(1, {.mode = Mode::Solo}).run().phase, Phase::Map);
    }

    void onlyTheHostPressesPlayBallUntilTheyRunOutOfTime()
    {
        RoomFold fold(2);
        QVERIFY(!fold.send(1, PlayBall{1}));
        fold.log({Waiting{WaitKind::Anyone}});
        QVERIFY(fold.send(1, PlayBall{1}));
    }
};

HRD_SUITE(TestRuleset)
#include "TestRuleset.moc"
