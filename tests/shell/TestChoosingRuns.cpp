#include "app/launcher/MissingContent.h"
#include "tests/shell/LongGameSuite.h"

using namespace hrd::test;

/// Leagues, the daily run and challenges, alone and in a lobby.
class TestChoosingRuns : public LongGameSuite
{
    Q_OBJECT

    static void saveSoloRun(Shell &shell, const Setup &setup)
    {
        TestRoom other(builtIn(), {.setup = setup, .mode = Mode::Solo});
        other.join("Alex", AccessRight::Owner);
        shell.folder().save({other.state(), other.host().client().claim().token});
        shell.game().store().reload();
    }

    /// In some parks, a strong batter's scripted fly-out clears the wall.
    static void strikeOut(TestRoom &room)
    {
        room.playTo(Stage::Batting);
        while (room.phase() == Phase::Batting) {
            room.batter().bat(Try::Miss);
            room.runUntil([&] {
                const std::optional<Turn> &turn = room.run().turn;
                return room.phase() != Phase::Batting || (turn && !turn->over);
            });
        }
    }

private slots:
    void aNewProfileIsOfferedOnlyAnOrdinaryRunUpToPro()
    {
        Shell shell(withProfile({}));
        makesRoomsAsAsked(shell);
        QVERIFY(!shell.button("DAILY RUN"));
        shell.click("HOST");
        QVERIFY(!shell.button("DAILY") && !shell.button("HIGHER LEAGUE"));
        shell.game().launcher()->leave();
        shell.click("SOLO");
        QVERIFY(!shell.button("DAILY") && !shell.button("HIGHER LEAGUE"));

        shell.click("PRO");
        shell.click("LEGEND");
        shell.click("START RUN");

        QCOMPARE(shell.room().run().setup.difficulty, Difficulty::Pro);
    }

    void leaguesAddUpAndStopAtTheHighestOpenOne()
    {
        Shell shell(withCareer());
        makesRoomsAsAsked(shell);
        shell.click("SOLO");
        shell.click("PRO");
        for (int press = 0; press < 5; ++press)
            shell.click("HIGHER LEAGUE");
        VERIFY_SHOWS(shell, "3 · " + text(builtIn().leagues.at(2).name));
        const auto items = shell.visibleItems();
        const QString handicaps =
            text(builtIn().leagues.at(0).text + '\n' + builtIn().leagues.at(1).text + '\n'
                 + builtIn().leagues.at(2).text);
        QVERIFY(std::ranges::any_of(
            items, [&](const QQuickItem *item) { return item->property("words") == handicaps; }));

        shell.click("START RUN");
        QCOMPARE(shell.room().run().rules().league, 3);
        strikeOut(shell.room());
        QVERIFY(shell.waitFor("PLAY AGAIN"));
        shell.click("PLAY AGAIN");

        QCOMPARE(shell.room().phase(), Phase::Map);
        QCOMPARE(shell.room().run().rules().league, 3);
        QCOMPARE(shell.room().run().setup.difficulty, Difficulty::Pro);
    }

    void theFirstDailyTryCountsAndCanBeCopiedLater()
    {
        const std::string date = "2032-02-29";
        Shell shell(withCareer());
        makesRoomsAsAsked(shell);
        shell.game().player()->setDay(date);
        shell.click("DAILY RUN");
        VERIFY_SHOWS(shell, "YOUR FIRST TRY COUNTS");
        VERIFY_SHOWS(shell, text(dailyOn(builtIn(), date).twist->name));
        QCOMPARE(shell.game().moment().lineup.at(0).batterId, dailyOn(builtIn(), date).batter->id);
        shell.click("START RUN");
        shell.game().player()->setDay("2032-03-01");
        shell.room().clearInning();
        strikeOut(shell.room());
        QCOMPARE(shell.room().phase(), Phase::Over);
        QVERIFY(shell.waitFor("BOX SCORE"));
        VERIFY_SHOWS(shell, "FIRST TRY: IT COUNTS");
        shell.click("SHARE");
        shell.click("COPY");
        const QString lines = copied();
        QVERIFY2(lines.startsWith("Home Run Derby, daily run 2032-02-29\n")
                     && lines.contains(" X\nLOST IN INNING 2 · "),
                 qPrintable(lines));

        shell.click("PLAY AGAIN");
        QCOMPARE(shell.room().run().rules().date, date);
        strikeOut(shell.room());
        QVERIFY(shell.waitFor("BOX SCORE"));
        QVERIFY(!shell.button("SHARE"));

        shell.click("MAIN MENU");
        shell.click("DAILY RUN");
        VERIFY_SHOWS(shell, "YOUR FIRST TRY COUNTS");
        shell.game().player()->setDay(date);
        shell.settle();
        VERIFY_SHOWS(shell, "FIRST TRY: LOST IN INNING 2");
        QGuiApplication::clipboard()->clear();
        shell.click("COPY");
        QCOMPARE(copied(), lines);
    }

    void aChallengeIsChosenAndPlayedAgain()
    {
        const Challenge &challenge = builtIn().challenges.at(1);
        Shell shell(withCareer());
        makesRoomsAsAsked(shell);
        shell.click("SOLO");
        shell.click("CHALLENGE");
        QCOMPARE(shell.texts().filter(QRegularExpression("^WON · Starts with ")).size(), 1);
        shell.click(text(challenge.name));
        QCOMPARE(shell.texts().filter("NOT WON YET · Starts with ").size(), 1);
        shell.click("START RUN");
        strikeOut(shell.room());
        QVERIFY(shell.waitFor("PLAY AGAIN"));
        shell.click("PLAY AGAIN");

        QCOMPARE(shell.room().phase(), Phase::Map);
        QCOMPARE(shell.room().run().rules().challengeId, challenge.id);
    }

    void theHostChoosesTheKindTheLeagueAndTheEncore()
    {
        Shell shell(withCareer());
        shell.host({"Sam"});
        const Setup &seen = shell.room().player("Sam").room().setup;
        for (int press = 0; press < 5; ++press)
            shell.click("HIGHER LEAGUE");
        QCOMPARE(seen.league, 5);
        shell.click("PRO");
        QCOMPARE(seen.league, 3);
        shell.click("ENCORE");
        QVERIFY(!seen.encore);
        shell.click("DAILY");
        QVERIFY(seen.daily);
        shell.click("CHALLENGE");
        shell.click("PREVIOUS CHALLENGE");
        QVERIFY(!seen.daily);
        QCOMPARE(seen.challengeId, builtIn().challenges.back().id);
        shell.click("CLASSIC");
        QVERIFY(seen.challengeId.empty());
    }

    void theLobbyShowsTheBatterThatTheRunSets()
    {
        Shell shell(withCareer());
        shell.host({"Sam"});
        const auto seatsWith = [&](const Batter &batter) {
            return shell.texts().count(text(batter.name) + " · LV 1");
        };
        const Setup &setup = shell.room().state().setup;

        shell.click("DAILY");
        QCOMPARE(seatsWith(*dailyOn(builtIn(), dailyDateOf(setup)).batter), 2);
        shell.click("CHALLENGE");
        QCOMPARE(seatsWith(findOrFirst(builtIn().batters, builtIn().challenges.front().batterId)),
                 2);
        QVERIFY(!shell.button("Next batter"));
        shell.click("CLASSIC");
        QVERIFY(shell.button("Next batter"));
    }

    void aGuestSeesTheChoiceAndCannotChangeIt()
    {
        Shell shell(withProfile({}));
        shell.join({"Sam"});
        Setup setup = shell.room().state().setup;
        const auto choose = [&] {
            shell.room().host().send(LobbyRequest(setup));
            shell.settle();
        };
        setup.league = 2;
        choose();
        VERIFY_SHOWS(shell, "2 · " + text(builtIn().leagues.at(1).name));
        QVERIFY(!shell.button("LOWER LEAGUE") && !shell.button("DAILY") && !shell.button("ENCORE"));
        setup.challengeId = builtIn().challenges.back().id;
        choose();
        VERIFY_SHOWS(shell, text(builtIn().challenges.back().name));
    }

    void flagsReachSoloAndHostedRoomsButNotPractice_data()
    {
        QTest::addColumn<int>("row");
        QTest::newRow("league") << 0;
        QTest::newRow("daily") << 1;
        QTest::newRow("challenge") << 2;
    }
    void flagsReachSoloAndHostedRoomsButNotPractice()
    {
        QFETCH(int, row);
        const Setup flags = std::vector<Setup>{{.league = 4},
                                               {.daily = true, .date = careerDay},
                                               {.challengeId = builtIn().challenges.back().id}}
                                .at(std::size_t(row));
        Shell shell(withProfile({}, flags));
        makesRoomsAsAsked(shell);
        const auto kind = [&] {
            const Ruleset &rules = shell.room().run().rules();
            return Setup{.league = rules.league,
                         .daily = !rules.date.empty(),
                         .date = rules.date,
                         .challengeId = rules.challengeId};
        };
        shell.game().solo()->resumeOrStart();
        QVERIFY(kind() == flags);
        shell.game().launcher()->leave();
        shell.click("SOLO");
        shell.click("START RUN");
        QVERIFY(kind() == flags);
        shell.game().launcher()->leave();
        shell.click("HOST");
        shell.click("START RUN");
        QVERIFY(kind() == flags);

        shell.game().practice()->start({}, 0, -1);
        QVERIFY(kind() == Setup());
        shell.game().practice()->startLesson();
        QVERIFY(kind() == Setup());
    }

    void aFlagForAnotherKindAsksBeforeItReplacesASavedRun()
    {
        Shell shell(withProfile({}, {.daily = true, .date = careerDay}));
        makesRoomsAsAsked(shell);
        saveSoloRun(shell, {.league = 1});
        shell.game().solo()->resumeOrStart();
        shell.click("NOT NOW");
        shell.click("CONTINUE");
        QCOMPARE(shell.room().run().rules().league, 1);
        shell.game().launcher()->leave();

        shell.game().solo()->resumeOrStart();
        shell.click("START THE NEW RUN");

        QCOMPARE(shell.room().run().rules().date, careerDay);
    }

    void aSavedRunNamesWhatTheContentLacks()
    {
        const Content &content = builtIn();
        TestRoom room(content, {.mode = Mode::Solo});
        room.join("Alex", AccessRight::Owner);
        QCOMPARE(missingFrom(content, room.run()), "");
        const auto missingAfter = [&](const std::function<void(RunState &, Ruleset &)> &change) {
            RunState run = room.run();
            Ruleset rules = run.rules();
            change(run, rules);
            run.setup.ruleset = rules;
            return missingFrom(content, run);
        };
        QCOMPARE(missingAfter([](RunState &run, Ruleset &) { run.works = {"moat"}; }), "moat");
        QCOMPARE(missingAfter([](RunState &, Ruleset &rules) { rules.twistId = "fog"; }), "fog");
        QCOMPARE(missingAfter([](RunState &, Ruleset &rules) { rules.challengeId = "duel"; }),
                 "duel");
        QCOMPARE(missingAfter([](RunState &, Ruleset &rules) { rules.league = 32; }), "league 32");
    }
};

HRD_SUITE(TestChoosingRuns)
#include "TestChoosingRuns.moc"
#include "game/run/RunKinds.h"
