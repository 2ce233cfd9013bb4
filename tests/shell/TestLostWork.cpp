#include "app/session/DroppedSeat.h"
#include "tests/shell/ShellSuite.h"

#include <QDateTime>
#include <QDir>

using namespace hrd::test;

namespace {

bool overwrite(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size();
}

ShellOptions withSettingsFile(const QByteArray &bytes)
{
    return {.prepare = [bytes](const DataFolder &folder) {
        QVERIFY(overwrite(folder.path() + "/settings.json", bytes));
    }};
}

SavedRun saveOf(TestRoom &room)
{
    return {room.state(), room.host().client().claim().token};
}

/// While it lives, nothing can be written in the folder, even by root: a file has taken its place.
class BrokenFolder
{
public:
    explicit BrokenFolder(const DataFolder &folder)
        : m_path(folder.path())
    {
        if (!QDir().rename(m_path, m_path + ".away") || !overwrite(m_path, "x"))
            throw std::runtime_error("The folder cannot be moved");
    }
    ~BrokenFolder()
    {
        QFile::remove(m_path);
        QDir().rename(m_path + ".away", m_path);
    }
    Q_DISABLE_COPY_MOVE(BrokenFolder)

private:
    QString m_path;
};

} // namespace

/// Trouble with the data folder loses nothing, and the window says what it is.
class TestLostWork : public ShellSuite
{
    Q_OBJECT

private slots:
    void aBadSettingIsNamedAndTheRestAreKept()
    {
        Shell shell(withSettingsFile(R"({"formatVersion": 1, "musicVolume": "loud", "colour": 3,
            "rumble": false, "stream": {"streamerMode": true}})"));

        VERIFY_SHOWS(shell, "SETTINGS IGNORED");
        const QString text = shell.game().notices()->current().text;
        QVERIFY2(text.contains("musicVolume") && text.contains("colour"), qPrintable(text));
        const Settings &settings = shell.game().store().settings();
        QCOMPARE(settings.musicVolume, Settings().musicVolume);
        QVERIFY(!settings.rumble && settings.stream.streamerMode);
    }

    void unreadableSettingsLeaveStreamerModeOn()
    {
        Shell shell(withSettingsFile("{ damaged"));
        QVERIFY(shell.game().settings()->streamerMode());

        shell.click("SET ASIDE");
        shell.host();

        QVERIFY(shell.folder().settings().stream.streamerMode);
        QVERIFY(shell.button("COPY INVITE") && !shell.button("SHOW"));
    }

    void streamerModeThatCouldNotBeSavedSurvivesTheNextSave()
    {
        Shell shell;
        {
            const BrokenFolder broken(shell.folder());
            shell.game().settings()->set_streamerMode(true);
        }

        shell.game().settings()->set_rumble(false);

        QVERIFY(shell.folder().settings().stream.streamerMode);
        shell.game().settings()->set_streamerMode(false);
        QVERIFY(!shell.folder().settings().stream.streamerMode);
    }

    void aFolderThatCannotBeWrittenIsNamedBeforeTheRun()
    {
        Shell shell({.mode = Mode::Solo});
        const BrokenFolder broken(shell.folder());

        shell.game().solo()->start({}, 0, {});
        shell.settle();

        VERIFY_SHOWS(shell, "RUNS CANNOT BE SAVED");
        const QString text = shell.game().notices()->current().text;
        QVERIFY2(text.contains(shell.folder().path()), qPrintable(text));
        QCOMPARE(shell.room().phase(), Phase::Map);
        shell.click("OK");
        QVERIFY(!shell.game().notices()->isShowing());
        shell.game().launcher()->leave();
    }

    void aPayoutThatFailsIsMadeOnceItCanBe()
    {
        Shell shell(withoutCutscenes(Mode::Solo));
        shell.game().solo()->resumeOrStart();
        shell.room().clearInning();
        // A folder in the profile's place can be neither read nor replaced.
        const QString profile = shell.folder().path() + "/profile.json";
        // The run has written the file already, and may be doing so again on another thread.
        QVERIFY(QTest::qWaitFor([&] {
            QFile::remove(profile);
            return QDir().mkpath(profile);
        }));
        shell.room().loseInning();
        QVERIFY(shell.waitFor("BOX SCORE"));
        QVERIFY(shell.game().notices()->isShowing());
        QVERIFY(!shell.shows("+30 XP"));

        QVERIFY(QDir().rmdir(profile));

        QTRY_VERIFY_WITH_TIMEOUT(shell.shows("+30 XP"), 30'000);
        QCOMPARE(shell.folder().profile().runs, 1);
        QCOMPARE(shell.game().player()->metaPoints(), shell.folder().profile().metaPoints);
        QVERIFY(!shell.folder().soloRun());
    }

    void aFinishedRunThatNeverPaidPaysAtTheNextStart()
    {
        TestRoom earlier({"Alex"}, Stage::Shop, {.mode = Mode::Solo});
        earlier.loseInning();

        Shell shell({.prepare = [&](const DataFolder &folder) { folder.save(saveOf(earlier)); }});

        QVERIFY(shell.game().player()->metaPoints() > 0);
        QVERIFY(!shell.button("CONTINUE"));
    }

    void aRunThatIsOpenElsewhereIsRefused_data()
    {
        QTest::addColumn<bool>("solo");
        QTest::newRow("CONTINUE") << true;
        QTest::newRow("RESUME CO-OP RUN") << false;
    }

    void aRunThatIsOpenElsewhereIsRefused()
    {
        QFETCH(bool, solo);
        const QString button = QTest::currentDataTag();
        TestRoom other({"Alex"}, Stage::Map, {.mode = solo ? Mode::Solo : Mode::Coop});
        Shell shell({.prepare = [&](const DataFolder &folder) { folder.save(saveOf(other)); }});
        std::optional<Destination> asked;
        shell.beforeLaunch = [&](const Destination &destination) {
            asked = destination;
            shell.openRoom(destination.options, destination.saved);
        };
        auto lock = shell.folder().lockRun(other.run().setup);

        shell.click(button);
        QVERIFY(shell.game().notices()->current().text.contains("open in another window"));
        QVERIFY(!asked);
        shell.click("OK");

        // The other window plays on, and closes.
        other.clearInning();
        shell.folder().save(saveOf(other));
        lock.reset();
        shell.click(button);

        QVERIFY(asked && asked->saved == other.state());
        QVERIFY_THROWS_EXCEPTION(RunIsOpenElsewhere,
                                 std::ignore = shell.folder().lockRun(other.run().setup));
        shell.game().launcher()->leave();
        QVERIFY(shell.folder().lockRun(other.run().setup));
    }

    void aRunThatEndedElsewhereIsNotBroughtBack()
    {
        TestRoom other({"Alex"}, Stage::Map, {.mode = Mode::Solo});
        Shell shell({.prepare = [&](const DataFolder &folder) { folder.save(saveOf(other)); }});
        shell.folder().forget(other.run().setup);

        shell.click("CONTINUE");

        VERIFY_SHOWS(shell, "Another window has finished or replaced this run.");
        QVERIFY(!shell.session());
    }

    void aHostedRunIsLockedOnceItStarts()
    {
        Shell shell;
        shell.host();
        shell.playTo(Stage::Map);

        QVERIFY_THROWS_EXCEPTION(RunIsOpenElsewhere,
                                 std::ignore = shell.folder().lockRun(shell.room().run().setup));
    }

    void aDroppedSeatGoesByTheTimeInItsCheckpoint()
    {
        const QTemporaryDir directory;
        const DataFolder folder(directory.path());
        const qint64 now = QDateTime::currentSecsSinceEpoch();

        QVERIFY(seatMayBeWaiting(folder, {.invite = "hrd://host/code", .savedAt = now - 3000}));
        QVERIFY(!seatMayBeWaiting(folder, {.invite = "hrd://host/code", .savedAt = now - 3601}));
        QVERIFY(!seatMayBeWaiting(folder, {.savedAt = now}));
    }
};

HRD_SUITE(TestLostWork)
#include "TestLostWork.moc"
