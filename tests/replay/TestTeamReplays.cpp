#include "app/replay/ReplayLibrary.h"
#include "app/replay/ReplayPlayer.h"
#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/replay/ReplayHelpers.h"
#include "tests/support/TeamContent.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// Replays of runs with works, dares, pointing and extra innings.
class TestTeamReplays : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheNewKindsOfCardWithoutTheirRules()
    {
        TestRoom room(calmTeamContent(100), {});
        room.join("First");
        const RecordingSpectator recording(room);
        room.playTo(TestRoom::Stage::Batting);

        const Content kept = loadReplay(recording.path).content;

        const Content &content = room.content();
        const auto keeps = [&](auto kind) {
            return !(kept.*kind).empty()
                   && std::ranges::equal(kept.*kind, content.*kind,
                                         [](const Card &one, const Card &other) {
                                             return one.id == other.id && one.name == other.name
                                                    && one.text == other.text;
                                         });
        };
        QVERIFY(keeps(&Content::works) && keeps(&Content::dares) && keeps(&Content::leagues));
        QVERIFY(keeps(&Content::twists) && keeps(&Content::challenges) && keeps(&Content::feats));
        QCOMPARE(kept.works.back().structure, content.works.back().structure);
        QCOMPARE(kept.dares.front().deed.count, content.dares.front().deed.count);
        QVERIFY(kept.works.front().perks.empty() && kept.dares.back().deed.when.empty());
    }

    void playsPointingInItsShop()
    {
        TestRoom room(calmTeamContent(100), {});
        TestPeer &first = room.join("First");
        TestPeer &second = room.join("Second");
        second.pressReady();
        const RecordingSpectator recording(room);
        room.clearInning();
        const Point point{first.id(), second.id(), second.player().bat.id};
        room.advance(3s);
        first.send(Notice(point));
        room.advance(5s);
        room.playTo(TestRoom::Stage::Batting);

        const Replay replay = loadReplay(recording.path);
        ReplayPlayer player(replay.content, timelineOf(replay));
        bool sawIt = false;
        while (!player.isPaused()) {
            player.advance(100ms);
            sawIt |= player.show().shot().segment == Segment::Shop
                     && player.show().pointers() == std::vector{point};
        }

        QVERIFY(sawIt);
        QVERIFY(player.show().pointers().empty());
    }

    void extraInningsAreAReplayOfTheirOwn()
    {
        const QTemporaryDir folder;
        const ReplayLibrary library(folder.path());
        Content content = calmTeamContent(100);
        content.tuning.extraInnings.growth = 1e6;
        TestRoom room(content, {.setup = {.seed = 7}});
        TestPeer &player = room.join("First");
        Recorder recorder(room.content(), [&] { return library.claimNewFile(); });
        recorder.take(Resync{player.room()});
        player.onUpdate = [&](const Update &update) { recorder.take(update); };
        for (int inning = 1; inning <= standardInnings; ++inning)
            room.clearInning();
        const RunState won = room.run();
        player.send(LobbyRequest(PlayOn()));
        room.runUntil([&] { return room.state().liveRun() != nullptr; });
        room.loseInning();
        const RunState extra = room.run();
        player.leave();

        QCOMPARE(library.files().size(), 2);
        QCOMPARE(library.fileOfRun("no-such-run"), "");
        for (const RunState *run : {&won, &extra}) {
            const Replay replay = loadReplay(library.fileOfRun(run->setup.runId));
            QCOMPARE(replay.completeness, Completeness::Complete);
            ReplayPlayer shown(replay.content, timelineOf(replay));
            QVERIFY(shown.show().state().liveRun());
            QCOMPARE(shown.timeline().markers.front().inning, run == &won ? 1 : 10);
            shown.seek(shown.timeline().length);
            QCOMPARE(stateHash(shown.show().state().run.value()), stateHash(*run));
        }
    }
};

HRD_SUITE(TestTeamReplays)
#include "TestTeamReplays.moc"
