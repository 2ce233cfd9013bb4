#include "game/physics/Contact.h"
#include "game/run/NewRun.h"
#include "game/run/Play.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestContent.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// How timing, placing and charge become a hit.
class TestSwing : public QObject
{
    Q_OBJECT

    static Pitch pitchOn(Difficulty difficulty, bool assist = false, int number = 1, int inning = 1)
    {
        RunState run = runFrom(
            newRun(testContent(), {.seed = 3, .parkId = "harbor-yard", .difficulty = difficulty},
                   {Seat()}));
        run.inning = inning;
        run.turn = Turn{.start = {.turn = 1, .assist = assist}, .pitches = number - 1};
        return nextPitch(testContent(), run, run.players.front());
    }

    static Contact contactOf(Millis late, double offInBats, bool slap = false,
                             Side side = Side::Right)
    {
        const Pitch pitch = pitchOn(Difficulty::Rookie);
        const Swing swing{idealSwingAt(pitch) + late, slap,
                          Thousandths::of(pitch.spot.x.value() + 2 * offInBats)};
        return meet(testContent().tuning.swing, pitch, swing, side, 0);
    }

private slots:
    void placeDecidesTheZone()
    {
        QCOMPARE(contactOf(0ms, 0.059).zone, Zone::Perfect);
        QCOMPARE(contactOf(0ms, -0.061).zone, Zone::Nice);
        QCOMPARE(contactOf(0ms, 0.219).zone, Zone::Nice);
        QCOMPARE(contactOf(0ms, 0.221).zone, Zone::Sour);
        QCOMPARE(contactOf(0ms, -0.51).zone, Zone::Miss);
    }

    void timingDecidesTheDirection()
    {
        QCOMPARE(contactOf(0ms, 0).directionDeg, 0.0);
        QCOMPARE(contactOf(-75ms, 0).directionDeg, -50.0);
        QCOMPARE(contactOf(30ms, 0).directionDeg, 20.0);
        QCOMPARE(contactOf(-30ms, 0, false, Side::Left).directionDeg, 20.0);
        QCOMPARE(contactOf(76ms, 0).zone, Zone::Miss);
        QCOMPARE(contactOf(97ms, 0, true).zone, Zone::Perfect);
        QCOMPARE(contactOf(98ms, 0, true).zone, Zone::Miss);
    }

    void aChargeIsStrongestFromSevenToTwelveTenths()
    {
        const SwingTuning &tuning = testContent().tuning.swing;
        QCOMPARE(chargeAfter(tuning, 0ms), 0.0);
        QCOMPARE(chargeAfter(tuning, 350ms), 0.5);
        QCOMPARE(chargeAfter(tuning, 700ms), 1.0);
        QCOMPARE(chargeAfter(tuning, 1200ms), 1.0);
        QCOMPARE(chargeAfter(tuning, 1550ms), 0.8);
        QCOMPARE(chargeAfter(tuning, 60s), 0.6);
    }

    void anOverchargeNarrowsTheWindowAndNeverFades()
    {
        const SwingTuning &tuning = testContent().tuning.swing;
        Pitch pitch = pitchOn(Difficulty::Rookie);
        const auto speedAfter = [&](Millis held) {
            const Swing swing{.charge = Thousandths::of(chargeAfter(tuning, held)), .held = held};
            return launchOf(tuning, pitch, swing, contactOf(0ms, 0), Side::Right, {}).exitSpeedMph;
        };
        QCOMPARE(chargeWindowAfter(tuning, pitch.leeway, 2700ms), 150ms);
        QCOMPARE_LT(speedAfter(2700ms), speedAfter(700ms));

        pitch.leeway.overcharge = Hundredths::of(0.25);
        QCOMPARE(chargeWindowAfter(tuning, pitch.leeway, 700ms), 150ms);
        QCOMPARE(chargeWindowAfter(tuning, pitch.leeway, 2700ms), 100ms);
        QCOMPARE(speedAfter(2700ms), speedAfter(700ms));
    }

    void aGoodSwingBeatsAGoodBuild()
    {
        const SwingTuning &tuning = testContent().tuning.swing;
        const Pitch pitch = pitchOn(Difficulty::Rookie);
        const auto speed = [&](double offInBats, double power, Aim aim = Aim::Level) {
            return launchOf(tuning, pitch, {.charge = Thousandths::of(1), .aim = aim},
                            contactOf(0ms, offInBats), Side::Right, {power});
        };
        QCOMPARE_GT(speed(0, 0).exitSpeedMph, speed(0.3, 5).exitSpeedMph);
        QCOMPARE_LT(speed(0, 5).exitSpeedMph, 1.2 * speed(0, 0).exitSpeedMph);
        QCOMPARE_LT(speed(0, 0, Aim::Low).angleDeg, speed(0, 0).angleDeg);
        QCOMPARE_GT(speed(0, 0, Aim::High).angleDeg, speed(0, 0).angleDeg);
    }

    void difficultyAndAssistSetTheLeeway()
    {
        QCOMPARE(pitchOn(Difficulty::Rookie).leeway.chargeWindow, 150ms);
        QCOMPARE(pitchOn(Difficulty::Pro).leeway.chargeWindow, 125ms);
        QCOMPARE(pitchOn(Difficulty::Legend).leeway.chargeWindow, 75ms);
        QCOMPARE(pitchOn(Difficulty::Legend).leeway.perfectZone.raw, 60);
        QCOMPARE(pitchOn(Difficulty::Rookie, true).leeway.chargeWindow, 240ms);
        QCOMPARE_GT(pitchOn(Difficulty::Rookie, true).travel, pitchOn(Difficulty::Rookie).travel);
        QCOMPARE_GT(pitchOn(Difficulty::Rookie).travel, pitchOn(Difficulty::Legend).travel);
    }

    void aBossBallStacksWithTheParksAndDecoysStandApart()
    {
        int stacked = 0;
        for (int number = 1; number <= 300; ++number) {
            const Pitch pitch = pitchOn(Difficulty::Rookie, false, number, 3);
            QCOMPARE(pitch, pitchOn(Difficulty::Rookie, false, number, 3));
            stacked += int(pitch.effect == "beach-ball" && pitch.bossEffect == "phantom-ball");
            QCOMPARE(pitch.decoys.size(), pitch.bossEffect.empty() ? 0U : 2U);
            for (const PlateSpot &decoy : pitch.decoys)
                QVERIFY(std::abs(decoy.x.raw - pitch.spot.x.raw) >= 449
                        && std::abs(decoy.x.raw) <= 1000);
            QCOMPARE(pitch.arcAngle.raw != 0,
                     pitch.kind == PitchKind::Curveball || pitch.kind == PitchKind::Changeup);
            QCOMPARE_LT(
                std::abs(pitchPosition(pitch, pitch.spot, 1).x - 1.6 * pitch.spot.x.value()), 1e-9);
        }
        QCOMPARE_GT(stacked, 10);
    }
};

HRD_SUITE(TestSwing)
#include "TestSwing.moc"
