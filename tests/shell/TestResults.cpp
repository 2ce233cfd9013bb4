#include "game/run/ExtraInnings.h"
#include "tests/shell/LongGameSuite.h"
#include "tests/shell/rig/ScreenlessPlayer.h"

using namespace hrd::test;

/// What the results show of the long game, and the way on to extra innings.
class TestResults : public LongGameSuite
{
    Q_OBJECT

private slots:
    void aFirstWinShowsItsBestPlayBuildLeagueAndFeat()
    {
        ShellOptions options = withProfile({});
        Item &prize = options.content.items.back();
        prize.feat = "first-win";
        options.content.feats = {{{"first-win", "First Win", "Win a run."}, {Occasion::Won}}};
        Shell shell(options);
        shell.host({"Sam"});
        winTheRun(shell);

        const BestPlay best = shell.room().run().bestPlay.value();
        VERIFY_SHOWS(shell, QString("BEST PLAY · INNING %1").arg(best.inning));
        QCOMPARE(shell.texts()
                     .filter(QRegularExpression(" FT × .* = " + Words::number(best.points) + '$'))
                     .size(),
                 1);
        VERIFY_SHOWS(shell, "UNLOCKED: ROOKIE · LEAGUE 1");
        shell.click("BUILDS");
        QCOMPARE(shell.texts().count(itemCard(builtIn(), shell.me().player().bat).name), 2);
        shell.click("FEATS");
        VERIFY_SHOWS(shell, "First Win");
        VERIFY_SHOWS(shell, "Opened: " + text(prize.name));
    }

    void catchesAndAFirstChallengeWinAreInTheView()
    {
        const TestRoom room({"Alex", "Sam"}, Stage::Map);
        RoomState state = room.state();
        RunState run = room.run();
        run.players.back().box.catches = 3;
        state.run = run;
        const ResultsView view = resultsView({room.content(), state, run.players.front().seat.id},
                                             Award{.firstChallengeWin = true});

        QCOMPARE(view.catches, 3);
        QCOMPARE(view.players.back().value<BoxScoreCard>().catches, 3);
        QCOMPARE(view.award.news, QStringList{"CHALLENGE WON!"});
    }

    void theBoxScoreShowsCatchesBesidePerfectHits()
    {
        Shell shell(withoutCutscenes());
        shell.host({"Sam"});
        shell.room().loseInning();
        QVERIFY(shell.waitFor("BOX SCORE"));
        auto results = shell.game().room()->property("results").value<ResultsView>();
        results.catches = 1;

        shell.game().room()->setProperty("results", QVariant::fromValue(results));

        QCOMPARE(shell.texts().count("CATCHES"), 2);
        QCOMPARE(shell.texts().count("PERFECT"), 2);
    }

    void soloExtraInningsSetARecordAndPayNothing()
    {
        Shell shell(withoutCutscenes(Mode::Solo));
        shell.game().solo()->resumeOrStart();
        winTheRun(shell);
        const int points = shell.folder().profile().metaPoints;
        shell.click("EXTRA INNINGS");
        QVERIFY(shell.waitFor("THE SHOP"));
        shell.room().loseInning();

        QVERIFY(shell.waitFor("REACHED INNING 10"));
        VERIFY_SHOWS(shell, "NEW RECORD!");
        QVERIFY(!shell.shows("META POINTS") && !shell.shows("11")
                && !shell.button("EXTRA INNINGS"));
        QCOMPARE(shell.folder().profile().metaPoints, points);
        makesRoomsAsAsked(shell);
        shell.click("PLAY AGAIN");
        QCOMPARE(shell.room().run().inningCount(), standardInnings);
    }

    void onceSomeoneAsksPlayAgainIsGoneAndTheWaitIsNamed()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam", "Kim"});
        winTheRun(shell);
        QCOMPARE(shell.focused(), "PLAY AGAIN");

        shell.room().player("Sam").send(LobbyRequest(PlayOn()));
        shell.wait(Millis(500));
        QVERIFY(!shell.button("PLAY AGAIN"));
        QCOMPARE(shell.focused(), "EXTRA INNINGS");
        shell.press(Qt::Key_Return);
        shell.wait(Millis(500));

        QVERIFY(!shell.button("EXTRA INNINGS"));
        QVERIFY2(!shell.texts().filter("Waiting for Kim").isEmpty(),
                 qPrintable(shell.texts().join(" | ")));
        QVERIFY(shell.game().room()->property("status").value<StatusView>().secondsLeft > 50);
        QVERIFY(shell.waitFor("THE SHOP", Millis(70'000)));
    }

    void extraInningsAreGoneOnceATeammateIsBackInTheLobby()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        winTheRun(shell);
        QVERIFY(shell.button("EXTRA INNINGS"));

        shell.room().player("Sam").send(LobbyRequest(BackToLobby()));
        shell.wait(Millis(500));

        QVERIFY(!shell.button("EXTRA INNINGS"));
    }

    void aHostWhoLeavesHandsTheRoomToThoseWhoPlayOn()
    {
        constexpr int limitMs = 120'000;
        const auto asBot = [](ScreenlessPlayer &player) {
            Destination destination = player.game().launcher()->ownRoom(Mode::Coop);
            destination.botPlayer = BotPlayerOptions{{Skill::Expert, 1}};
            return destination;
        };
        ScreenlessPlayer host({.name = "Alex"});
        ScreenlessPlayer guest({.name = "Sam"});
        Destination hosted = asBot(host);
        hosted.options.setup.seed = 7;
        hosted.options.timeScale = 50;
        hosted.options.startAt = 2;
        host.game().launcher()->launch(hosted);
        Destination joined = asBot(guest);
        joined.invite = parseInvite(host.session()->route().playInvite).invite;
        joined.endpoint.reset();
        guest.game().launcher()->launch(joined);
        const auto seen = [&]() -> const RoomState & { return guest.session()->client().room(); };
        QTRY_VERIFY_WITH_TIMEOUT(offersExtraInnings(seen()) && host.session()->canHandOver(),
                                 limitMs);
        guest.game().launcher()->playOn();
        QTRY_VERIFY_WITH_TIMEOUT(!host.session()->client().room().playingOn.empty(), limitMs);

        host.game().launcher()->askToLeave();

        QVERIFY(!host.session());
        QCOMPARE(host.game().store().profile().wins, 1);
        QTRY_VERIFY_WITH_TIMEOUT(guest.session() && guest.session()->holdsRoom()
                                     && seen().roster.host == guest.session()->client().me(),
                                 limitMs);
        QTRY_VERIFY_WITH_TIMEOUT(seen().run.value().rules().isExtraInnings(), limitMs);
    }

    void aHostIsWarnedIfNobodyCanTakeOverThoseWhoPlayOn()
    {
        Shell shell(withoutCutscenes());
        shell.host({"Sam"});
        winTheRun(shell);
        shell.room().player("Sam").send(LobbyRequest(PlayOn()));
        shell.wait(Millis(500));

        shell.click("MAIN MENU");

        VERIFY_SHOWS(shell, "CLOSE THE ROOM?");
        QVERIFY(shell.session());
    }
};

HRD_SUITE(TestResults)
#include "TestResults.moc"
