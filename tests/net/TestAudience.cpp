#include "game/core/Random.h"
#include "net/codec/Framing.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

#include <span>

using namespace hrd::test;
using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

class TestAudience : public QObject
{
    Q_OBJECT

    static void seat(Audience &audience, const TestRoom &room, int number,
                     bool isShortOfFiles = false)
    {
        audience.connect(PeerId(number), {}, isShortOfFiles, room.now());
        audience.receive(PeerId(number), Notice(room.hello()), room.now());
        audience.receive(PeerId(number), Notice(Join{{"Fan"}, false}), room.now());
    }

private slots:
    void aThousandShareOneBatch()
    {
        TestRoom room({"First"}, Stage::Batting);
        Audience audience(1000);
        audience.read(room.server().opening(room.now()), room.now());
        room.relay = [&](AudienceFeed &audienceFeed) { audience.read(audienceFeed, room.now()); };
        for (int number = 0; number < 1000; ++number)
            seat(audience, room, number);
        const std::vector<AudienceBatch> welcomes = audience.takeOutput(room.now()).batches;
        QCOMPARE(welcomes.size(), 1U);
        QCOMPARE(welcomes.front().to.size(), 1000U);

        const std::size_t loggedBefore = room.log().size();
        room.batter().bat(Try::HomeRun);
        const std::vector<AudienceBatch> news = audience.takeOutput(room.now()).batches;
        QCOMPARE(news.size(), 1U);
        QCOMPARE(news.front().to.size(), 1000U);
        std::vector<Entry> entries;
        for (const Message &message : unpack(pack(news.front().messages))) {
            if (const auto *entry = std::get_if<Entry>(&message))
                entries.push_back(*entry);
        }
        QVERIFY(!entries.empty()
                && std::ranges::equal(entries, std::span(room.log()).subspan(loggedBefore)));
    }

    void aProcessThatIsShortOfFilesSaysThatTheRoomIsFull()
    {
        TestRoom room({"First"}, Stage::Lobby);
        Audience audience(1000);
        audience.read(room.server().opening(room.now()), room.now());
        seat(audience, room, 1, true);
        const AudienceBatch answer = audience.takeOutput(room.now()).batches.at(0);
        QVERIFY(answer.hangsUp
                && answer.messages == std::vector<Message>{Notice(Denied{{ReasonCode::RoomFull}})});
    }

    void theHostSeesWhoWatchesHereAndOnEdges()
    {
        TestRoom room({"Host"}, Stage::Lobby);
        TestPeer &near = room.watch("Near");
        room.server().receiveFromAudience("edge", Notice(HeadCount{500, {"Far\n"}}), room.now());
        room.advance(3s);
        QCOMPARE(room.host().got<Attendance>().back().spectatorNames, (Names{"Near", "Far"}));
        QCOMPARE(near.got<Attendance>().back().spectators, 501);
        QVERIFY(near.got<Attendance>().back().spectatorNames.empty());

        // The edge has said no more.
        room.advance(6s);
        QCOMPARE(near.got<Attendance>().back().spectators, 1);
        near.leave();
        room.advance(1s);
        QCOMPARE(room.host().got<Attendance>().back().spectators, 0);
    }

    void aWatchPagesFeedIsNotListedAsWatching()
    {
        TestRoom room({"First"}, Stage::Lobby);
        room.watch("Person");
        TestPeer &feed = room.join(Join{.entrant = {"Page"}, .wantsSeat = false, .feedsPage = true},
                                   AccessRight::Watch);
        room.advance(3s);
        QVERIFY(feed.room() == room.state());
        QCOMPARE(room.host().got<Attendance>().back().spectators, 1);
        QCOMPARE(room.host().got<Attendance>().back().spectatorNames, Names{"Person"});

        feed.leave();
        room.advance(3s);
        QCOMPARE(room.host().got<Attendance>().back().spectators, 1);
    }

    void spectatorsStayWhileNothingIsHeardOfTheRoom()
    {
        TestRoom room({"First"}, Stage::Lobby);
        TestPeer &watcher = room.watch("Watcher");
        room.relay = [](AudienceFeed &audienceFeed) { audienceFeed = {}; };
        room.advance(60s);
        QVERIFY(watcher.ending().empty() && watcher.got<LinkChanged>().empty());
    }

    void aRoomThatReopensTakesSpectatorsAgain()
    {
        TestRoom room({"First"}, Stage::Batting);
        TestPeer &early = room.watch("Early");
        room.host().cut();
        room.step = 500ms;
        room.runUntil([&] { return !room.state().run; }, 15min);
        QCOMPARE(early.ending(), "Everyone was away for ten minutes");
        const TestPeer &late = room.watch("Late");
        QVERIFY(late.ending().empty() && late.room() == room.state());
    }

    void aClosedRoomLeavesItsSpectatorsAMinuteToRead()
    {
        TestRoom room({"First"}, Stage::Batting);
        Audience audience(1);
        audience.read(room.server().opening(room.now()), room.now());
        seat(audience, room, 0);
        audience.read({.messages = {Notice(Goodbye())}}, room.now());

        const AudienceBatch last = audience.takeOutput(room.now()).batches.back();
        QVERIFY(last.hangsUp);
        QCOMPARE(last.lingerTime, Millis(1min));
    }

    /// As over NATS: parts of the feed are lost or come again, and now and then an opening comes.
    void gapsAndRepeatsNeverChangeTheEnding()
    {
        int snapshots = 0;
        for (Seed seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            TestRoom room(testContentWithGoal(1200),
                          {.setup = {.seed = seed}, .timeScale = 50, .startAt = 1});
            RoomMirror source;
            for (const Message &message : room.server().opening(room.now()).messages)
                source.take(message, room.now());
            std::vector<std::vector<Message>> sent;
            room.relay = [&](AudienceFeed &audienceFeed) {
                for (const Message &message : audienceFeed.messages)
                    source.take(message, room.now());
                sent.push_back(audienceFeed.messages);
                if (random.chance(0.03))
                    audienceFeed.messages = sent.at(std::size_t(random.below(int(sent.size()))));
                else if (random.chance(0.01))
                    sent.push_back(audienceFeed.messages = source.opening(room.now()));
            };
            const TestPeer &watcher = room.watch("Watcher");
            room.join("First").autoplay({Skill::Novice});
            room.runUntil([&] { return room.phase() == Phase::Over; });
            const RunState ending = room.run();
            room.player("First").leave();
            room.runUntil([&] { return watcher.room() == room.state(); });

            QCOMPARE(watcher.got<RunOver>().size(), 1U);
            QVERIFY(watcher.got<RunOver>().back().run == ending
                    && watcher.got<LinkChanged>().empty());
            snapshots += int(watcher.got<Resync>().size());
        }
        QCOMPARE_GT(snapshots, 24);
    }
};

HRD_SUITE(TestAudience)
#include "TestAudience.moc"
