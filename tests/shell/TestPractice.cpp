#include "app/storage/ContentLoader.h"
#include "app/views/Words.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/Veteran.h"

#include <linux/input-event-codes.h>

using namespace hrd::test;
using namespace std::chrono_literals;

class TestPractice : public ShellSuite
{
    Q_OBJECT

    const Content m_content = *loadContent();

    static void opensRooms(Shell &shell)
    {
        shell.beforeLaunch = [&shell](Destination destination) {
            destination.options.setup.seed = 7;
            shell.openRoom(destination.options);
        };
    }

    /// With the keys, and by nothing but the mark on screen.
    static void slideToMark(Shell &shell)
    {
        const auto gap = [&] {
            return shell.game().practice()->lesson().mark * 1.15
                   - shell.game().moment().stance.position;
        };
        const double side = gap() < 0 ? -1 : 1;
        shell.hold(side < 0 ? KEY_A : KEY_D, true);
        QVERIFY(shell.waitUntil([&] { return gap() * side < 0.03; }));
        shell.hold(side < 0 ? KEY_A : KEY_D, false);
    }

    /// By the cues on screen, with a tenth of a second to react to the last.
    static void swingOnCue(Shell &shell, int key)
    {
        QVERIFY(shell.waitUntil([&] { return shell.game().practice()->lesson().marked; }));
        slideToMark(shell);
        if (key == KEY_SPACE) {
            QVERIFY(shell.waitFor("HOLD…"));
            shell.hold(key, true);
        }
        QVERIFY(shell.waitFor(key == KEY_SPACE ? "LET GO!" : "SLAP!"));
        shell.wait(100ms);
        key == KEY_SPACE ? shell.hold(key, false) : shell.tap(key);
        shell.wait(100ms);
    }

private slots:
    void practiceThrowsTheChosenPitchAndCountsNoOuts()
    {
        const Profile profile = veteran(m_content, "Alex");
        Shell shell({.content = m_content, .profile = profile});
        opensRooms(shell);
        shell.click("PRACTICE");
        shell.click(text(m_content.parks.at(1).name));
        shell.click(text(m_content.parks.back().name));
        shell.click("Curveball");
        shell.click("STEP UP");
        for (int swing = 0; swing < 20; ++swing)
            shell.me().bat(Try::Miss);

        QVERIFY(shell.waitFor("MISS"));
        QCOMPARE(shell.room().run().setup.parkId, m_content.parks.at(1).id);
        QVERIFY(shell.room().logged<TurnEnd>().empty());
        for (const AtBatPitch &pitch : shell.room().logged<AtBatPitch>())
            QCOMPARE(pitch.thrown.kind, PitchKind::Curveball);
        shell.game().launcher()->leave();
        QVERIFY(shell.folder().profile() == profile);
    }

    void theLessonIsOfferedOnce()
    {
        Shell shell({.settings = {}});
        shell.game().practice()->welcome();
        shell.settle();
        QCOMPARE(shell.focused(), "TAKE THE LESSON");
        shell.press(Qt::Key_Escape);
        shell.game().practice()->welcome();

        QCOMPARE(shell.screen(), Screen::Title);
        QVERIFY(shell.folder().settings().lessonOffered);
    }

    void theLessonIsNotOfferedOverASavedRun()
    {
        Shell shell({.settings = {}});
        TestRoom other({"Alex"}, Stage::Map, {.mode = Mode::Solo});
        shell.folder().save({other.state(), other.host().client().claim().token});
        shell.game().store().reload();

        shell.game().practice()->welcome();

        QCOMPARE(shell.screen(), Screen::Title);
    }

    void theLessonIsPlayedWithTheKeysAndEndsAtSolo()
    {
        Shell shell({.content = m_content, .settings = {}});
        opensRooms(shell);
        shell.game().practice()->welcome();
        shell.settle();
        shell.press(Qt::Key_Return);
        shell.wait(1s);
        for (int mark = 0; mark < 2; ++mark) {
            VERIFY_SHOWS(shell, "PLACE THE BAT");
            slideToMark(shell);
            shell.wait(500ms);
        }
        for (const Millis held : {100ms, 900ms}) {
            VERIFY_SHOWS(shell, "CHARGE UP");
            QCOMPARE(shell.texts().filter("Not enough charge").size(), held > 100ms ? 1 : 0);
            shell.hold(KEY_SPACE, true);
            shell.wait(held);
            shell.hold(KEY_SPACE, false);
        }
        swingOnCue(shell, KEY_SPACE);
        QVERIFY(shell.room().run().assisted);
        QVERIFY(shell.waitFor("AIM HIGH", 10s));
        shell.tap(KEY_W);
        swingOnCue(shell, KEY_SPACE);
        QVERIFY(shell.waitFor("SLAP A SINGLE", 10s));
        swingOnCue(shell, KEY_F);
        for (const char *title : {"PULL ONE", "PUSH ONE", "USE YOUR BUCKET"}) {
            QVERIFY2(shell.waitFor(title, 10s), title);
            swingOnCue(shell, KEY_SPACE);
        }
        QVERIFY(shell.waitFor("THAT’S AN OUT"));
        shell.wait(2s);
        shell.tap(KEY_SPACE);
        QVERIFY(shell.waitFor("LESSON DONE", 10s));

        QVERIFY(!shell.game().localPlayer()->entrant().assist);
        shell.press(Qt::Key_Return);
        QCOMPARE(shell.screen(), Screen::Solo);
    }

    void theLessonFollowsTheDeviceAndCanBeSkipped()
    {
        Shell shell({.content = m_content});
        opensRooms(shell);
        shell.click("PRACTICE");
        shell.click("TAKE THE LESSON");
        shell.wait(1s);
        QCOMPARE(shell.game().practice()->lesson().buttons, QStringList{"Mouse"});
        shell.tap(KEY_A);
        QCOMPARE(shell.game().practice()->lesson().buttons.size(), 2);

        shell.press(Qt::Key_Escape);
        shell.click("SKIP LESSON");
        QCOMPARE(shell.screen(), Screen::Title);
        QVERIFY(!shell.game().localPlayer()->entrant().assist);

        shell.game().practice()->start({}, 0, -1);
        QVERIFY(shell.waitUntil([&] { return shell.room().run().turnOrNone().pitches > 0; }));
        QVERIFY(!shell.room().run().assisted);
    }
};

HRD_SUITE(TestPractice)
#include "TestPractice.moc"
