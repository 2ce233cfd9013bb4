#include "game/run/Gloves.h"
#include "game/run/Play.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// The gloves in the stands, the shots that they call, and catches.
class TestGloves : public QObject
{
    Q_OBJECT

    static PlayFeed hitItTo(TestRun &test, PlayerId holder)
    {
        test.stepUp();
        test.send(holder, CallShot{.section = sectionOfNextHit(test)});
        return test.bat();
    }

    static int caughtBalls(TestRun &test)
    {
        return int(std::ranges::count_if(test.player(1).bag.balls, &OwnedBall::caught));
    }

private slots:
    void aTeamStartsInTheSectionsOfTheTuningAndSoloHasNone()
    {
        TestRun team = teamOf(3, {}, calmTeamContent(1000));
        team.pitch();
        QCOMPARE(team.last<AtBatPitch>().gloves, (std::vector<Glove>{{bob, 3}, {cat, 5}}));
        QVERIFY(!TestRun(calmTeamContent(1000), 1, {.mode = Mode::Solo}).player().section);
    }

    void aHomeRunIntoAGloveGetsItsMultAtOnce()
    {
        TestRun test = teamOf(2);
        const PlayFeed plain = TestRun(test).bat();
        const PlayFeed play = hitItTo(test, bob);
        QCOMPARE(std::tuple(play.glove, play.points), std::tuple(bob, 2 * plain.points));
        QCOMPARE(play.tally.back().source, std::string(gloveSource));

        const PlayFeed wide = test.bat(strokes::pulled);
        QCOMPARE(std::tuple(wide.outcome, wide.glove, wide.points),
                 std::tuple(Outcome::HomeRun, nobody, wide.distanceFt));
    }

    void onlyAHomeRunGoesIntoAGlove()
    {
        TestRun test = teamOf(2);
        test.send(bob, CallShot{.section = sectionOfNextHit(test, strokes::flyOut)});
        QCOMPARE(test.bat(strokes::flyOut).glove, nobody);
        QVERIFY(test.run().catches.chances.empty());
    }

    void theNearestGloveWithinItsWidthHasIt()
    {
        const GloveTuning tuning{.widthDeg = 6};
        const std::vector<Glove> gloves{{bob, 4}, {cat, 5}};
        const FieldState wider{.targetWidth = Hundredths::of(3)};
        QCOMPARE(gloveAt(tuning, {}, gloves, -2.9), bob);
        QCOMPARE(gloveAt(tuning, {}, gloves, 3.1), nobody);
        QCOMPARE(gloveAt(tuning, {}, gloves, 7.1), cat);
        QCOMPARE(gloveAt(tuning, wider, gloves, 4.9), bob);
        QCOMPARE(gloveAt(tuning, wider, gloves, 5.1), cat);
    }

    void aGloveStandsWhereItWasAtTheWindUp()
    {
        TestRun test = teamOf(3);
        const int section = sectionOfNextHit(test);
        test.send(bob, CallShot{.section = section});
        test.pitch();
        QCOMPARE(test.send(bob, CallShot{.section = 0}), Refusal::None);
        QCOMPARE(test.send(cat, CallShot{.section = section}), Refusal::None);
        QCOMPARE(test.bat().glove, bob);
    }

    void aBatterCanClaimOneGloveForEachTeammateAndNoOther()
    {
        TestRun test = teamOf(2);
        test.stepUp();
        QCOMPARE(test.send(ann, CallShot{.section = 1}), Refusal::Stale);
        test.send(
            ann,
            AtBatPitch{.turn = 1, .pitch = 1, .gloves = {{ann, 4}, {bob, 2}, {bob, 4}, {dan, 4}}});
        QCOMPARE(test.last<AtBatPitch>().gloves, (std::vector<Glove>{{bob, 2}}));
    }

    void whereAPlayerStandsIsTheirCalledShotForOneCoinAnInning()
    {
        TestRun test = teamOf(3);
        const int coins = test.player(1).coins;
        test.send(bob, CallShot{.section = 5});
        test.send(cat, CallShot{.section = 0});
        QCOMPARE(laneOf(test.bat().bearingDeg.value()), Lane::Centre);
        test.bat();
        QCOMPARE(std::tuple(test.player(1).coins, test.player(2).coins),
                 std::tuple(coins + 1, coins));
        QCOMPARE(test.player(1).section, 5);
    }

    void aCatchNeedsTimingWithinHalfTheWindow()
    {
        using Try = std::pair<std::optional<Millis>, bool>;
        for (const auto &[timing, caught] : {Try{Millis(150), true},
                                             {Millis(-150), true},
                                             {Millis(151), false},
                                             {Millis(-151), false},
                                             {std::nullopt, false}}) {
            TestRun test = teamOf(2);
            hitItTo(test, bob);
            // The rules decide what came of it, whatever the command says.
            test.send(bob, Catch{test.run().catches.chances.at(0), timing, !caught, 0});
            QCOMPARE(test.last<Catch>().caught, caught);
            QCOMPARE(std::tuple(test.player(1).box.catches, caughtBalls(test)),
                     std::tuple(int(caught), int(caught)));
            QVERIFY(test.run().catches.chances.empty());
        }
    }

    void onlyItsHolderTriesAChanceAndOnlyOnce()
    {
        TestRun test = teamOf(3);
        hitItTo(test, bob);
        const Catch command{test.run().catches.chances.at(0), Millis(0)};
        QCOMPARE(test.send(cat, command), Refusal::Stale);
        QCOMPARE(test.send(bob, Catch{{bob, 1, 2}, Millis(0)}), Refusal::Stale);
        QCOMPARE(test.send(bob, command), Refusal::None);
        QCOMPARE(test.send(bob, command), Refusal::Stale);
    }

    void aCatchImprovesTheNextBallOnceAnInning()
    {
        TestRun test = teamOf(2);
        for (int catches = 0; catches < 2; ++catches) {
            hitItTo(test, bob);
            test.send(bob, Catch{test.run().catches.chances.at(0), Millis(0)});
        }
        QCOMPARE(std::tuple(test.player(1).box.catches, caughtBalls(test)), std::tuple(2, 1));

        test.bat(strokes::flyOut);
        test.stepUp();
        QCOMPARE(standingMult(test.content, test.run(), test.player(1)).total, 1.5);
        const TallyStep step = test.bat().tally.at(0);
        QCOMPARE(std::tuple(step.source, step.mult.value()),
                 std::tuple(std::string(caughtBallSource), 1.5));
        QCOMPARE(caughtBalls(test), 0);
        QVERIFY(test.bat().tally.empty());

        test.clearInning();
        hitItTo(test, bob);
        test.send(bob, Catch{test.run().catches.chances.at(0), Millis(0)});
        QCOMPARE(caughtBalls(test), 1);
    }

    void theNextTurnWaitsForACatchUnlessItsPlayerGoes()
    {
        const std::vector<Event> answers{
            Catch{{bob, 1, 1}}, Presence{bob, PresenceState::Reconnecting},
            Presence{bob, PresenceState::Away}, Presence{bob, PresenceState::Left}};
        for (const Event &answer : answers) {
            TestRun test = teamOf(3);
            hitItTo(test, bob);
            test.bat(strokes::flyOut);
            endTurn(test);
            QVERIFY(!test.run().turn);
            test.fold({answer});
            QVERIFY(test.run().turn);
        }
    }

    void chancesThatNobodyAnswersCannotPileUp()
    {
        Content content = teamRules();
        content.tuning.bucket = 30;
        TestRun test = teamOf(2, {}, content);
        for (int hits = 0; hits < 20; ++hits)
            hitItTo(test, bob);
        const std::vector<CatchChance> &chances = test.run().catches.chances;
        QCOMPARE(std::tuple(chances.size(), chances.back().pitch),
                 std::tuple(Catches::maxChances, 20));
    }
};

HRD_SUITE(TestGloves)
#include "TestGloves.moc"
