#include "game/run/Dares.h"
#include "game/run/NewRun.h"
#include "game/run/Profile.h"
#include "game/run/RunKinds.h"
#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

#include <set>

using namespace hrd::test;

/// Dares, and when a first run meets them.
class TestDares : public QObject
{
    Q_OBJECT

    static TestRun daring(const char *id)
    {
        TestRun test = teamOf(2, {.encore = false});
        test.run().current().dares = {id};
        test.send(ann, PlayBall{1, id});
        return test;
    }

private slots:
    void twoAreOnOfferBeforeEachOrdinaryInningAndNoneTwiceUntilAllHaveCome()
    {
        std::set<std::string> openers;
        for (Seed seed = 0; seed < 20; ++seed) {
            TestRun test = teamOf(1, {.seed = seed});
            std::set<std::string> first;
            for (const Inning &inning : test.run().innings) {
                QCOMPARE(std::set(inning.dares.begin(), inning.dares.end()).size(),
                         inning.boss ? 0U : 2U);
                if (&inning < &test.run().inningAt(3))
                    first.insert(inning.dares.begin(), inning.dares.end());
            }
            QCOMPARE(first.size(), 4U);
            openers.insert(test.run().current().dares.front());
        }
        QCOMPARE(openers.size(), 4U);
        QVERIFY(TestRun(teamRules(), 1, {.mode = Mode::Practice}).run().current().dares.empty());
    }

    void noneIsOnOfferThatThePoolIsTooSmallToLose()
    {
        for (const int pool : {4, 5, 6}) {
            Content content = teamRules();
            content.tuning.pool = pool;
            for (TeamTuning &team : content.tuning.teams)
                team.pool = pool;
            Dare &dare = content.dares.front();
            dare.avoid = true;
            dare.deed = {.on = Occasion::Play, .when = {{.fact = Fact::CostsOut}}, .count = 5};
            const std::string id = dare.id;
            TestRun test = teamOf(2, {}, std::move(content));
            const bool isOffered = std::ranges::any_of(
                test.run().innings, [&](const Inning &each) { return isAChoice(each, id); });
            QCOMPARE(isOffered, pool > 5);
        }
    }

    void playersVoteAndTheHostDecides()
    {
        TestRun test = teamOf(3);
        const std::vector<std::string> dares = test.run().current().dares;
        test.send(bob, DareVote{1, ann, dares[0]});
        test.send(cat, DareVote{.dareId = dares[0]});
        test.send(bob, DareVote{});
        QCOMPARE(test.run().votes, (std::vector<DareVote>{{1, cat, dares[0]}, {1, bob, ""}}));
        QCOMPARE(test.send(cat, DareVote{.dareId = dares[0]}), Refusal::Stale);

        const std::string later = test.run().inningAt(2).dares[0];
        QCOMPARE(test.send(cat, DareVote{.dareId = later}), Refusal::Stale);
        QCOMPARE(test.send(ann, PlayBall{1, later}), Refusal::Stale);
        test.fold({Presence{cat, PresenceState::Left}});
        QCOMPARE(test.run().votes.size(), 1U);

        QCOMPARE(test.send(ann, PlayBall{1, dares[1]}), Refusal::None);
        QCOMPARE(test.run().current().dareId, dares[1]);
        QVERIFY(test.run().votes.empty());
        QCOMPARE(test.send(bob, DareVote{.dareId = dares[0]}), Refusal::Stale);
    }

    void anyonesDeedCountsAndEveryoneIsPaid()
    {
        TestRun test = daring("two-homers");
        QVERIFY(test.bat().dare);
        QVERIFY(!test.bat(strokes::flyOut).dare);
        const PlayFeed last = hitTheGoal(test);
        QCOMPARE(std::tuple(last.batter, last.dare), std::tuple(bob, true));
        QVERIFY(test.run().current().dareWon);
        QCOMPARE(std::tuple(test.player(0).pay.dare, test.player(1).pay.dare), std::tuple(3, 3));

        test.clearThrough(2);
        QCOMPARE(test.player().pay.dare, 0);
    }

    void aDareThatFailsCostsItsStakeAsFarAsThereAreCoins()
    {
        for (const auto &[id, stake] : {std::pair("two-homers", 2), {"pull-one", 20}}) {
            TestRun test = daring(id);
            const int savings = test.player().coins;
            hitTheGoal(test);
            const Pay &pay = test.player().pay;
            QVERIFY(!test.run().current().dareWon);
            QCOMPARE(pay.dare, -stake);
            QCOMPARE(test.player().coins,
                     std::max(savings + pay.base + pay.outs + pay.interest - stake, 0));
        }
    }

    void aLatecomerPaysNoStake()
    {
        TestRun test = daring("two-homers");
        hitTheGoal(test);
        test.fold(lateJoin(test.content, test.run(), {{"Cat", "sunny"}, cat, 2}));
        QCOMPARE(std::pair(test.player().pay.dare, test.player(2).pay.dare), std::pair(-2, 0));
    }

    void aDareToAvoidSomethingIsWonByNotDoingIt()
    {
        for (const bool fouls : {false, true}) {
            TestRun test = daring("no-fouls");
            QCOMPARE(test.bat(fouls ? strokes::foul : strokes::miss).dare, fouls);
            hitTheGoal(test);
            QCOMPARE(test.player().pay.dare, fouls ? -3 : 1);
        }
    }

    void aLostInningWinsNoDare()
    {
        TestRun test = daring("no-fouls");
        test.lose();
        QVERIFY(!test.run().current().dareWon);
    }

    void aFirstRunMeetsDaresAndWorksLateAndNotTogether()
    {
        Content content = teamRules();
        content.tuning.works.afterInnings = {3, 6};
        TestRun test(content, {Entrant{.newcomer = true}}, {});
        std::vector<int> dares;
        std::vector<int> works;
        for (int inning = 1; inning < standardInnings; ++inning) {
            test.clearThrough(inning);
            if (!test.run().current().dares.empty())
                dares.push_back(inning);
            if (!test.run().table.works.empty())
                works.push_back(inning);
        }
        QCOMPARE(dares, (std::vector{5, 7, 8}));
        QCOMPARE(works, std::vector{6});
    }

    void aRunIsAFirstRunIfNoPersonInItHasFinishedOne()
    {
        const Seat newcomer{{.newcomer = true}};
        const Seat bot{.bot = true};
        const auto isFirst = [](const std::vector<Seat> &seats, const Setup &choices = {}) {
            return setupFor(teamRules(), {}, choices, seats, "2026-03-01").rules().firstRun;
        };
        QVERIFY(isFirst({newcomer}) && isFirst({newcomer, newcomer, bot}));
        QVERIFY(!isFirst({newcomer, Seat()}) && !isFirst({bot})
                && !isFirst({newcomer}, {.daily = true}));
        QVERIFY(entrantOf(testContent(), {}, "Me", false).newcomer);
        QVERIFY(!entrantOf(testContent(), {.runs = 1}, "Me", false).newcomer);
    }
};

HRD_SUITE(TestDares)
#include "TestDares.moc"
