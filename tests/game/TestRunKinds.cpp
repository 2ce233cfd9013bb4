#include "game/run/NewRun.h"
#include "game/run/Records.h"
#include "game/run/Rewards.h"
#include "game/run/RunKinds.h"
#include "game/run/Shop.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"
#include "tests/support/RandomPlay.h"

#include <QDate>
#include <set>

using namespace hrd::test;

/// Leagues, daily runs and challenges.
class TestRunKinds : public QObject
{
    Q_OBJECT

private slots:
    void eachLeagueAddsItsHandicapToThoseBefore()
    {
        for (const auto &[league, wallFt, goal, pool] :
             {std::tuple(0, 0, 1000, 8), {1, 10, 1000, 8}, {2, 10, 2000, 8}, {3, 10, 2000, 7}}) {
            TestRun test = teamOf(2, {.league = league}, teamRules(1000));
            test.stepUp();
            const RunState &run = test.run();
            QCOMPARE(std::tuple(run.field.wall.backFt, run.current().goal, run.pool),
                     std::tuple(wallFt, goal, pool));
        }
    }

    void aWinOpensTheNextLeagueOnItsOwnDifficulty()
    {
        const Content content = teamRules();
        Profile profile;
        const auto finish = [&](int league, bool wins) {
            TestRun test(content, {Entrant()}, {.difficulty = Difficulty::Pro, .league = league},
                         {std::to_string(profile.runs)});
            test.clearThrough(wins ? standardInnings : 1);
            test.lose();
            return payOut(content, profile, test.run(), ann).value().openedLeague;
        };
        QCOMPARE(openLeagues(content, profile, Difficulty::Pro), 0);
        const std::vector<int> opened{finish(0, false), finish(0, true), finish(1, false),
                                      finish(1, true),  finish(0, true), finish(2, true),
                                      finish(3, true)};
        QCOMPARE(opened, (std::vector{0, 1, 0, 2, 0, 3, 0}));
        QCOMPARE(std::tuple(openLeagues(content, profile, Difficulty::Pro),
                            profile.recordOn(Difficulty::Pro).league),
                 std::tuple(3, 3));
        QCOMPARE(openLeagues(content, profile, Difficulty::Rookie), 0);
    }

    void choicesMustNameWhatTheContentHas()
    {
        const auto plays = [](Setup choices) {
            choices.parkId = "clover-field";
            return isPlayable(teamRules(), choices);
        };
        QVERIFY(plays({.league = 3}) && plays({.daily = true})
                && plays({.daily = true, .date = "2028-02-29"})
                && plays({.challengeId = "glass-house"}));
        QVERIFY(!plays({.league = 4}) && !plays({.daily = true, .date = "2027-02-29"})
                && !plays({.challengeId = "moat"}));
        QVERIFY(!plays({.daily = true, .challengeId = "glass-house"})
                && !isPlayable(teamRules(), {"moon"}));
    }

    void onlyARealDateIsADay()
    {
        QCOMPARE(dayOf("1970-01-01"), 0);
        QCOMPARE(dayOf("2026-03-01"), int(QDate(1970, 1, 1).daysTo(QDate(2026, 3, 1))));
        for (const char *text :
             {"", "2026-3-1", "2026/03/01", "2026-13-01", "2026-04-31", "2026-00-10", "1969-12-31",
              "2026-03-0x", "2026--3-01", "2026-03-011"})
            QVERIFY2(!dayOf(text), text);
    }

    void everyParkBatterAndTwistComesRoundAndEachDayHasItsOwnSeed()
    {
        const Content content = teamRules();
        std::set<Seed> seeds;
        std::set<const Card *> cards;
        for (int day = 0; day < 6; ++day) {
            const Daily daily = dailyOn(
                content, QDate(2026, 12, 29).addDays(day).toString(Qt::ISODate).toStdString());
            seeds.insert(daily.seed);
            cards.insert({daily.park, daily.batter, daily.twist});
        }
        QCOMPARE(seeds.size(), 6U);
        QCOMPARE(cards.size(),
                 content.parks.size() + content.batters.size() + content.twists.size());
        QVERIFY(!dailyOn(testContent(), "2026-03-01").twist);
    }

    void aDailyRunIsTheSameWhateverItsPlayersHaveUnlockedOrChosen()
    {
        Content content = teamContent(300);
        for (Item &item : content.items)
            item.unlockCost = 10;
        const Entrant novice{.name = "New", .newcomer = true};
        const Entrant veteran{"Old", "pip", 10, {"comet"}, {"goat", "pinata", "volcano"}};
        int deals = 0;
        for (const char *date : {"2026-03-01", "2026-03-02", "2026-03-03"}) {
            TestRun one(content, {novice, novice}, {.daily = true}, {"one", 1}, date);
            TestRun other(content, {veteran, novice},
                          {.parkId = "harbor-yard",
                           .difficulty = Difficulty::Legend,
                           .seed = 5,
                           .league = 2,
                           .daily = true},
                          {"other", 2}, date);
            Random random(1);
            for (int count = 0; count < 500 && one.room.liveRun(); ++count) {
                const auto [sender, command] = randomCommand(one, random);
                deals += int(one.send(sender, command) == Refusal::None
                             && std::holds_alternative<ShopRequest>(command));
                other.send(sender, command);
            }
            // The first three are the roster, the choices and the start.
            QVERIFY(
                std::ranges::equal(one.log | std::views::drop(3), other.log | std::views::drop(3)));
            QCOMPARE(one.run().innings, other.run().innings);
        }
        QCOMPARE_GT(deals, 10);
    }

    void aDailySeatsDrawsGoByItsSlotAndNotByItsId()
    {
        const Content content = teamRules();
        const auto stallOf = [&](PlayerId id) {
            const std::vector<Seat> seats{{{}, id, 0}};
            const RunState run = runFrom(newRun(
                content, setupFor(content, {}, {.daily = true}, seats, "2026-03-01"), seats));
            return std::pair(run.players.front().bag,
                             openShop(content, run, run.players.front()).stall);
        };
        QCOMPARE(stallOf(PlayerId(17)), stallOf(ann));
    }

    void midnightChangesNothingAndOnlyTheFirstTryCounts()
    {
        const Content content = teamRules();
        Profile profile;
        const auto start = [&](const char *id, const char *date) {
            TestRun test(content, {Entrant()}, {.daily = true},
                         {.runId = id, .mode = Mode::Solo, .ranked = true}, date);
            noteDailyTry(profile, test.run());
            return test;
        };
        const auto finish = [&](TestRun test, int innings) {
            test.clearThrough(innings);
            test.lose();
            return payOut(content, profile, test.run(), ann, "2026-03-02").value().dailyCounted;
        };
        QVERIFY(finish(start("first", "2026-03-01"), 2));
        QVERIFY(!finish(start("second", "2026-03-01"), standardInnings));
        const PastRun result = profile.dailyOn("2026-03-01")->result.value();
        QCOMPARE(std::tuple(result.inningsCleared(), result.endedOn),
                 std::tuple(2, std::string("2026-03-02")));
        QVERIFY(!profile.dailyOn("2026-03-02"));

        // A try that is given up has been had.
        start("given-up", "2026-03-02");
        QVERIFY(!finish(start("again", "2026-03-02"), 1));
        QVERIFY(!profile.dailyOn("2026-03-02")->result);

        // Its park and difficulty are not the player's own.
        QVERIFY(profile.maps.empty() && profile.leaderboard.empty() && profile.bestSoloScore == 0);
    }

    void aChallengeSetsTheParkTheBatterTheKitAndTheRules()
    {
        TestRun test(teamRules(1000), {Entrant{.batterId = "pip", .level = 9}},
                     {.league = 3, .challengeId = "glass-house"});
        const RunState &run = test.run();
        QCOMPARE(std::tuple(run.setup.parkId, run.setup.difficulty, run.rules().league),
                 std::tuple(std::string("harbor-yard"), Difficulty::Pro, 0));
        QCOMPARE(run.families, std::vector<std::string>{"bag"});
        QCOMPARE(run.current().goal, 1580);
        test.stepUp();
        QCOMPARE(run.bucket, 9);

        test.clearInning();
        test.fold(lateJoin(test.content, run, {{"Late", "sunny", 5}, bob, 1}));
        for (const Player &player : run.players) {
            QCOMPARE(std::tuple(player.seat.batterId, player.seat.level, player.bat.id),
                     std::tuple(std::string("luna"), 1, std::string("icicle")));
            QCOMPARE(player.items, (std::vector<OwnedItem>{{"dustpan", 2}}));
            QCOMPARE(player.hand.held, std::vector<std::string>{"refill"});
            QCOMPARE(std::ranges::count(player.bag.balls, "glass-ball", &OwnedBall::id), 2);
        }
    }

    void aChallengeIsRecordedOnceAndOpensNoPark()
    {
        const Content content = teamRules();
        Profile profile;
        std::vector<bool> firsts;
        for (const int innings : {8, 9, 9}) {
            TestRun test(content, {Entrant()}, {.challengeId = "glass-house"},
                         {std::to_string(profile.runs)});
            test.clearThrough(innings);
            test.lose();
            firsts.push_back(payOut(content, profile, test.run(), ann).value().firstChallengeWin);
        }
        QCOMPARE(firsts, (std::vector{false, true, false}));
        QCOMPARE(profile.challenges, std::vector<std::string>{"glass-house"});
        QVERIFY(profile.maps.empty());
    }

    void everyKindOfRunPaysByTheSameFormulas()
    {
        const Content content = teamRules();
        for (const Setup &choices : {Setup{.difficulty = Difficulty::Pro},
                                     {.difficulty = Difficulty::Pro, .league = 3},
                                     {.daily = true},
                                     {.challengeId = "glass-house"}}) {
            TestRun test(content, {Entrant()}, choices);
            for (Inning &inning : test.run().innings)
                inning.goal = 3111;
            test.player().box.homeRuns = 7;
            test.clearThrough(standardInnings);
            Profile profile;
            const Award award = payOut(content, profile, test.run(), ann).value();
            // (90 + 27,999 / 500 + 50) × 1.5, and (225 + 35 + 150) × 1.5
            QCOMPARE(std::tuple(award.metaPoints, award.xp), std::tuple(292, 615));
        }
    }
};

HRD_SUITE(TestRunKinds)
#include "TestRunKinds.moc"
