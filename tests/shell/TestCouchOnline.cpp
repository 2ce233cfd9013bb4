#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/ScreenlessPlayer.h"

using namespace hrd::test;

/// Two windows with a couch each, over real sockets.
class TestCouchOnline : public ShellSuite
{
    Q_OBJECT

    static constexpr int timeoutMs = 30'000;

    static ShellOptions named(const QString &name)
    {
        ShellOptions options = withoutCutscenes();
        options.name = name;
        return options;
    }

    static void await(const std::function<bool()> &condition, const char *what)
    {
        if (!QTest::qWaitFor(condition, timeoutMs))
            throw std::runtime_error(what);
    }

    static std::vector<PlayerId> peopleHere(const Session &session)
    {
        std::vector<PlayerId> players;
        for (const Seat &seat : session.client().room().roster.players) {
            if (seat.presence == PresenceState::Here)
                players.push_back(seat.id);
        }
        return players;
    }

    static void addPlayer(ScreenlessPlayer &window)
    {
        Couch &couch = window.session()->couch();
        await([&] { return couch.mayAdd(); }, "No player can be added");
        couch.add();
        await([&] { return window.session()->localSeats().size() == 2; }, "The couch has no seat");
    }

    /// Both windows add a player, and the run starts.
    static void gatherFour(ScreenlessPlayer &host, ScreenlessPlayer &guest)
    {
        host.game().launcher()->host();
        addPlayer(host);
        guest.game().launcher()->enter(host.session()->route().playInvite, false);
        addPlayer(guest);
        guest.session()->send(LobbyRequest(LobbyReady{true}));
        const RoomState &room = host.session()->client().room();
        await([&] { return room.roster.players.size() == 4 && room.notReady().empty(); },
              "Not everyone is READY");
        host.session()->send(LobbyRequest(RequestStart()));
        await([&] { return guest.session()->client().room().run && host.session()->canHandOver(); },
              "The run has no successor");
    }

private slots:
    void aCouchMovesWithTheRoomThatItsWindowTakesOver()
    {
        ScreenlessPlayer host(named("Alex"));
        ScreenlessPlayer guest(named("Sam"));
        gatherFour(host, guest);
        const Session &session = *guest.session();
        const std::vector<PlayerId> seats = session.localSeats();

        host.session()->prepareToHandOver();
        host.game().launcher()->leave();

        QTRY_VERIFY_WITH_TIMEOUT(
            session.holdsRoom() && session.client().room().roster.host == seats[0], timeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(peopleHere(session), seats, timeoutMs);
        QCOMPARE(session.client().room().roster.players.size(), 2U);
        const Client &couch = guest.session()->couch().seats().front().connection->client();
        QTRY_COMPARE(couch.room().roster.host, seats[0]);
    }

    void bothCouchesComeBackToAResumedRun()
    {
        ScreenlessPlayer host(named("Alex"));
        ScreenlessPlayer guest(named("Sam"));
        gatherFour(host, guest);
        const std::vector<PlayerId> everyone = peopleHere(*host.session());

        host.game().launcher()->leave();
        QTRY_VERIFY_WITH_TIMEOUT(!guest.session(), timeoutMs);
        host.game().launcher()->resumeCoop();
        QVERIFY(host.session()->othersNeedInvite());
        guest.game().launcher()->enter(host.session()->route().playInvite, false);

        QTRY_COMPARE_WITH_TIMEOUT(guest.session()->localSeats().size(), 2U, timeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(peopleHere(*host.session()), everyone, timeoutMs);
    }
};

HRD_SUITE(TestCouchOnline)
#include "TestCouchOnline.moc"
