#include "app/server/HostedRoom.h"
#include "tests/shell/ShellSuite.h"

using namespace hrd::test;

class TestRoomAccess : public ShellSuite
{
    Q_OBJECT

    static constexpr int timeoutMs = 20'000;

    /// A real room on loopback, with the same content as a Shell.
    static std::unique_ptr<HostedRoom> realRoom()
    {
        return std::make_unique<HostedRoom>(
            std::make_shared<Content>(ShellOptions().content),
            RoomOptions{.setup = {"harbor-yard", Difficulty::Legend}},
            Endpoint{QHostAddress::LocalHost, 0});
    }

private slots:
    void aLanGameAppearsCanBeJoinedAndVanishes()
    {
        const QString row = "Harbor Yard · LEGEND · 0 of 4 seats · In the lobby";
        Shell shell;
        shell.click("JOIN");
        std::unique_ptr<HostedRoom> room = realRoom();
        const auto isListed = [&] {
            shell.settle();
            return shell.texts().contains(row, Qt::CaseInsensitive);
        };
        QTRY_VERIFY_WITH_TIMEOUT(isListed(), timeoutMs);
        room->setOpenOnLan(false);
        QTRY_VERIFY_WITH_TIMEOUT(!isListed(), timeoutMs);
        room->setOpenOnLan(true);
        QTRY_VERIFY_WITH_TIMEOUT(isListed(), timeoutMs);

        quint16 dialled = 0;
        shell.beforeLaunch = [&](const Destination &destination) {
            dialled = destination.invite.value().port;
        };
        shell.click("An empty room");
        QCOMPARE(dialled, room->invite(AccessRight::Play).port);
    }

    void theHostDecidesWhoCanGetIn()
    {
        Shell shell;
        shell.host();
        const std::unique_ptr<HostedRoom> room = realRoom();
        LobbyModel &lobby = *shell.game().room()->lobby();
        lobby.access()->attach(room.get());
        const RoomAccess before = room->access();
        shell.settle();
        shell.click("LAN ONLY");

        shell.click("NEW WATCH CODE");
        QTRY_COMPARE(lobby.property("watchInvite"), room->invite(AccessRight::Watch).toString());
        QVERIFY(room->invite(AccessRight::Watch) != before.watch
                && room->invite(AccessRight::Play) == before.play);

        shell.click("LISTED ON THE LAN: NO INVITE NEEDED");
        QTRY_VERIFY(shell.shows("NOT LISTED: BY INVITE ONLY"));
        QVERIFY(!room->access().openOnLan);

        shell.click("OPEN TO THE INTERNET");
        QTRY_VERIFY(shell.texts().join(' ').contains("no router was asked"));
        VERIFY_SHOWS(shell, "LAN ONLY");
    }
};

HRD_SUITE(TestRoomAccess)
#include "TestRoomAccess.moc"
