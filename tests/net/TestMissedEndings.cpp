#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// A player who is cut off when a run ends still gets to see the end, and so is paid.
class TestMissedEndings : public QObject
{
    Q_OBJECT

    /// "Absent" has been cut off, and "Stayer" has lost the run alone.
    struct EndedRoom : TestRoom
    {
        EndedRoom()
            : TestRoom({"Stayer", "Absent"}, Stage::Batting)
            , claim(player("Absent").client().claim())
            , absentId(player("Absent").id())
        {
            player("Absent").cut();
            player("Absent").setStalled(true);
            advance(16s);
            loseInning();
            hash = stateHash(run());
        }

        void loseAnotherRun()
        {
            host().send(LobbyRequest(BackToLobby()));
            loseInning();
        }

        [[nodiscard]] bool showedTheEndTo(const TestPeer &peer) const
        {
            const std::vector<RunOver> endings = peer.got<RunOver>();
            return endings.size() == 1 && endings[0].me == absentId
                   && stateHash(endings[0].run) == hash;
        }

        SeatClaim claim;
        PlayerId absentId;
        std::string hash;
    };

private slots:
    void aFrozenPlayerKeepsTheirTokenWhileTheEndIsShown()
    {
        EndedRoom room;
        room.player("Stayer").leave();
        TestPeer &absent = room.player("Absent");
        std::string tokenAtTheEnd;
        absent.onUpdate = [&](const Update &update) {
            if (std::holds_alternative<RunOver>(update))
                tokenAtTheEnd = absent.client().claim().token;
        };
        absent.mend();
        absent.setStalled(false);
        room.advance(6s);
        QCOMPARE(tokenAtTheEnd, room.claim.token);
    }

    void theRoomRemembersItsLastRuns()
    {
        EndedRoom room;
        for (std::size_t later = 1; later < FinishedRuns::capacity; ++later)
            room.loseAnotherRun();
        TestPeer &back = room.join(Join{{"Absent"}, true, room.claim});
        QCOMPARE(back.got<RunOver>().at(0).me, room.absentId);
        QCOMPARE(stateHash(back.got<RunOver>().at(0).run), room.hash);
        back.leave();

        room.loseAnotherRun();
        QCOMPARE(room.join(Join{{"Absent"}, true, room.claim}).ending(),
                 "The host refused: that seat is not part of the run in this room");
    }

    void aClaimMayAskForANewSeatInstead()
    {
        TestRoom room({"First"}, TestRoom::Stage::Lobby);
        const TestPeer &second = room.join(Join{{"Second"}, true, {"token", "some run", true}});
        QVERIFY(room.state().seat(second.id()) && second.got<RunOver>().empty());
    }

    void aRoomThatHasShutDownStillSendsTheEndAndLogsNothing()
    {
        EndedRoom room;
        room.server().shutDown(ReasonCode::ServerPlayedOnce);
        room.advance(30s);
        const std::size_t logged = room.log().size();
        QVERIFY(room.server().owesAnEnding());

        QCOMPARE(room.join("Stranger").ending(),
                 "The host refused: The server has played its one run");
        QVERIFY(
            room.join(Join{{"Thief"}, true, {"guess", room.claim.runId}}).got<RunOver>().empty());
        QVERIFY(room.server().owesAnEnding());

        QVERIFY(room.showedTheEndTo(room.join(Join{{"Absent"}, true, room.claim})));
        QVERIFY(!room.server().owesAnEnding());
        QCOMPARE(room.log().size(), logged);
    }

    void nothingIsOwedToThoseWhoSawTheEndOrLeft()
    {
        TestRoom room({"Stayer", "Leaver"}, TestRoom::Stage::Batting);
        room.player("Leaver").leave();
        room.loseInning();
        QVERIFY(!room.server().owesAnEnding());
    }
};

HRD_SUITE(TestMissedEndings)
#include "TestMissedEndings.moc"
