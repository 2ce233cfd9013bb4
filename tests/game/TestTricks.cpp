#include "game/run/AtBat.h"
#include "tests/game/Sandbox.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Using and throwing tricks.
class TestTricks : public QObject
{
    Q_OBJECT

    static Perk onUse(Effect effect, double amount = 1, Which of = Which::Self)
    {
        return perkOn(Trigger::Use, effect, amount, of);
    }

private slots:
    void aTrickIsUsedOnce()
    {
        Sandbox box;
        box.holdTrick("refill", {onUse(Effect::Balls, 5)});
        box.player().hand.held.emplace_back("refill");
        QCOMPARE(box.useTrick("refill"), Refusal::None);
        QCOMPARE(box.send(PlayerId(0), UseTrick{1, 1, "refill"}), Refusal::Stale);
        QCOMPARE(box.useTrick("refill", true), Refusal::Stale);
        QCOMPARE(box.useTrick("refill"), Refusal::None);
        QCOMPARE(box.useTrick("refill"), Refusal::Stale);
        QCOMPARE(box.run().bucket, 18);
    }

    void aTrickLastsAsLongAsItSays_data()
    {
        QTest::addColumn<int>("lasts");
        QTest::addColumn<int>("plays");
        QTest::newRow("pitch") << int(Duration::Pitch) << 1;
        QTest::newRow("home run") << int(Duration::HomeRun) << 2;
        QTest::newRow("turn") << int(Duration::Turn) << 3;
        QTest::newRow("inning") << int(Duration::Inning) << 4;
    }

    void aTrickLastsAsLongAsItSays()
    {
        QFETCH(int, lasts);
        QFETCH(int, plays);
        Sandbox box;
        box.holdTrick("tips", {perkOn(Trigger::Play, Effect::Coins)}, Duration(lasts));
        box.useTrick("tips");
        for (const Stroke &stroke :
             {strokes::miss, strokes::homeRun, strokes::flyOut, strokes::miss})
            box.bat(stroke);
        QCOMPARE(box.player().coins, 4 + plays);

        box.clearInning();
        QCOMPARE(box.player().hand, Hand());
    }

    void aTrickThatWouldChangeNothingIsKept()
    {
        Sandbox box;
        box.holdTrick("rain-check", {onUse(Effect::Outs)});
        box.holdTrick("cash", {onUse(Effect::Coins)}, Duration::Instant, TrickUse::Shop);
        QCOMPARE(box.useTrick("rain-check"), Refusal::NoEffect);
        QCOMPARE(box.useTrick("cash"), Refusal::NoEffect);
        box.clearInning();
        QCOMPARE(box.deal(Deal::Use, "rain-check"), Refusal::NoEffect);
        QCOMPARE(box.player().hand.held.size(), 2U);

        const int coins = box.player().coins;
        QCOMPARE(box.deal(Deal::Use, "cash"), Refusal::None);
        QCOMPARE(box.deal(Deal::Sell, "rain-check"), Refusal::None);
        QCOMPARE(box.player().coins, coins + 2);
    }

    void aTrickOnAnItemNeedsThatItemAndItsNeighbour()
    {
        Sandbox box;
        box.holdTrick("engraver", {onUse(Effect::Engrave), onUse(Effect::Destroy, 1, Which::Right)},
                      Duration::Instant, TrickUse::OnItem);
        box.player().hand.held.emplace_back("engraver");
        box.hold("a", {onHomeRun(Effect::AddMult)});
        box.hold("b", {});
        box.hold("c", {});
        box.clearInning();

        QCOMPARE(box.deal(Deal::Use, "engraver"), Refusal::NeedsPlace);
        QCOMPARE(box.deal(Deal::Use, "engraver", 3), Refusal::NeedsPlace);
        QCOMPARE(box.deal(Deal::Use, "engraver", 2), Refusal::NoEffect);
        QCOMPARE(box.deal(Deal::Use, "engraver", 0), Refusal::None);
        QCOMPARE(box.deal(Deal::Use, "engraver", 0), Refusal::NoEffect);
        QCOMPARE(box.itemIds(), (Ids{"a", "c"}));
        QCOMPARE(box.multOf(), 3.0);
    }

    void aPlainBallCannotBeBrokenForAReward()
    {
        Sandbox box;
        box.holdTrick("hammer", {onUse(Effect::BreakBall), onUse(Effect::Coins, 6)},
                      Duration::Instant, TrickUse::OnBall);
        box.player().bag.at(2).id = "marble";
        box.clearInning();
        const int coins = box.player().coins;

        QCOMPARE(box.deal(Deal::Use, "hammer", 1), Refusal::NoEffect);
        QCOMPARE(box.deal(Deal::Use, "hammer", 2), Refusal::None);
        QCOMPARE(std::tuple(box.player().coins, box.player().bag.broken), std::tuple(coins + 6, 1));
    }

    void aBossesRuleAndBallAreOffWhileATrickSays()
    {
        Sandbox box;
        box.faceBoss({onHomeRun(Effect::TimesMult, 0.5), perkOn(Trigger::Field, Effect::Wall, 5)});
        box.content.pitchers.back().ballId = box.content.balls.back().id;
        box.content.balls.back().chance = 1;
        box.holdTrick("protest", {perkOn(Trigger::Build, Effect::BossOff)}, Duration::Pitch);

        box.useTrick("protest");
        QCOMPARE(box.run().field, FieldState{.bossOff = true});
        QVERIFY(box.pitch().bossEffect.empty() && box.pitch().decoys.empty());
        QCOMPARE(box.multOf(), 1.0);
        QCOMPARE(box.run().field.wall.backFt, 5);
        QCOMPARE(box.pitch().decoys.size(), 2U);
        QCOMPARE(box.multOf(), 0.5);
    }

    void aBossTiresOnceTheTeamHasLostEnoughOuts()
    {
        for (const auto &[tiresAfter, isBoss] : {std::pair(2, true), {0, true}, {2, false}}) {
            Sandbox box;
            box.content.tuning.rookie.bossTiresAfterOuts = tiresAfter;
            box.faceBoss(
                {onHomeRun(Effect::TimesMult, 0.5), perkOn(Trigger::Pay, Effect::Coins, 2)});
            box.content.pitchers.back().boss = isBoss;
            for (int outs = 0; outs < 4; ++outs) {
                const bool isTired = isBoss && tiresAfter > 0 && outs >= 2;
                QCOMPARE(box.multOf(), isTired ? 1.0 : 0.5);
                QCOMPARE(box.run().field.bossOff, isTired);
                box.bat(strokes::flyOut);
            }
            box.clearInning();
            QCOMPARE(box.player().pay.perks, 2);
            QVERIFY(!box.run().field.bossOff);
        }
    }

    void aTiredBossStaysTiredWhenAnOutIsGivenBack()
    {
        for (const bool byTrick : {true, false}) {
            Sandbox box;
            box.content.tuning.rookie.bossTiresAfterOuts = 2;
            box.faceBoss({onHomeRun(Effect::TimesMult, 0.5)});
            box.bat(strokes::flyOut);
            box.bat(strokes::flyOut);
            if (byTrick) {
                box.holdTrick("rain-check", {onUse(Effect::Outs)});
                QCOMPARE(box.useTrick("rain-check"), Refusal::None);
            } else {
                box.hold("second-wind", {onHomeRun(Effect::Outs, 1)});
                box.bat();
            }
            QCOMPARE(box.run().pool - box.run().outsLeft, 1);
            QCOMPARE(box.multOf(), 1.0);
        }
    }

    void aPassedTurnCostsNoOutAndHandsOnTheStreak()
    {
        Sandbox box(2);
        box.holdTrick("tag", {perkOn(Trigger::Play, Effect::PassTurn)}, Duration::Pitch);
        box.bat();
        box.bat();
        box.useTrick("tag");
        QCOMPARE(box.bat(strokes::flyOut).turnOver, TurnReason::Passed);
        box.stepUp();
        QCOMPARE(box.run().batter(), PlayerId(1));
        QCOMPARE(std::tuple(box.run().outsLeft, box.run().bucket, box.run().turn->streak),
                 std::tuple(8, 8, 2));
    }

    void aThrowDuringAPitchLeavesThatPitchAlone()
    {
        Sandbox thrown(2);
        Sandbox kept(2);
        for (Sandbox *box : {&thrown, &kept}) {
            box->hold("wand", {{.effect = Effect::AddMult, .amount = 1, .per = Fact::Tricks}});
            box->holdTrick("dynamite", {onHomeRun(Effect::TimesMult, 4)}, Duration::HomeRun,
                           TrickUse::Plate, 1);
            box->pitch();
        }
        QCOMPARE(thrown.send(PlayerId(1), TrickThrown{.turn = 1, .trickId = "dynamite"}),
                 Refusal::None);
        QCOMPARE(thrown.useTrick("dynamite", true), Refusal::Stale);

        QCOMPARE(thrown.bat(), kept.bat());
        QCOMPARE(thrown.useTrick("dynamite", true), Refusal::None);
        QCOMPARE(thrown.multOf(), 4.0);
        QVERIFY(thrown.player(0).thrown.empty() && thrown.player(1).hand.held.empty());
    }

    void onlyAHeldTrickForThePlateIsThrownToABatterWithRoom()
    {
        Sandbox box(2);
        box.holdTrick("cash", {onUse(Effect::Coins)}, Duration::Instant, TrickUse::Shop, 1);
        box.holdTrick("refill", {onUse(Effect::Balls)});
        box.stepUp();
        const auto toss = [&](int sender, const char *id, int turn = 1) {
            return box.send(PlayerId(sender), TrickThrown{.turn = turn, .trickId = id});
        };
        QCOMPARE(toss(0, "refill"), Refusal::Stale);
        QCOMPARE(toss(1, "refill"), Refusal::Stale);
        QCOMPARE(toss(1, "cash"), Refusal::NoEffect);
        for (int count = 0; count <= maxTrickSlots; ++count) {
            box.player(1).hand.held = {"refill"};
            QCOMPARE(toss(1, "refill", 2), Refusal::Stale);
            QCOMPARE(toss(1, "refill"), count < maxTrickSlots ? Refusal::None : Refusal::HandFull);
        }
        QCOMPARE(box.player(1).hand.held, Ids{"refill"});
    }
};

HRD_SUITE(TestTricks)
#include "TestTricks.moc"
