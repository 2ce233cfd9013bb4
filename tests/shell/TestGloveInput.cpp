#include "tests/shell/AtThePlate.h"
#include "tests/shell/rig/HitToCentre.h"

using namespace hrd::test;

/// The keys of a player who waits behind the wall while Sam bats.
class TestGloveInput : public ShellSuite
{
    Q_OBJECT

    static std::optional<int> sectionOf(Shell &shell) { return shell.me().player().section; }

    static void standBehindTheWall(Shell &shell)
    {
        startOnDeck(shell);
        shell.room().runUntil([&] { return shell.game().input()->isWatching(); });
    }

    /// Sam hits a home run into the glove. Returns when it lands on this screen.
    static Instant hitIntoTheGlove(Shell &shell)
    {
        standBehindTheWall(shell);
        shell.tap(KEY_2);
        hitToCentre(shell.room());
        if (!shell.waitUntil([&] { return shell.session()->show().landingTime().has_value(); })
            || shell.room().run().catches.chances.empty())
            throw std::runtime_error("No ball is coming to the glove");
        return shell.session()->show().landingTime().value();
    }

    static ShellOptions withLag(Millis lag)
    {
        ShellOptions options = withoutCutscenes();
        options.content = testContentWithGoal(100'000);
        options.settings.lag = lag;
        return options;
    }

private slots:
    void aKeyStepsOnceAndThenRepeatsUpToThePole()
    {
        Shell shell(withoutCutscenes());
        standBehindTheWall(shell);
        shell.me().setDelay(Millis(40));

        shell.tap(KEY_D);
        shell.tap(KEY_RIGHT);
        shell.wait(Millis(500));
        QCOMPARE(sectionOf(shell), 6);

        shell.hold(KEY_A, true);
        shell.wait(GloveControls::firstRepeatAfter - Millis(20));
        QCOMPARE(sectionOf(shell), 5);
        shell.wait(Millis(1500));
        QCOMPARE(sectionOf(shell), 0);
        QCOMPARE(shell.room().logged<CallShot>().size(), 8U);
    }

    void theReleasedCallKeysGoToTheMiddleOfEachThird()
    {
        ShellOptions options = withoutCutscenes();
        options.settings.bindings = {{"callLeft", "keyboard", onKeyboard(KEY_J).code}};
        Shell shell(options);
        standBehindTheWall(shell);

        for (const auto &[key, section] : {std::pair(KEY_J, 1), {KEY_2, 4}, {KEY_3, 7}}) {
            shell.tap(key);
            QCOMPARE(sectionOf(shell), section);
        }
    }

    void theFirstPressIsTimedFromTheLandingLessTheLag_data()
    {
        QTest::addColumn<int>("lagMs");
        QTest::addColumn<int>("afterLandingMs");
        QTest::addColumn<bool>("caught");
        QTest::newRow("on time") << 0 << -20 << true;
        QTest::newRow("early") << 0 << -600 << false;
        QTest::newRow("late") << 0 << 200 << false;
        QTest::newRow("on time for a slow screen") << 200 << 320 << true;
    }

    void theFirstPressIsTimedFromTheLandingLessTheLag()
    {
        QFETCH(int, lagMs);
        QFETCH(int, afterLandingMs);
        QFETCH(bool, caught);
        Shell shell(withLag(Millis(lagMs)));
        const Instant landing = hitIntoTheGlove(shell);
        shell.me().setDelay(Millis(400));

        shell.wait(landing + Millis(afterLandingMs) - shell.session()->now());
        shell.tap(KEY_SPACE);
        shell.wait(Millis(10));
        shell.tap(KEY_F);
        shell.wait(Millis(2000));

        const std::vector<Catch> tries = shell.room().logged<Catch>();
        QCOMPARE(tries.size(), 1U);
        QCOMPARE(tries[0].timing, Millis(afterLandingMs - lagMs));
        QCOMPARE(tries[0].caught, caught);
    }

    void withNoPressTheChanceIsGivenUpSoonAfterItsWindow()
    {
        Shell shell(withLag({}));
        const Instant landing = hitIntoTheGlove(shell);

        QVERIFY(shell.waitUntil([&] { return !shell.room().logged<Catch>().empty(); }));

        QVERIFY(!shell.room().logged<Catch>()[0].timing);
        QCOMPARE_GT(shell.session()->now(),
                    landing + shell.room().content().tuning.glove.catchWindow / 2);
        QCOMPARE_LT(shell.session()->now(), landing + Millis(400));
    }
};

HRD_SUITE(TestGloveInput)
#include "TestGloveInput.moc"
