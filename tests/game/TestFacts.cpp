#include "net/protocol/ContentLayouts.h"
#include "tests/game/Sandbox.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

#include <map>

using namespace hrd::test;

namespace {

using Values = std::map<Fact, double>;

/// What a perk reads of each fact on the next play, to two decimals. Its item is the batter's last.
Values factsOn(const Sandbox &start, const Stroke &stroke)
{
    Values values;
    for (int index = 0; index < factCount; ++index) {
        Sandbox box = start;
        box.content.items.back().perks = {
            {.on = Trigger::Play, .effect = Effect::Points, .amount = 100, .per = Fact(index)}};
        Sandbox without = start;
        values[Fact(index)] = double(box.bat(stroke).points - without.bat(stroke).points) / 100;
    }
    return values;
}

} // namespace

/// The value of every fact, as a perk reads it.
class TestFacts : public QObject
{
    Q_OBJECT

    void expect(const Sandbox &box, const Stroke &stroke, const Values &expected)
    {
        const Values values = factsOn(box, stroke);
        QStringList wrong;
        for (const auto &[fact, value] : expected) {
            m_checked[fact] = m_checked[fact] || value != 0;
            if (std::abs(values.at(fact) - value) > 0.0051)
                wrong << QString("%1 is %2").arg(nameOf(fact)).arg(values.at(fact));
        }
        QCOMPARE(wrong.join(", "), "");
    }

    static Sandbox withAProbe()
    {
        Sandbox box;
        box.hold("probe", {});
        return box;
    }

    /// Whether a fact has been seen to be other than 0.
    std::map<Fact, bool> m_checked;

private slots:
    void ofTheInningAndTheTurn()
    {
        using enum Fact;
        Sandbox box(3);
        box.run().inning = 6;
        box.run().current().pitcherId = "coach";
        box.hold("gnome", {{.effect = Effect::PlantTarget, .limit = 2}});
        box.hold("probe", {}, 1);
        for (const Stroke &stroke : {strokes::homeRun, strokes::homeRun, strokes::homeRun,
                                     strokes::single, strokes::flyOut, strokes::single})
            box.bat(stroke);
        expect(box, strokes::take, {{InheritedRunners, 1}, {Runners, 2}, {MarkFt, 0}});

        const int longFt = box.bat(strokes::homeRun).distanceFt;
        box.bat(strokes::take);
        const PlayFeed last = box.bat({.timingMs = 30, .offset = 0.1});
        QCOMPARE_LT(last.distanceFt, longFt);
        box.run().current().goal = 4 * box.run().current().score;
        expect(box, strokes::take,
               {{Inning, 6},
                {Boss, 1},
                {OutsLeft, 7},
                {OutsGone, 1},
                {Runners, 0},
                {InheritedRunners, 0},
                {Strikes, 0},
                {BallsLeft, 4},
                {Streak, 1},
                {TurnHomeRuns, 2},
                {TurnPitches, 4},
                {TurnTakes, 1},
                {InningHomeRuns, 5},
                {PreviousBatterHomeRuns, 3},
                {LastLane, 3},
                {LastHomeRunFt, last.distanceFt},
                {LastHomeRunPoints, last.points},
                {MarkFt, longFt},
                {Planted, 2},
                {Teammates, 2},
                {Progress, 0.25}});
        box.bat(strokes::miss);
        expect(box, strokes::take, {{Strikes, 1}, {Streak, 0}});
    }

    void ofTheKit()
    {
        using enum Fact;
        Sandbox box;
        box.holdTrick("cash", {perkOn(Trigger::Use, Effect::Coins)});
        box.fillBag("glass", {});
        for (const char *id : {"cousin", "sibling", "stranger", "probe"})
            box.hold(id, {});
        const auto newest = box.content.items.rbegin();
        newest[0].family = newest[2].family = "ours";
        newest[3].family = "theirs";
        box.player().items.back().stacks = 7;
        Bag &bag = box.player().bag;
        bag.balls = {{"marble"}, {"glass"}, {"glass"}, {}, {}, {}, {}, {}};
        bag.broken = 3;
        expect(box, strokes::take,
               {{Coins, 4},
                {Items, 4},
                {FreeSlots, 1},
                {Families, 2},
                {SellPrices, 8},
                {Tricks, 1},
                {BallKinds, 2},
                {PlainBalls, 5},
                {BrokenBalls, 3},
                {Stacks, 7},
                {Kin, 2}});
    }

    void ofThePitch()
    {
        using enum Fact;
        Sandbox box = withAProbe();
        box.run().setup.drill = PitchKind::Sinker;
        box.player().bag.at(Bag::pocket).id = "marble";
        box.bat();
        expect(box, strokes::take,
               {{SpecialBall, 0},
                {BossBall, 0},
                {BagBall, 0},
                {SameBall, 1},
                {Rested, 0},
                {Switched, 0},
                {BreakingBall, 0}});

        box.bat();
        box.swapPocket();
        box.run().setup.drill = PitchKind::Slider;
        box.faceBoss({perkOn(Trigger::Field, Effect::SwitchSides)});
        box.content.pitchers.back().ballId = box.content.balls.back().id;
        box.content.balls.back().chance = 1;
        const int speedMph = box.pitch().speedMph;
        expect(box, strokes::take,
               {{SpecialBall, 1},
                {BossBall, 1},
                {BagBall, 1},
                {SameBall, 0},
                {Rested, 2},
                {Switched, 1},
                {BreakingBall, 1},
                {PitchMph, speedMph}});
    }

    void ofTheSwing()
    {
        using enum Fact;
        Sandbox box = withAProbe();
        box.content.batters.front().perks = {perkOn(Trigger::Pitch, Effect::Overcharge, 0.01)};
        box.bat({.timingMs = 30, .aim = Aim::High});
        expect(box, {.timingMs = -30, .aim = Aim::High, .heldMs = 1200},
               {{Slap, 0},
                {Charge, 1},
                {OverchargeSeconds, 0.5},
                {AimLow, 0},
                {AimHigh, 1},
                {SameAim, 1},
                {Perfect, 1},
                {Sour, 0},
                {TimingMs, 30},
                {Pulled, 1},
                {Pushed, 0},
                {Centre, 0},
                {Zigzag, 1}});
        expect(box, {.timingMs = 20, .offset = 0.1, .aim = Aim::Low, .heldMs = 350},
               {{Charge, 0.5},
                {OverchargeSeconds, 0},
                {AimLow, 1},
                {AimHigh, 0},
                {SameAim, 0},
                {Perfect, 0},
                {Sour, 0},
                {Pulled, 0},
                {Pushed, 1},
                {Zigzag, 0}});
        const double offset = box.pitch().spot.x.raw > 0 ? 0.3 : -0.3;
        expect(box, {.offset = offset, .slap = true}, {{Slap, 1}, {Sour, 1}, {Centre, 1}});
    }

    void ofTheFlight()
    {
        using enum Fact;
        Sandbox box = withAProbe();
        box.content.parks.front().targets = {{"Sign", -30, 30}};
        const int lastFt = box.bat({.offset = 0.12}).distanceFt;
        const auto resultOf = [&](const Stroke &stroke) {
            Sandbox copy = box;
            copy.bat(stroke);
            return copy.last<AtBatResult>();
        };
        const AtBatResult hit = resultOf(strokes::pulled);
        expect(box, strokes::pulled,
               {{DistanceFt, hit.distanceFt},
                {HangSeconds, toSeconds(hit.hang)},
                {PeakFt, hit.peakFt},
                {OffCentreDeg, std::floor(-hit.bearingDeg.value())},
                {ClearanceFt, hit.distanceFt - 330},
                {ShortFt, 0},
                {GapFt, std::abs(hit.distanceFt - lastFt)},
                {BeatsMark, 1},
                {Target, 1},
                {Take, 0},
                {Miss, 0},
                {Foul, 0},
                {FairOut, 0}});
        expect(box, strokes::flyOut,
               {{ShortFt, 330 - resultOf(strokes::flyOut).distanceFt},
                {ClearanceFt, 0},
                {BeatsMark, 0},
                {FairOut, 1},
                {OffTheWall, 0},
                {Target, 0}});
        expect(box, strokes::take, {{Take, 1}, {Miss, 0}});
        expect(box, strokes::miss, {{Take, 0}, {Miss, 1}});
        expect(box, strokes::foul, {{Foul, 1}, {FairOut, 0}});
        const double wallFt = resultOf(strokes::homeRun).distanceFt - 3;
        box.content.parks.front().wall = {{-45, wallFt, 30}, {45, wallFt, 30}};
        expect(box, strokes::homeRun, {{FairOut, 1}, {OffTheWall, 1}, {ShortFt, 0}});
    }

    void aBallThatARuleStopsIsNotJustShort()
    {
        for (const Perk &rule :
             {perkOn(Trigger::Field, Effect::Roof, 50), perkOn(Trigger::Field, Effect::Rob, 500),
              perkOn(Trigger::Field, Effect::CloseLane, 2)}) {
            Sandbox box = withAProbe();
            box.faceBoss({rule});
            expect(box, strokes::homeRun, {{Fact::FairOut, 1}, {Fact::ShortFt, 9999}});
        }
    }

    void ofTheRun()
    {
        using enum Fact;
        const Ruleset rules{.league = 2, .date = "2026-03-01", .challengeId = "any"};
        Sandbox box(1, {.difficulty = Difficulty::Pro, .ruleset = rules});
        box.hold("probe", {});
        box.run().works = {"one", "two", "three"};
        expect(box, strokes::take,
               {{Difficulty, 2}, {League, 2}, {Daily, 1}, {Challenge, 1}, {Works, 3}});
        expect(withAProbe(), strokes::take,
               {{Difficulty, 1}, {League, 0}, {Daily, 0}, {Challenge, 0}, {Works, 0}});
    }

    void ofTheStands()
    {
        using enum Fact;
        Sandbox box(2);
        box.hold("probe", {});
        box.content.tuning.glove.widthDeg = sectionWidthDeg;
        box.send(bob, CallShot{.section = sectionOfNextHit(box, strokes::pulled)});
        expect(box, strokes::pulled, {{LeftField, 1}, {RightField, 0}, {Glove, 1}, {Target, 1}});
        expect(box, strokes::pushed, {{LeftField, 0}, {RightField, 1}, {Glove, 0}, {Target, 0}});
        expect(box, strokes::foul, {{LeftField, 0}, {RightField, 0}});
    }

    void ofACountedPlayAsADeedReadsThem()
    {
        using enum Fact;
        const auto expectOf = [this](const Sandbox &start, const Stroke &stroke,
                                     const Values &expected) {
            for (const auto &[fact, value] : expected) {
                Sandbox box = start;
                box.content.feats = {{{"probe"}, {Occasion::Play, {{fact, value, value}}}}};
                m_checked[fact] = m_checked[fact] || value != 0;
                QVERIFY2(!box.bat(stroke).feats.empty(), nameOf(fact));
            }
        };
        Sandbox box;
        box.content.tuning.bucket = 3;
        box.content.tuning.perfectBucketCoins = 1;
        box.hold("double", {onHomeRun(Effect::TimesMult, 2)});
        const double points = double(Sandbox(box).bat().points);
        expectOf(
            box, strokes::homeRun,
            {{Points, points}, {Mult, 2}, {CostsOut, 0}, {ReachesGoal, 0}, {PerfectBucket, 0}});
        expectOf(box, strokes::flyOut, {{Points, 0}, {Mult, 0}, {CostsOut, 1}});
        box.bat();
        box.bat();
        expectOf(box, strokes::homeRun, {{CostsOut, 1}, {PerfectBucket, 1}});
        box.run().current().goal = box.run().current().score + 1;
        expectOf(box, strokes::homeRun, {{CostsOut, 0}, {ReachesGoal, 1}});
    }

    void everyFactIsAmongThose()
    {
        QStringList missing;
        for (int index = 0; index < factCount; ++index) {
            if (!m_checked[Fact(index)])
                missing << nameOf(Fact(index));
        }
        QCOMPARE(missing.join(", "), "");
    }
};

HRD_SUITE(TestFacts)
#include "TestFacts.moc"
