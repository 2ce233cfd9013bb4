#include "app/views/Words.h"
#include "app/web/page/PageFiles.h"
#include "tests/replay/ReplayHelpers.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/FakeClipProgram.h"

#include <QClipboard>
#include <QDir>
#include <QScopeGuard>
#include <QSignalSpy>

using namespace hrd::test;

/// SAVE CLIP and SAVE AS PAGE. tests/clip has the program that draws the clips.
class TestSavingClips : public ShellSuite
{
    Q_OBJECT

    static void openSample(Shell &shell)
    {
        shell.game().broadcast()->play(samplePath);
        shell.settle();
    }

    /// The child process runs on the real clock.
    [[nodiscard]] static bool comesToShow(Shell &shell, const QString &text)
    {
        return QTest::qWaitFor(
            [&] {
                shell.settle();
                return shell.shows(text);
            },
            60'000);
    }

    static QStringList savedFiles(const Shell &shell)
    {
        QStringList paths;
        for (const QFileInfo &file :
             QDir(shell.folder().path() + "/videos").entryInfoList(QDir::Files))
            paths << file.filePath();
        return paths;
    }

private slots:
    void aReplaySavesThePlayAtItsPosition()
    {
        Shell shell;
        const FakeClipProgram program(shell);
        openSample(shell);
        const Marker marker =
            std::ranges::max(timelineOf(loadReplay(samplePath)).markers, {}, &Marker::distanceFt);
        shell.game().replay()->seek(toSeconds(marker.at) + 2);
        shell.click("SAVE CLIP");
        VERIFY_SHOWS(shell, QString("Inning %1 · %2 ft · +%3")
                                .arg(marker.inning)
                                .arg(marker.distanceFt)
                                .arg(Words::number(marker.points)));

        shell.click("UPRIGHT");
        shell.click("SAVE");
        QVERIFY(comesToShow(shell, "40%"));
        QVERIFY(program.flags().contains("--size=720x1280"));
        QVERIFY(program.flags().contains("--replay=" + samplePath));
        QVERIFY(std::abs(program.flags().last().section('=', 1).toDouble() - toSeconds(marker.at))
                < 0.5);

        program.succeed();
        QVERIFY(comesToShow(shell, "CLIP SAVED"));
        QCOMPARE(savedFiles(shell).size(), 1);
        VERIFY_SHOWS(shell, savedFiles(shell).first());
        shell.click("COPY PATH");
        QCOMPARE(QGuiApplication::clipboard()->text(), savedFiles(shell).first());
        shell.click("DONE");
        QCOMPARE(shell.screen(), Screen::Dashboard);
        QVERIFY(shell.button("Play"));
    }

    void theResultsSaveHighlightsByKeysAloneAndInTheBackground()
    {
        Shell shell(withoutCutscenes());
        const FakeClipProgram program(shell);
        shell.host({"<b>Sam</b>"});
        shell.playTo(Stage::Shop);
        shell.room().loseInning();
        QVERIFY(shell.waitUntil([&] { return shell.screen() == Screen::Results; }));
        shell.click("SAVE CLIP");
        VERIFY_SHOWS(shell, "BEST PLAY");
        QCOMPARE(shell.focused(), "SAVE");

        shell.comeToRest();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            shell.press(key);
        QCOMPARE(shell.focused(), "HIGHLIGHTS");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            shell.press(key);
        QVERIFY(comesToShow(shell, "40%"));
        QCOMPARE(program.flags().mid(3), (QStringList{"--size=1280x720", "--highlights"}));
        QVERIFY(program.flags().contains("--replay="
                                         + ReplayLibrary(shell.folder().path()).files().first()));

        shell.press(Qt::Key_Escape);
        QVERIFY(!shell.shows("40%"));
        shell.click("SAVE CLIP");
        VERIFY_SHOWS(shell, "40%");
        shell.press(Qt::Key_Return);
        QSignalSpy toasts(shell.game().notices(), &Notices::toasted);
        program.succeed();
        QVERIFY(toasts.wait(60'000));
        QCOMPARE(toasts.first().first().toString(), "Saved as " + savedFiles(shell).first());
    }

    void cancelEndsTheProgramAndLeavesNoFile()
    {
        Shell shell;
        const FakeClipProgram program(shell);
        openSample(shell);
        shell.click("SAVE CLIP");
        shell.click("SAVE");
        QVERIFY(comesToShow(shell, "40%"));
        QVERIFY(program.isRunning());

        shell.click("CANCEL");
        QVERIFY(!program.isRunning());
        QCOMPARE(savedFiles(shell), QStringList());
        shell.click("SAVE CLIP");
        VERIFY_SHOWS(shell, "THIS PLAY");
    }

    void aFailureIsTold()
    {
        Shell shell;
        const FakeClipProgram program(shell);
        openSample(shell);
        program.fail("a warning\nffmpeg failed: <b>No space left</b>\n");
        shell.click("SAVE CLIP");
        shell.click("SAVE");
        QVERIFY(comesToShow(shell, "NOT SAVED"));
        VERIFY_SHOWS(shell, "ffmpeg failed: <b>No space left</b>");
        QCOMPARE(shell.focused(), "OK");
    }

    void aMissingFfmpegIsToldBeforeAnyChoice()
    {
        Shell shell;
        openSample(shell);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", shell.folder().path().toLocal8Bit());
        shell.click("SAVE CLIP");
        QCOMPARE(shell.texts().filter("sudo apt install ffmpeg").size(), 1);
        QVERIFY(!shell.button("SAVE"));
    }

    void aReplayIsSavedAsAPageWithoutReplacingAnother()
    {
        Shell shell;
        openSample(shell);
        if (pageFiles().empty()) {
            shell.click("SAVE AS PAGE");
            QCOMPARE(shell.texts().filter("This build has no watch page").size(), 1);
            QVERIFY(savedFiles(shell).isEmpty());
            return;
        }
        for (int count = 1; count <= 2; ++count) {
            shell.click("SAVE AS PAGE");
            VERIFY_SHOWS(shell, "PAGE SAVED");
            shell.press(Qt::Key_Return);
            QCOMPARE(savedFiles(shell).size(), count);
        }
        QVERIFY(savedFiles(shell).first().endsWith(".html"));
        QVERIFY(bytesOf(savedFiles(shell).first()).contains("<html"));
    }
};

HRD_SUITE(TestSavingClips)
#include "TestSavingClips.moc"
