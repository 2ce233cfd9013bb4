#include "tests/shell/AtThePlate.h"

#include <QSignalSpy>

using namespace hrd::test;

/// A live session is given another server, which has resumed the run from its state.
class TestServerChange : public ShellSuite
{
    Q_OBJECT

    static constexpr int timeoutMs = 30'000;

private slots:
    void theShowAndTheScreenCarryOn_data()
    {
        QTest::addColumn<Stage>("stage");
        QTest::newRow("on the map") << Stage::Map;
        QTest::newRow("at the plate") << Stage::Batting;
        QTest::newRow("in the shop") << Stage::Shop;
    }

    void theShowAndTheScreenCarryOn()
    {
        QFETCH(Stage, stage);
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        shell.playTo(stage);
        if (stage == Stage::Batting)
            shell.room().batter().bat(Try::Miss);
        shell.room().player("Sam").send(Notice(Chat{.text = "Still here"}));
        shell.wait(Millis(500));
        const Show *show = &shell.session()->show();
        const PlayerId me = show->me();
        const Screen screen = shell.screen();
        const QSignalSpy screenChanges(shell.game().navigator(), &Navigator::screenChanged);
        const Join sam{{"Sam"}, true, shell.room().player("Sam").client().claim()};
        const Invite moved{"127.0.0.2", 27421, "H5N2C8VD6YF3JG9A"};

        shell.openRoom({}, RoomState(shell.room().state())).join(sam, AccessRight::Owner);
        shell.session()->changeServer({.invite = moved});
        shell.wait(Millis(500));

        QCOMPARE(screenChanges.size(), 0);
        QCOMPARE(shell.screen(), screen);
        QCOMPARE(&shell.session()->show(), show);
        QCOMPARE(show->me(), me);
        QCOMPARE(shell.room().state().seat(me)->presence, PresenceState::Here);
        QCOMPARE(shell.game().room()->chat()->lines().size(), 1);
        QCOMPARE(shell.game().room()->lobby()->property("playInvite"), moved.toString());
        QVERIFY(!shell.game().notices()->isShowing());

        const int nextCleared = shell.room().run().inning + (stage == Stage::Shop ? 1 : 0);
        if (shell.room().run().timeCaller != nobody)
            shell.room().host().send(Command(TimeCall{.called = false}));
        shell.room().clearInning();
        QVERIFY(shell.waitFor(QString("INNING %1 CLEARED!").arg(nextCleared)));
    }

    /// The window is a guest, then a guest of another server, and then holds the room itself.
    void soTheyDoOverSockets()
    {
        ShellOptions options = withoutCutscenes();
        options.sockets = true;
        const auto content = std::make_shared<const Content>(options.content);
        const Endpoint loopback{QHostAddress::LocalHost, 0};
        Shell shell(options);
        auto first = std::make_unique<HostedRoom>(content, RoomOptions(), loopback);
        shell.game().launcher()->join(first->invite(AccessRight::Play), false);
        QTRY_COMPARE_WITH_TIMEOUT(shell.screen(), Screen::Lobby, timeoutMs);
        shell.click("START RUN");
        QTRY_COMPARE_WITH_TIMEOUT(shell.screen(), Screen::Map, timeoutMs);
        Session &session = *shell.session();
        const PlayerId me = session.show().me();
        const QSignalSpy screenChanges(shell.game().navigator(), &Navigator::screenChanged);
        int snapshots = 0;
        const QObject listener;
        connect(&session, &Session::updated, &listener, [&](const Update &update) {
            snapshots += std::holds_alternative<Resync>(update) ? 1 : 0;
        });

        auto second =
            std::make_unique<HostedRoom>(content, RoomOptions(), loopback, session.client().room());
        QVERIFY(second->invite(AccessRight::Play).port != first->invite(AccessRight::Play).port);
        session.changeServer({.invite = second->invite(AccessRight::Play)});
        first.reset();
        QTRY_COMPARE_WITH_TIMEOUT(snapshots, 1, timeoutMs);
        QTRY_COMPARE(shell.folder().checkpoint().value().invite,
                     second->invite(AccessRight::Play).toString().toStdString());

        session.changeServer({.endpoint = loopback, .saved = session.client().room()});
        second.reset();
        QTRY_COMPARE_WITH_TIMEOUT(snapshots, 2, timeoutMs);
        shell.settle();

        QCOMPARE(screenChanges.size(), 0);
        QCOMPARE(session.show().me(), me);
        QVERIFY(session.holdsRoom());
        QCOMPARE(shell.game().room()->lobby()->property("watchInvite"),
                 session.route().room->invite(AccessRight::Watch).toString());
        if (session.client().room().run->timeCaller != nobody)
            session.send(Command(TimeCall{.called = false}));
        shell.click("PLAY BALL! (ALL READY)");
        QTRY_COMPARE_WITH_TIMEOUT(shell.screen(), Screen::AtBat, timeoutMs);
    }
};

HRD_SUITE(TestServerChange)
#include "TestServerChange.moc"
