#include "app/input/ScreenSaverGuard.h"
#include "platform/desktop/Xcb.h"
#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

#include <QDBusConnection>
#include <QSet>
#include <QTemporaryDir>

#include <xcb/screensaver.h>

#include <cstdlib>
#include <memory>

using namespace hrd::test;
using namespace std::chrono_literals;

/// Stands in for GNOME's or KDE's screen saver on the session bus.
class FakeDesktop : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QSet<uint> blocks;
    uint blocksEver = 0;

public slots:
    // NOLINTBEGIN(readability-identifier-naming)
    uint Inhibit(const QString & /*program*/, const QString & /*reason*/)
    {
        return *blocks.insert(++blocksEver);
    }
    void UnInhibit(uint cookie) { blocks.remove(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

/// Checks both the X server's screen saver and what a desktop is told.
class TestScreenSaver : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariable("XAUTHORITY").contains("xvfb-run"))
            QSKIP("This would change your own screen saver. Run it under xvfb-run, as ctest does.");
        QVERIFY(m_bus.registerObject("/org/freedesktop/ScreenSaver", &m_desktop,
                                     QDBusConnection::ExportAllSlots));
        QVERIFY(m_bus.registerService("org.freedesktop.ScreenSaver"));
    }

    void cleanup() { QTRY_VERIFY(m_desktop.blocks.isEmpty()); }

    void theServersSaverWaitsUntilPlayIsOver()
    {
        ScreenSaverGuard guard;
        guard.update(true, {});
        xcb_set_screen_saver(hrd::platform::xcbConnection(), 1, 0, XCB_BLANKING_DEFAULT,
                             XCB_EXPOSURES_DEFAULT);

        QTRY_VERIFY_WITH_TIMEOUT(serversSaver().ms_since_user_input > 2500, 30'000);
        QCOMPARE(serversSaver().state, XCB_SCREENSAVER_STATE_OFF);

        guard.update(false, {});
        QTRY_COMPARE_WITH_TIMEOUT(serversSaver().state, XCB_SCREENSAVER_STATE_ON, 30'000);
    }

    void aPadKeepsItOffInMenusUntilItIsPutDown()
    {
        const InputTime start(1h);
        const uint before = m_desktop.blocksEver;
        ScreenSaverGuard guard;
        guard.update(false, start);
        for (InputTime now = start; now <= start + 10min; now += 50s) {
            guard.update(false, now);
            guard.notePadUse(now);
        }
        QTRY_COMPARE(m_desktop.blocks.size(), 1);

        guard.update(false, start + 10min + ScreenSaverGuard::padUseLasts);

        QTRY_VERIFY(m_desktop.blocks.isEmpty());
        QCOMPARE(m_desktop.blocksEver, before + 1);
    }

    void aBlockThatEndsBeforeTheDesktopAnswersIsStillLifted()
    {
        const uint before = m_desktop.blocksEver;
        ScreenSaverGuard guard;
        for (const bool showingPlay : {true, false, true, false})
            guard.update(showingPlay, {});

        QTRY_COMPARE(m_desktop.blocksEver, before + 2);
        QTRY_VERIFY(m_desktop.blocks.isEmpty());
    }

    void theGameBlocksItInAnAtBatButNotInThePauseMenu()
    {
        const QTemporaryDir data;
        const HrdProcess game({"--solo", "--autoplay", "expert", "--no-cutscenes", "--size",
                               "640x360", "--quality", "low", "--data-dir", data.path()},
                              {}, "homerun-derby");
        QTRY_COMPARE_WITH_TIMEOUT(m_desktop.blocks.size(), 1, 60'000);

        QCOMPARE(QProcess::execute("xdotool",
                                   {"search", "--sync", "--all", "--onlyvisible", "--pid",
                                    QString::number(game.id()), "--name", "Home Run Derby",
                                    "windowfocus", "--sync", "key", "--window", "0", "Escape"}),
                 0);

        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.blocks.isEmpty(), 60'000);
    }

private:
    static xcb_screensaver_query_info_reply_t serversSaver()
    {
        xcb_connection_t *server = hrd::platform::xcbConnection();
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server)).data->root;
        const std::unique_ptr<xcb_screensaver_query_info_reply_t, void (*)(void *)> reply(
            xcb_screensaver_query_info_reply(server, xcb_screensaver_query_info(server, root),
                                             nullptr),
            std::free);
        return *reply;
    }

    FakeDesktop m_desktop;
    QDBusConnection m_bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
};

HRD_SUITE(TestScreenSaver)
#include "TestScreenSaver.moc"
