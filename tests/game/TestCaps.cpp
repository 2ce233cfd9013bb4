#include "game/core/ShortNumber.h"
#include "game/run/AtBat.h"
#include "tests/game/Sandbox.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// However large perks make a number, it stops at its cap, fits a message, and every inning ends.
class TestCaps : public QObject
{
    Q_OBJECT

    static int turnsToLose(Sandbox &box)
    {
        for (int pitches = 0; box.run().phase != Phase::Over && pitches < 100; ++pitches) {
            if (box.bat(strokes::flyOut).turnOver)
                box.send(box.run().batter(), TurnEnd{.turn = box.run().turn->start.turn});
        }
        return box.run().lastTurn.turn;
    }

private slots:
    void aPlayBeyondThirtyTwoBitsIsExact()
    {
        Sandbox box;
        box.hold("big", PerkList(2, onHomeRun(Effect::TimesMult, 10'000)));
        const PlayFeed play = box.bat();
        QCOMPARE(play.points, Points(play.distanceFt) * 100'000'000);
        QCOMPARE(box.player().box.points, play.points);
    }

    void theMultThePointsAndTheRunsTotalStop()
    {
        Sandbox box;
        PerkList perks(8, onHomeRun(Effect::TimesMult, 10'000));
        perks.insert(perks.end(), 4,
                     {.effect = Effect::AddFeet, .amount = 10'000, .per = Fact::DistanceFt});
        box.hold("huge", perks);
        for (int inning = 1; inning <= 2; ++inning) {
            QCOMPARE(box.multOf(), maxMult);
            QCOMPARE(box.last<PlayFeed>().tally.back().feet, 1'000'000);
            QCOMPARE(box.last<PlayFeed>().points, maxPoints);
        }
        QCOMPARE(box.run().totalScore(), maxPoints);
        QCOMPARE(box.player().box.points, maxPoints);
    }

    void aLongTallyCountsEveryStepAndEndsOnTheTotal()
    {
        Sandbox box;
        box.hold("long", PerkList(60, onHomeRun(Effect::AddMult)));
        box.hold("parrot", {onHomeRun(Effect::Repeat, 9, Which::Left)});
        QCOMPARE(box.multOf(), 601.0);
        QCOMPARE(box.last<PlayFeed>().tally.size(), maxTallySteps);
    }

    void countersSlotsThePoolAndTheFieldStop()
    {
        Sandbox box;
        PerkList perks{onHomeRun(Effect::Stack, 10'000),
                       onHomeRun(Effect::TimesStacks, 10'000),
                       perkOn(Trigger::Inning, Effect::Pool, 10'000),
                       perkOn(Trigger::Turn, Effect::Bucket, 10'000),
                       perkOn(Trigger::Build, Effect::ItemSlots, 10'000),
                       perkOn(Trigger::Build, Effect::TrickSlots, 10'000),
                       perkOn(Trigger::Field, Effect::Wall, -10'000),
                       perkOn(Trigger::Field, Effect::TargetWidth, 10'000),
                       onHomeRun(Effect::MakeItem, 10'000),
                       onHomeRun(Effect::MakeTrick, 10'000)};
        perks.insert(perks.end(), 10, onHomeRun(Effect::PlantTarget, 10'000));
        box.holdTrick("cash", {perkOn(Trigger::Use, Effect::Coins)});
        box.hold("all", perks);

        box.bat();

        QCOMPARE(box.player().items.front().stacks, maxStacks);
        QCOMPARE(std::tuple(box.run().pool, box.run().bucket), std::tuple(30, maxBucket - 1));
        QCOMPARE(std::ssize(box.player().items), maxItemSlots);
        QCOMPARE(std::ssize(box.player().hand.held), maxTrickSlots);
        QCOMPARE(box.run().memory.planted.size(), maxPlanted);
        QCOMPARE(box.run().field.wall.backFt, -400);
        QCOMPARE(box.run().field.targetWidth.value(), 10.0);
    }

    void anInningEndsThoughEveryTurnIsPassed()
    {
        Sandbox box;
        box.hold("potato", {perkOn(Trigger::Play, Effect::PassTurn)});
        QCOMPARE(turnsToLose(box), maxReprieves + 8);
    }

    void anInningEndsThoughEveryOutIsGivenBack()
    {
        Sandbox box;
        box.hold("phoenix", {perkOn(Trigger::Out, Effect::Outs)});
        QCOMPARE(turnsToLose(box), maxReprieves + 8);
    }

    void aPerkNeverTakesTheLastOut()
    {
        Sandbox box;
        box.hold("bargain", {onHomeRun(Effect::Outs, -99)});
        QCOMPARE(box.bat().outsLeft, 1);
    }

    void aTurnEndsThoughNoPitchCounts()
    {
        Sandbox box;
        box.hold("eraser", {perkOn(Trigger::Call, Effect::CallNoPitch),
                            perkOn(Trigger::Play, Effect::Balls)});
        int pitches = 1;
        while (!box.bat(strokes::take).turnOver && pitches <= maxPitchesPerTurn)
            pitches += 1;
        QCOMPARE(pitches, maxPitchesWithRefills + 8);
    }

    void aMillionOrMoreReadsShort()
    {
        QVERIFY(!shortNumber(999'999));
        QCOMPARE(shortNumber(1'000'000), "1.00M");
        QCOMPARE(shortNumber(1'239'999), "1.23M");
        QCOMPARE(shortNumber(45'600'000'000), "45.6B");
        QCOMPARE(shortNumber(1e300), "999T");
    }
};

HRD_SUITE(TestCaps)
#include "TestCaps.moc"
