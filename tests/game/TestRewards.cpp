#include "game/run/NewRun.h"
#include "game/run/Rewards.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestContent.h"

using namespace hrd::test;

/// What a finished run pays, and what meta points buy.
class TestRewards : public QObject
{
    Q_OBJECT

    static constexpr PlayerId me{0};

    /// Each cleared inning scored 3,111 and a failed one 777. This player hit 7 home runs, and a
    /// teammate 20.
    static RunState finished(int cleared, RunSetup setup = {})
    {
        setup.parkId = setup.parkId.empty() ? "clover-field" : setup.parkId;
        RunState run = runFrom(
            newRun(testContent(), setup, {{{"Me", "pip"}, me}, {{"Other", "sunny"}, PlayerId(1)}}));
        for (int index = 0; index < std::min(cleared + 1, 9); ++index)
            run.innings[index] = {.score = index < cleared ? 3111 : 777,
                                  .cleared = index < cleared};
        run.players[0].box.homeRuns = 7;
        run.players[1].box.homeRuns = 20;
        run.phase = Phase::Over;
        return run;
    }

private slots:
    void theFormulasHoldOnEachDifficulty()
    {
        // Lost after 4: 40 + 13,221 / 500 = 66 points, and 100 + 35 = 135 XP.
        // Won: 90 + 27,999 / 500 + 50 = 195 points, and 225 + 35 + 150 = 410 XP.
        const std::vector<std::tuple<Difficulty, int, int, int>> rows{
            {Difficulty::Rookie, 4, 66, 135},  {Difficulty::Pro, 4, 99, 202},
            {Difficulty::Legend, 4, 165, 337}, {Difficulty::Rookie, 9, 195, 410},
            {Difficulty::Pro, 9, 292, 615},    {Difficulty::Legend, 9, 487, 1025}};
        for (const auto &[difficulty, cleared, points, xp] : rows) {
            Profile profile;
            const Award award =
                payOut(testContent(), profile, finished(cleared, {.difficulty = difficulty}), me)
                    .value();
            QCOMPARE(std::tuple(award.metaPoints, award.xp, award.homeRuns),
                     std::tuple(points, xp, 7));
            QCOMPARE(std::tuple(profile.metaPoints, profile.xpOf("pip"), profile.xpOf("sunny")),
                     std::tuple(points, xp, 0));
        }
    }

    void aHugeHitSetsARecordButBuysNoClubhouse()
    {
        RunState run = finished(1, {.mode = Mode::Solo, .ranked = true});
        run.innings[0] = {.goal = 1000, .score = maxPoints, .cleared = true};
        Profile profile;

        const Award award = payOut(testContent(), profile, run, me).value();

        // 10 + (1,000 + 200,000 + 777) / 500
        QCOMPARE(award.metaPoints, 413);
        QCOMPARE(profile.bestSoloScore, maxPoints);
        QCOMPARE(profile.leaderboard.at(0).score, maxPoints);
    }

    void aRunPaysOnceAndOnlyAtItsEnd()
    {
        Profile profile;
        RunState run = finished(2);
        run.phase = Phase::Shop;
        QVERIFY(!payOut(testContent(), profile, run, me));
        run.phase = Phase::Over;
        QVERIFY(!payOut(testContent(), profile, run, nobody));
        QVERIFY(payOut(testContent(), profile, run, me));
        const Profile paid = profile;
        QVERIFY(!payOut(testContent(), profile, run, me));
        QCOMPARE(profile, paid);
    }

    void coopCountsForTheMapButNotForTheSoloBest()
    {
        Profile profile;
        const Award award =
            payOut(testContent(), profile, finished(9, {.ranked = true}), me).value();
        QCOMPARE(profile.record("clover-field", Difficulty::Rookie)->bestScore, 27'999);
        QCOMPARE(award.opened, (std::vector<OpenedMap>{{"harbor-yard", Difficulty::Rookie},
                                                       {"harbor-yard", Difficulty::Pro}}));
        QVERIFY(isOpen(testContent(), {}, "clover-field", Difficulty::Pro));
        QVERIFY(!isOpen(testContent(), profile, "clover-field", Difficulty::Legend));
        QCOMPARE(profile.bestSoloScore, 0);
        QVERIFY(profile.leaderboard.empty());
    }

    void aLossOpensNothingAndUndoesNothing()
    {
        Profile profile;
        QVERIFY(payOut(testContent(), profile, finished(8, {"a"}), me)->opened.empty());
        payOut(testContent(), profile, finished(9, {"b"}), me);
        payOut(testContent(), profile, finished(0, {"c"}), me);
        QCOMPARE(profile.maps,
                 (std::vector<MapRecord>{{"clover-field", Difficulty::Rookie, true, 27'999}}));
    }

    void theLeaderboardKeepsTheTenBestHonestSoloRuns()
    {
        Profile profile;
        for (int number = 0; number < 12; ++number)
            payOut(testContent(), profile,
                   finished(number % 9,
                            {.runId = std::to_string(number), .mode = Mode::Solo, .ranked = true}),
                   me);
        QCOMPARE(profile.leaderboard.size(), 10U);
        QVERIFY(
            std::ranges::is_sorted(profile.leaderboard, std::greater(), &LeaderboardRow::score));
        QCOMPARE(profile.bestSoloScore, 8 * 3111 + 777);

        const std::vector<LeaderboardRow> before = profile.leaderboard;
        RunState assisted = finished(9, {.runId = "assisted", .mode = Mode::Solo, .ranked = true});
        assisted.assisted = true;
        QVERIFY(!payOut(testContent(), profile, assisted, me)->rank);
        QVERIFY(
            !payOut(testContent(), profile, finished(9, {.runId = "typed", .mode = Mode::Solo}), me)
                 ->rank);
        QCOMPARE(profile.leaderboard, before);
        QCOMPARE(payOut(testContent(), profile,
                        finished(9, {.runId = "won", .mode = Mode::Solo, .ranked = true}), me)
                     ->rank,
                 1);
    }

    void everySumInAProfileStopsAtItsCap()
    {
        Profile profile{.metaPoints = maxTotal,
                        .batters = {{"pip", maxTotal - 1}},
                        .runs = maxTotal,
                        .wins = maxTotal,
                        .homeRuns = maxTotal};
        RunState run = finished(9, {.difficulty = Difficulty::Legend});
        run.players[0].box.homeRuns = maxTotal;

        QCOMPARE(payOut(testContent(), profile, run, me)->xp, maxTotal);

        for (const int total : {profile.metaPoints, profile.xpOf("pip"), profile.runs, profile.wins,
                                profile.homeRuns})
            QCOMPARE(total, maxTotal);
        QVERIFY(profile.record("clover-field", Difficulty::Legend)->won);
    }

    void levelsGrowToACap()
    {
        QCOMPARE(levelAt(testContent(), 99).level, 1);
        QCOMPARE(levelAt(testContent(), 100).level, 2);
        QCOMPARE(levelAt(testContent(), 350).xpInto, 50);
        QCOMPARE(levelAt(testContent(), 2'000'000).level, 10);
    }

    void metaPointsBuyOnce()
    {
        Profile profile{.metaPoints = 200, .batterId = "luna"};
        QCOMPARE(entrantOf(testContent(), profile, "Me", false).batterId, "sunny");
        QVERIFY(unlock(testContent(), profile, "luna") && !unlock(testContent(), profile, "luna"));
        QVERIFY(!unlock(testContent(), profile, "ten-gallon")
                && unlock(testContent(), profile, "scrapbook"));
        QCOMPARE(profile.metaPoints, 30);
        const Entrant entrant = entrantOf(testContent(), profile, "Me", false);
        QCOMPARE(entrant.batterId, "luna");
        QCOMPARE(entrant.unlocks, std::vector<std::string>{"scrapbook"});
    }

    void oneCosmeticIsWornInEachSlot()
    {
        Profile profile{.unlocks = {"rally-cap", "ten-gallon"}};
        for (const char *id : {"comet", "rally-cap", "ten-gallon"})
            toggleCosmetic(testContent(), profile, id);
        QCOMPARE(profile.cosmetics, std::vector<std::string>{"ten-gallon"});
        toggleCosmetic(testContent(), profile, "ten-gallon");
        QVERIFY(profile.cosmetics.empty());
    }
};

HRD_SUITE(TestRewards)
#include "TestRewards.moc"
