#include "tests/shell/ShellSuite.h"

#include <linux/input-event-codes.h>

using namespace hrd::test;

class TestSettings : public ShellSuite
{
    Q_OBJECT

private slots:
    void eachControlSavesItsOwnSetting()
    {
        struct Change
        {
            QString page;
            QString control;
            Qt::Key key;
            void (*expect)(Settings &);
        };
        const std::vector<Change> changes{
            {"GAME", "ASSIST", Qt::Key_Return, [](Settings &it) { it.assist = true; }},
            {"GAME", "CHARGE", Qt::Key_Right, [](Settings &it) { it.chargeToggle = true; }},
            {"GAME", "CUTSCENES", Qt::Key_Return, [](Settings &it) { it.cutscenes = false; }},
            {"GAME", "PAUSE ON SWITCHING WINDOWS", Qt::Key_Return,
             [](Settings &it) { it.pauseOnSwitch = false; }},
            {"CONTROLS", "PAD RUMBLE", Qt::Key_Return, [](Settings &it) { it.rumble = false; }},
            {"SOUND", "MASTER", Qt::Key_Right, [](Settings &it) { it.masterVolume = 0.85; }},
            {"SOUND", "EFFECTS", Qt::Key_Right, [](Settings &it) { it.effectsVolume = 1; }},
            {"SOUND", "EFFECTS", Qt::Key_Left, [](Settings &it) { it.effectsVolume = 0.95; }},
            {"SOUND", "MUSIC", Qt::Key_Left, [](Settings &it) { it.musicVolume = 0.55; }},
            {"SOUND", "CROWD", Qt::Key_Left, [](Settings &it) { it.crowdVolume = 0.75; }},
            {"PICTURE", "QUALITY", Qt::Key_Right,
             [](Settings &it) { it.quality = QualitySetting::Medium; }},
            {"PICTURE", "TEXT SIZE", Qt::Key_Return, [](Settings &it) { it.textScale = 1.25; }},
            {"PICTURE", "REDUCE MOTION", Qt::Key_Return, [](Settings &it) { it.shake = false; }},
            {"PICTURE", "FULL SCREEN", Qt::Key_Return, [](Settings &it) { it.fullScreen = true; }}};
        Shell shell;
        Settings expected = shell.folder().settings();
        shell.click("SETTINGS");
        for (const Change &change : changes) {
            shell.click(change.page);
            shell.button(change.control)->forceActiveFocus();
            shell.press(change.key);
            change.expect(expected);
            QVERIFY2(shell.folder().settings() == expected, qPrintable(change.control));
        }
        QVERIFY(!shell.game().moment().shake);
        QVERIFY(shell.game().moment().lineup.empty());
        QCOMPARE(shell.window().windowStates(), Qt::WindowFullScreen);
    }

    void qualityShowsTheCommandLinesUntilOneIsPicked()
    {
        Shell shell;
        SettingsModel &settings = *shell.game().settings();
        settings.imposeQuality(QualitySetting::High);
        QCOMPARE(settings.quality(), int(QualitySetting::High));
        QVERIFY(!shell.folder().settings().quality);

        settings.setQuality(int(QualitySetting::Low));

        QCOMPARE(settings.quality(), int(QualitySetting::Low));
    }

    void theNameIsSavedAsItIsTyped()
    {
        Shell shell({.name = {}, .settings = {.name = "Al"}});
        shell.click("SETTINGS");
        shell.press(Qt::Key_Down);
        shell.type("ba");
        QCOMPARE(shell.folder().settings().name, "Alba");
    }

    void theMouseSetsASlider()
    {
        Shell shell;
        shell.click("SETTINGS");
        shell.click("SOUND");
        shell.click("CROWD");
        const auto *track = shell.button("MUSIC")->findChild<QQuickItem *>("track");
        QTest::mouseClick(&shell.window(), Qt::LeftButton, {},
                          track->mapToScene({track->width() / 4, 0}).toPoint());
        QCOMPARE(shell.folder().settings().musicVolume, 0.25);
    }

    void aKeyIsReboundAndReset()
    {
        Shell shell;
        const QString before = shell.game().input()->prompts()["slap"].toString();
        shell.click("SETTINGS");
        shell.click("CONTROLS");
        shell.click("SLAP");
        shell.tap(KEY_ESC);
        QVERIFY(shell.folder().settings().bindings.empty());

        shell.click("SLAP");
        shell.tap(KEY_J);
        const SavedBinding rebound{"slap", "keyboard", onKeyboard(KEY_J).code};
        QCOMPARE(std::ranges::count(shell.folder().settings().bindings, rebound), 1);
        VERIFY_SHOWS(shell, shell.game().input()->prompts()["slap"].toString());
        QVERIFY(!shell.shows(before));

        shell.click("RESET CONTROLS");
        QCOMPARE(std::ranges::count(shell.folder().settings().bindings, rebound), 0);
        VERIFY_SHOWS(shell, before);
    }

    void aChangeFromThePauseMenuReachesTheRun()
    {
        Shell shell({.mode = Mode::Solo});
        shell.game().solo()->resumeOrStart();
        shell.playTo(TestRoom::Stage::Batting);
        shell.game().room()->pause()->setMenuWanted(true);
        shell.settle();
        shell.click("SETTINGS");
        shell.click("ASSIST");
        shell.wait(Millis(20'000));
        QVERIFY(shell.me().player().seat.assist);
        QCOMPARE(shell.room().run().turnOrNone().pitches, 0);

        shell.press(Qt::Key_Escape);
        QCOMPARE(shell.focused(), "RESUME");
    }
};

HRD_SUITE(TestSettings)
#include "TestSettings.moc"
