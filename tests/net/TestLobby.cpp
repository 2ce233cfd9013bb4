#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestLobby : public QObject
{
    Q_OBJECT

private slots:
    void theHostStartsOnceTheGuestsAreReady()
    {
        TestRoom room({"Host"}, Stage::Lobby);
        TestPeer &guest = room.join("Guest");
        room.host().send(LobbyRequest(RequestStart()));
        guest.pressReady();
        guest.send(LobbyRequest(RequestStart()));
        QVERIFY(!room.state().run);

        room.host().send(LobbyRequest(RequestStart()));
        QCOMPARE(guest.run().phase, Phase::Map);
        QVERIFY(guest.run() == room.host().run());
        QCOMPARE(room.logged<StartRun>().back().order, (std::vector{room.host().id(), guest.id()}));
    }

    void theLastUnreadyGuestDroppingOpensTheLobby()
    {
        TestRoom room({"Host", "Ready"}, Stage::Lobby);
        room.join("Slow").cut();
        room.advance(5s);
        QVERIFY(room.state().notReady().empty());
    }

    void aNewParkOrDifficultyClearsReady()
    {
        TestRoom room({"Host", "Guest"}, Stage::Lobby);
        Setup setup = room.state().setup;
        setup.shopTimer = false;
        room.host().send(LobbyRequest(setup));
        QVERIFY(room.state().notReady().empty());
        setup.difficulty = Difficulty::Pro;
        room.host().send(LobbyRequest(setup));
        QCOMPARE(room.state().notReady(), std::vector{room.player("Guest").id()});
    }

    void votesAndBattingOrder()
    {
        TestRoom room({"Host", "Guest"}, Stage::Lobby);
        const PlayerId host = room.host().id();
        const PlayerId guest = room.player("Guest").id();
        room.player("Guest").send(LobbyRequest(Vote{"harbor-yard"}));
        room.host().send(LobbyRequest(BattingOrder{{guest, guest}}));
        QCOMPARE(room.state().roster.players.front().id, host);
        room.host().send(LobbyRequest(BattingOrder{{guest, host}}));
        QCOMPARE(room.state().roster.players.front().vote, "harbor-yard");

        room.playTo(Stage::Batting);
        QCOMPARE(std::tuple(room.run().batter(), room.state().roster.host, room.run().setup.parkId),
                 std::tuple(guest, host, std::string("clover-field")));
    }

    void whatAPlayerBringsIsVetted()
    {
        TestRoom room({"Sam"}, Stage::Lobby);
        TestPeer &guest =
            room.join(Join{{" SAM\n", "no-such-batter", 99, {"comet", "no-such-cap"}}});
        const Entrant expected{"SAM 2", "sunny", 10, {"comet"}};
        QVERIFY(Entrant(*room.state().seat(guest.id())) == expected);

        guest.pressReady();
        room.playTo(Stage::Map);
        guest.send(LobbyRequest(SeatUpdate{{.name = "Other", .batterId = "pip", .assist = true}}));
        QCOMPARE(std::tuple(guest.player().seat.batterId, guest.player().seat.assist),
                 std::tuple(std::string("sunny"), true));
    }

    void aKickedPlayerMayReturnAndABannedOneMayNot()
    {
        TestRoom room({"Host", "Guest"}, Stage::Lobby);
        room.host().send(LobbyRequest(Kick{room.player("Guest").id()}));
        QCOMPARE(room.player("Guest").ending(), "The host removed you from the game");
        const PlayerId again = room.join("Guest").id();
        room.host().send(LobbyRequest(Kick{again, true}));
        QCOMPARE(room.watch("Guest").ending(), "The host refused: you are banned from this room");
        QVERIFY(room.join("Other").ending().empty());
    }

    void playersMoveBetweenASeatAndTheStands()
    {
        TestRoom room({"Host", "Guest"}, Stage::Lobby);
        TestPeer &guest = room.player("Guest");
        guest.send(LobbyRequest(ChangePlace{false}));
        room.advance(2s);
        QCOMPARE(room.host().got<Attendance>().back().spectatorNames,
                 std::vector<std::string>{"Guest"});
        QVERIFY(guest.id() == nobody && guest.got<Attendance>().back().spectatorNames.empty());
        guest.send(LobbyRequest(ChangePlace{true}));
        QVERIFY(room.state().seat(guest.id()));
    }

    void pingsAreShown()
    {
        TestRoom room({"Host", "Guest"}, Stage::Lobby);
        room.player("Guest").setDelay(60ms);
        room.advance(4s);
        QCOMPARE(room.host().got<Attendance>().back().pings.back(),
                 (SeatPing{room.player("Guest").id(), 120ms}));
    }

    void chatCarriesItsTrueSenderWithinALimit()
    {
        TestRoom room({"Host", "Guest"}, Stage::Lobby);
        TestPeer &watcher = room.watch("Watcher");
        watcher.send(Notice(Chat{.text = "unheard"}));
        for (int count = 0; count < 20; ++count)
            room.server().receive(room.player("Guest").peerId(),
                                  Notice(Chat{room.host().id(), "Host", "<b>hi</b>\n"}),
                                  room.now());
        room.settle();
        QCOMPARE(watcher.got<Chat>(),
                 std::vector(6, Chat{room.player("Guest").id(), "Guest", "<b>hi</b>"}));

        room.host().send(LobbyRequest(Setup{.parkId = "clover-field", .spectatorsChat = true}));
        watcher.send(Notice(Chat{.text = "heard"}));
        watcher.send(Notice(Cheer()));
        QCOMPARE(room.host().got<Chat>().back(), (Chat{nobody, "Watcher", "heard"}));
        QCOMPARE(room.host().got<Cheer>().size(), 1U);
    }

    void botsFillSeatsAndLeaveWithTheLastPerson()
    {
        TestRoom room({"Host"}, Stage::Lobby);
        for (int count = 0; count < 5; ++count)
            room.host().send(LobbyRequest(AddBot()));
        room.advance(100ms);
        QCOMPARE(room.state().roster.players.size(), 4U);
        QVERIFY(room.state().notReady().empty());
        room.playTo(Stage::Map);
        room.host().leave();
        QVERIFY(!room.state().run && room.state().roster.players.empty());
    }

    void playAgainBringsEveryoneBack()
    {
        TestRoom room({"Host", "Guest"}, Stage::Batting);
        TestPeer &watcher = room.watch("Watcher");
        room.loseInning();
        const std::string firstRun = room.run().setup.runId;
        room.player("Guest").send(LobbyRequest(BackToLobby()));
        QVERIFY(!watcher.room().run && watcher.got<RunAbandoned>().empty());
        QCOMPARE(room.state().notReady().size(), 1U);

        room.player("Guest").pressReady();
        room.loseInning();
        QVERIFY(room.run().setup.runId != firstRun);
        QCOMPARE(watcher.got<RunOver>().size(), 2U);
        QCOMPARE(room.log().back().seq, std::ssize(room.log()));
    }

    void onlyAnUntouchedRunIsRanked()
    {
        const auto ranked = [](RoomOptions options) {
            options.mode = Mode::Solo;
            TestRoom room(testContent(), options);
            return room.join("Solo", AccessRight::Owner).run().setup.ranked;
        };
        QVERIFY(ranked({}));
        QVERIFY(!ranked({.setup = {.seed = 1}}) && !ranked({.timeScale = 2})
                && !ranked({.autoplay = true}));
    }
};

HRD_SUITE(TestLobby)
#include "TestLobby.moc"
