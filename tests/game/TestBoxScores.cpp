#include "game/core/Random.h"
#include "game/run/BoxScores.h"
#include "tests/game/RoomFold.h"
#include "tests/harness/Harness.h"

#include <map>

using namespace hrd::test;

/// Who keeps a row in a run, and which honour they get.
class TestBoxScores : public QObject
{
    Q_OBJECT

    static void join(RunState &run, int id)
    {
        apply(run, PlayerJoins{newPlayer(testContent(), run.setup, RoomFold::seatOf(id))});
    }

    static void leave(RunState &run, int id)
    {
        apply(run, Presence{PlayerId(id), PresenceState::Left});
    }

private slots:
    void noNumberOfVisitorsShutsARunOrCostsABatterTheirRow()
    {
        // The worst case: in every inning a whole new team bats, and then 100 visitors come and go.
        RunState run = RoomFold(maxPlayers).run();
        int nextId = maxPlayers;
        for (int inning = 1; inning <= maxInnings; ++inning) {
            for (const PlayerId batter : run.playersIn()) {
                apply(run, PlayFeed{.batter = batter, .points = 10});
                leave(run, int(batter));
            }
            for (int visitor = 0; visitor < 100; ++visitor) {
                join(run, nextId);
                QVERIFY(run.player(PlayerId(nextId)));
                leave(run, nextId++);
            }
            for (int seat = 0; seat < maxPlayers; ++seat)
                join(run, nextId++);
            QCOMPARE(std::ssize(run.playersIn()), maxPlayers);
            QCOMPARE_LE(run.players.size(), maxListedPlayers);
        }

        int points = 0;
        for (const Player *player : playersInResults(run))
            points += player->box.points;
        QCOMPARE(points, 10 * maxPlayers * maxInnings);
    }

    void theResultsListWhoStayedAndThenLeaversWhoBatted()
    {
        RunState run = RoomFold(3).run();
        apply(run, PlayFeed{.batter = PlayerId(0), .out = true});
        leave(run, 0);
        leave(run, 1);
        const std::vector<const Player *> expected{&run.players[2], &run.players[0]};
        QVERIFY(playersInResults(run) == expected);
    }

    void aLeaversUnlocksAreDroppedExceptInARunOfTheFirstRelease()
    {
        RunState run = RoomFold(2).run();
        leave(run, 0);
        QVERIFY(run.players[0].seat.unlocks.empty());
        run.setup.ruleset.reset();
        leave(run, 1);
        QVERIFY(!run.players[1].seat.unlocks.empty());
    }

    void comingSecondEarnsNoHonour()
    {
        RunState run = RoomFold(2).run();
        run.players[0].box = {.points = 900, .swings = 50, .perfects = 28};
        run.players[1].box = {.points = 500, .swings = 40, .perfects = 10};
        QCOMPARE(honourOf(run, run.players[0]), Honour::Mvp);
        QCOMPARE(honourOf(run, run.players[1]), Honour::TeamSpirit);

        run.players[1].box.perfects = 29;
        QCOMPARE(honourOf(run, run.players[1]), Honour::SweetSpot);
    }

    void everyHonourIsTrue()
    {
        const std::map<Honour, int BoxScore::*> measures{{Honour::MoonShot, &BoxScore::longestFt},
                                                         {Honour::TableSetter, &BoxScore::singles},
                                                         {Honour::SweetSpot, &BoxScore::perfects},
                                                         {Honour::Slugger, &BoxScore::homeRuns},
                                                         {Honour::FreeSwinger, &BoxScore::swings}};
        RunState run = RoomFold(maxPlayers).run();
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            std::map<Honour, int> best;
            Points mostPoints = 0;
            for (Player &player : run.players) {
                player.box.points = random.below(4) * (maxPoints / 3);
                mostPoints = std::max(mostPoints, player.box.points);
                for (const auto &[honour, measure] : measures) {
                    player.box.*measure = random.below(4);
                    best[honour] = std::max(best[honour], player.box.*measure);
                }
            }
            for (const Player &player : run.players) {
                const auto leads = [&](const auto &each) {
                    return best[each.first] > 0 && player.box.*each.second == best[each.first];
                };
                const bool isMvp = mostPoints > 0 && player.box.points == mostPoints;
                QCOMPARE(honourOf(run, player) == Honour::Mvp, isMvp);
                if (isMvp)
                    continue;
                const auto given = measures.find(honourOf(run, player));
                QVERIFY(given == measures.end() ? std::ranges::none_of(measures, leads)
                                                : leads(*given));
            }
        }
    }
};

HRD_SUITE(TestBoxScores)
#include "TestBoxScores.moc"
