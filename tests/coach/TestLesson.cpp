#include "game/bots/InputErrors.h"
#include "game/core/Random.h"
#include "game/physics/Field.h"
#include "tests/coach/Pupil.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;
using namespace std::chrono_literals;

namespace {

/// How early or late a pupil swings to pull or push.
constexpr Millis turningMs{60};

/// Passes every step before `step` without a mistake.
void passSteps(Pupil &pupil, LessonStep step)
{
    pupil.warmUp();
    const std::array<Attempt, 5> attempts{
        {{}, {.aim = Aim::High}, {.slap = true}, {.late = -turningMs}, {.late = turningMs}}};
    for (const Attempt &attempt : attempts) {
        if (pupil.lesson().step() < step)
            pupil.bat(attempt);
    }
}

struct Progress
{
    Millis firstHomeRun{};
    /// Up to the slap, and then to the end.
    Millis basics{};
    Millis end{};
};

/// Reads each task for four seconds, lets the first pitch go by, and has a novice's errors. With
/// `lag`, they have not calibrated either.
Progress takeLessonAsNovice(Seed seed, Millis lag)
{
    const InputErrors errors = errorsOf(Skill::Novice, 1, false);
    Random random(seed);
    const auto placeError = [&] {
        return random.normal(errors.placeInBats) * batLengthFt / positionReachFt;
    };
    const auto held = [&] { return 900ms + Millis(std::lround(random.normal(errors.chargeMs))); };
    Pupil pupil(seed);
    const Lesson &lesson = pupil.lesson();

    pupil.wait(4s);
    // With no ball coming they can see how far off they are, and halve it each time.
    for (double error = 0; lesson.step() == LessonStep::Place;) {
        error = std::abs(error) > Lesson::markReach ? error / 2 : placeError();
        pupil.slideTo(lesson.mark().value() + error, 1s);
    }
    pupil.wait(4s);
    while (lesson.step() == LessonStep::Charge)
        pupil.charge(held());
    pupil.bat({.swings = false});

    Progress progress;
    while (lesson.step() != LessonStep::Outs && pupil.elapsed() < 10min) {
        if (lesson.step() == LessonStep::Aim && progress.firstHomeRun == 0ms)
            progress.firstHomeRun = pupil.elapsed();
        if (lesson.step() == LessonStep::Pull && progress.basics == 0ms)
            progress.basics = pupil.elapsed();
        const Millis lean = lesson.step() == LessonStep::Pull   ? -turningMs
                            : lesson.step() == LessonStep::Push ? turningMs
                                                                : 0ms;
        pupil.bat({.slap = lesson.step() == LessonStep::Slap,
                   .aim = lesson.step() == LessonStep::Aim ? Aim::High : Aim::Level,
                   .late = lag + lean + Millis(std::lround(random.normal(errors.timingMs))),
                   .held = held(),
                   .aside = placeError()});
    }
    pupil.wait(8s);
    pupil.charge(200ms);
    progress.end = pupil.elapsed();
    return progress;
}

} // namespace

/// The lesson, taken by a scripted player in a real room.
class TestLesson : public QObject
{
    Q_OBJECT

private slots:
    void noBallIsThrownUntilPlacingAndChargingAreDone()
    {
        Pupil pupil(1);
        pupil.wait(60s);
        QCOMPARE(pupil.lesson().step(), LessonStep::Place);
        QCOMPARE(pupil.pitchesSeen(), 0);

        pupil.warmUp();
        pupil.wait(4s);
        QCOMPARE(pupil.pitchesSeen(), 1);
    }

    void slidingThroughAMarkDoesNotCount()
    {
        Pupil pupil(1);
        const std::optional<double> mark = pupil.lesson().mark();
        pupil.slideTo(*mark, 100ms);
        pupil.slideTo(-1, 1s);
        QCOMPARE(pupil.lesson().mark(), mark);
    }

    void aChargeIsTriedUntilItIsFull()
    {
        Pupil pupil(1);
        while (pupil.lesson().step() == LessonStep::Place)
            pupil.slideTo(*pupil.lesson().mark(), 300ms);

        pupil.charge(2500ms);
        QCOMPARE(pupil.lesson().advice(), Advice::HoldLess);
        pupil.charge(200ms);
        QCOMPARE(pupil.lesson().advice(), Advice::HoldLonger);
        pupil.charge(900ms);
        QCOMPARE(pupil.lesson().step(), LessonStep::HomeRun);
        QCOMPARE(pupil.lesson().advice(), Advice::None);
    }

    void eachMistakeIsNamed()
    {
        const std::vector<std::pair<Attempt, Advice>> mistakes{
            {{.swings = false}, Advice::NoSwing},
            {{.late = -200ms}, Advice::Early},
            {{.late = 118ms}, Advice::Late},
            {{.held = 60ms}, Advice::HoldLonger},
            {{.late = 200ms, .held = 60ms}, Advice::HoldLonger},
            {{.late = 40ms, .held = 1900ms, .aside = 0.7}, Advice::HoldLess},
            {{.slap = true}, Advice::UseCharge}};
        Pupil pupil(1);
        pupil.warmUp();
        for (const auto &[attempt, advice] : mistakes) {
            pupil.bat(attempt);
            QCOMPARE(pupil.lesson().advice(), advice);
            QCOMPARE(pupil.lesson().step(), LessonStep::HomeRun);
        }
    }

    void adviceClearsAsSoonAsThePlayerSwingsAgain()
    {
        Pupil pupil(1);
        pupil.warmUp();
        pupil.bat({.swings = false});
        QCOMPARE(pupil.lesson().advice(), Advice::NoSwing);

        pupil.swing({});
        pupil.wait(500ms);

        // The ball is still in the air.
        QCOMPARE(pupil.lesson().step(), LessonStep::HomeRun);
        QCOMPARE(pupil.lesson().advice(), Advice::None);
    }

    void aBatInTheWrongPlaceIsSentTowardTheBall()
    {
        for (const auto &[aside, advice] :
             {std::pair{2.0, Advice::MoveLeft}, {-2.0, Advice::MoveRight}}) {
            Pupil pupil(1);
            pupil.warmUp();
            // A weak charge too, so that no lucky ball gets out.
            for (int pitch = 0; pitch < 9 && pupil.lesson().advice() != advice; ++pitch)
                pupil.bat({.held = 400ms, .aside = aside});
            QCOMPARE(pupil.lesson().advice(), advice);
        }
    }

    void aimAndSlapAreTaughtAfterTheHomeRun()
    {
        Pupil pupil(1);
        pupil.warmUp();
        pupil.bat({});
        QCOMPARE_GT(pupil.lesson().longestHomeRunFt(), 300);
        pupil.bat({});
        QCOMPARE(pupil.lesson().advice(), Advice::AimHigh);
        pupil.bat({.aim = Aim::High});
        pupil.bat({});
        QCOMPARE(pupil.lesson().advice(), Advice::UseSlap);
        pupil.bat({.slap = true});
        QCOMPARE(pupil.lesson().step(), LessonStep::Pull);
        QCOMPARE(pupil.pitchesSeen(), 5);
    }

    void pullingAndPushingAreTaughtByTiming()
    {
        Pupil pupil(1);
        passSteps(pupil, LessonStep::Pull);
        const std::vector<std::tuple<Millis, Advice, LessonStep>> swings{
            {turningMs, Advice::PullMore, LessonStep::Pull},
            {-400ms, Advice::PullLess, LessonStep::Pull},
            {-turningMs, Advice::None, LessonStep::Push},
            {-turningMs, Advice::PushMore, LessonStep::Push},
            {200ms, Advice::PushLess, LessonStep::Push},
            {turningMs, Advice::None, LessonStep::Bucket}};
        for (const auto &[late, advice, step] : swings) {
            pupil.bat({.late = late});
            QCOMPARE(pupil.lesson().advice(), advice);
            QCOMPARE(pupil.lesson().step(), step);
        }
    }

    void anEmptyBucketLeadsToOutsWhichWaitsForTheReader()
    {
        Pupil pupil(1);
        passSteps(pupil, LessonStep::Bucket);
        for (int left = Lesson::bucketSize; left > 0; --left) {
            QCOMPARE(pupil.lesson().step(), LessonStep::Bucket);
            QCOMPARE(pupil.lesson().ballsLeft(), left);
            pupil.bat({.swings = left != 2});
        }
        const int pitches = pupil.pitchesSeen();

        // This press began too soon to be an answer.
        pupil.charge(2s);
        pupil.wait(60s);
        QCOMPARE(pupil.lesson().step(), LessonStep::Outs);
        pupil.charge(100ms);
        pupil.wait(20s);

        QVERIFY(pupil.lesson().isOver());
        QCOMPARE(pupil.pitchesSeen(), pitches);
    }

    void nobodyIsKeptAtAStepAfterTheHomeRun()
    {
        Pupil pupil(1);
        pupil.warmUp();
        pupil.bat({});
        for (const LessonStep next :
             {LessonStep::Slap, LessonStep::Pull, LessonStep::Push, LessonStep::Bucket}) {
            for (int miss = 0; miss < 3; ++miss)
                pupil.bat({.late = -300ms});
            QCOMPARE(pupil.lesson().step(), next);
        }
    }

    void everyNoviceHitsAHomeRunWithinTwoMinutes_data()
    {
        QTest::addColumn<int>("lagMs");
        QTest::newRow("no lag") << 0;
        QTest::newRow("a slow screen") << 50;
    }

    void everyNoviceHitsAHomeRunWithinTwoMinutes()
    {
        QFETCH(int, lagMs);
        std::vector<qint64> homeRunsMs;
        std::vector<qint64> basicsMs;
        std::vector<qint64> endsMs;
        for (Seed seed = 1; seed <= 200; ++seed) {
            const Progress progress = takeLessonAsNovice(seed, Millis(lagMs));
            homeRunsMs.push_back(progress.firstHomeRun.count());
            basicsMs.push_back(progress.basics.count());
            endsMs.push_back(progress.end.count());
        }
        std::ranges::sort(homeRunsMs);
        std::ranges::sort(basicsMs);
        std::ranges::sort(endsMs);
        qInfo("First home run: median %lld ms, slowest %lld ms. Whole lesson: median %lld ms.",
              homeRunsMs[100], homeRunsMs.back(), endsMs[100]);

        QCOMPARE_GT(homeRunsMs.front(), 0);
        QCOMPARE_LT(homeRunsMs.back(), 120'000);
        QCOMPARE_LT(basicsMs[100], 70'000);
        QCOMPARE_LT(endsMs[100], 135'000);
    }
};

HRD_SUITE(TestLesson)
#include "TestLesson.moc"
