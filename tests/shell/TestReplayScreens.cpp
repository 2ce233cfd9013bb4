#include "tests/replay/ReplayHelpers.h"
#include "tests/shell/ShellSuite.h"

using namespace hrd::test;

class TestReplayScreens : public ShellSuite
{
    Q_OBJECT

private slots:
    void listsStarsAndPlays();
    void pausesAndChangesSpeed();
    void seekingIsSilent();
    void saysThatAFileIsCutOrDamaged();

private:
    static QString addReplay(Shell &shell, const QByteArray &bytes)
    {
        QFile file(ReplayLibrary(shell.folder().path()).claimNewFile());
        if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("The replay cannot be written");
        return file.fileName();
    }

    static double seconds(Shell &shell)
    {
        return shell.game().replay()->property("seconds").toDouble();
    }
};

void TestReplayScreens::listsStarsAndPlays()
{
    Shell shell;
    addReplay(shell, bytesOf(samplePath));
    const Replay sample = loadReplay(samplePath);
    shell.click("REPLAYS");
    VERIFY_SHOWS(shell, "MAP BEATEN");
    VERIFY_SHOWS(shell, "Lead-off Bot, Second Bot, Clean-up Bot");

    shell.click("STAR");
    QVERIFY(ReplayLibrary::isStarred(ReplayLibrary(shell.folder().path()).files().first()));
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.screen(), Screen::Dashboard);
    // By the recording's own content, which this window's is not.
    VERIFY_SHOWS(shell,
                 QString::fromStdString(sample.content.parks.front().name + " · rookie").toUpper());
    shell.press(Qt::Key_Escape);
    QCOMPARE(shell.screen(), Screen::Replays);
    QVERIFY(!shell.game().replay()->isOpen());
}

void TestReplayScreens::pausesAndChangesSpeed()
{
    Shell shell;
    shell.game().broadcast()->play(samplePath);
    shell.settle();
    for (int press = 0; press < 4; ++press)
        shell.click("Faster");
    shell.wait(Millis(1000));
    QCOMPARE(seconds(shell), 8);

    shell.press(Qt::Key_Return);
    shell.wait(Millis(1000));
    QCOMPARE(seconds(shell), 8);

    for (int press = 0; press < 6; ++press)
        shell.click("Slower");
    shell.click("Play");
    shell.wait(Millis(1000));
    QCOMPARE(seconds(shell), 8.25);
    VERIFY_SHOWS(shell, "1/4×");
}

void TestReplayScreens::seekingIsSilent()
{
    Shell shell;
    shell.game().broadcast()->play(samplePath);
    ReplayModel &replay = *shell.game().replay();
    int alerts = 0;
    connect(shell.game().stream(), &StreamModel::alerted, [&] { ++alerts; });
    shell.settle();
    shell.sounds.clear();

    for (const Marker &marker : timelineOf(loadReplay(samplePath)).markers) {
        replay.seek(toSeconds(marker.until));
        shell.settle();
    }

    QCOMPARE(shell.sounds.size(), 0U);
    QCOMPARE(alerts, 0);
    shell.click("HIGHLIGHTS");
    QVERIFY(shell.waitUntil([&] { return alerts == 2; }, Millis(15'000)));
    QCOMPARE(std::ranges::count(shell.sounds, Sound::Pitch), 2);
}

void TestReplayScreens::saysThatAFileIsCutOrDamaged()
{
    Shell shell;
    const QString damaged = addReplay(shell, "not a replay");
    const QString cut = addReplay(shell, bytesOf(samplePath).first(100'000));
    shell.click("REPLAYS");
    VERIFY_SHOWS(shell, QFileInfo(damaged).fileName() + " is not a Home Run Derby replay.");
    QCOMPARE(shell.texts().filter("CUT SHORT IN INNING").size(), 1);

    shell.game().broadcast()->play(cut);
    shell.settle();

    QCOMPARE(shell.texts().filter("This replay is cut short").size(), 1);
}

HRD_SUITE(TestReplayScreens)
#include "TestReplayScreens.moc"
