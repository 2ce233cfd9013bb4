#include "app/viewport/QualityGovernor.h"
#include "game/core/Random.h"
#include "tests/harness/Harness.h"

#include <array>
#include <cmath>

using namespace hrd::test;

namespace {

using Quality = Viewport::Quality;
using Activity = QualityGovernor::Activity;

/// Draws frames on a fake clock, each taking as long as the governor's preset costs.
struct FakeMachine
{
    /// For Low, Medium and High.
    std::array<double, 3> frameMs{};
    double refreshHz = 60;
    bool verticalSync = true;
    QualityGovernor governor{Quality::Low};
    QualityGovernor::Time now;
    int changes = 0;

    void frame(double ms, Activity activity)
    {
        const Quality before = governor.quality();
        if (verticalSync)
            ms = std::ceil(ms * refreshHz / 1000) * 1000 / refreshHz;
        now += std::chrono::microseconds(std::lround(ms * 1000));
        governor.frameShown(now, refreshHz, activity);
        if (governor.quality() != before) {
            ++changes;
            // The new preset's shaders compile.
            now += std::chrono::milliseconds(800);
        }
    }

    Quality run(int seconds, Activity activity)
    {
        for (const auto end = now + std::chrono::seconds(seconds); now < end;)
            frame(frameMs.at(std::size_t(governor.quality())), activity);
        return governor.quality();
    }
};

} // namespace

/// The preset that machines of different speeds end up with, and when it may change.
class TestQualityGovernor : public QObject
{
    Q_OBJECT

private slots:
    void picksTheBestPresetThatKeepsUp()
    {
        QCOMPARE((FakeMachine{{2, 3, 6}}).run(6, Activity::Menu), Quality::High);
        QCOMPARE((FakeMachine{{6, 12, 30}}).run(8, Activity::Menu), Quality::Medium);
        QCOMPARE((FakeMachine{{12, 40, 150}}).run(8, Activity::Menu), Quality::Low);
    }

    void aimsAtSixtyOrTheScreensRateIfThatIsLower()
    {
        QCOMPARE((FakeMachine{{4, 8, 13}, 144}).run(10, Activity::Menu), Quality::High);
        QCOMPARE((FakeMachine{{10, 22, 30}, 40}).run(10, Activity::Menu), Quality::Medium);
    }

    void aSoftwareRendererStaysOnLowAndStopsBeingMeasured()
    {
        FakeMachine machine{{22, 90, 300}, 60, false};
        machine.run(5, Activity::Menu);

        QCOMPARE(machine.changes, 0);
        QVERIFY(!machine.governor.mayStillRise());
    }

    void risesOnlyInMenus()
    {
        FakeMachine machine{{2, 3, 6}};

        QCOMPARE(machine.run(60, Activity::Play), Quality::Low);
        QCOMPARE(machine.run(6, Activity::Menu), Quality::High);
    }

    void fallsWhenPlayIsSlowButNotDuringAPitchAndStaysDown()
    {
        FakeMachine machine{{2, 3, 6}};
        QCOMPARE(machine.run(6, Activity::Menu), Quality::High);

        machine.frameMs = {6, 12, 30};
        QCOMPARE(machine.run(10, Activity::Pitch), Quality::High);
        machine.frame(30, Activity::Play);
        QCOMPARE(machine.governor.quality(), Quality::Medium);

        machine.frameMs = {2, 3, 6};
        QCOMPARE(machine.run(60, Activity::Menu), Quality::Medium);
    }

    void hitchesAndTimeInTheBackgroundDoNotCount()
    {
        FakeMachine machine{.frameMs = {2, 3, 6}, .governor = QualityGovernor(Quality::High)};
        for (int round = 0; round < 50; ++round) {
            machine.run(1, Activity::Play);
            machine.frame(400, Activity::Play);
        }
        for (int round = 0; round < 50; ++round) {
            machine.frame(1000, Activity::Play);
            machine.governor.interrupt();
        }

        QCOMPARE(machine.changes, 0);
    }

    void anyMachineSettlesAfterFewChanges()
    {
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            const double low = random.between(1, 30);
            const double medium = low * random.between(1, 4);
            FakeMachine machine{{low, medium, medium * random.between(1, 4)},
                                random.below(2) == 0 ? 60.0 : 144.0,
                                random.below(2) == 0,
                                QualityGovernor(Quality(random.below(3)))};

            const auto chosen = std::size_t(machine.run(40, Activity::Menu));

            QCOMPARE_LE(machine.changes, 3);
            QVERIFY(!machine.governor.mayStillRise());
            QVERIFY(chosen == 0 || machine.frameMs.at(chosen) <= 1000 / 48.0);
            QVERIFY(chosen == 2 || machine.frameMs.at(chosen + 1) > 1000 / 72.0);
        }
    }
};

HRD_SUITE(TestQualityGovernor)
#include "TestQualityGovernor.moc"
