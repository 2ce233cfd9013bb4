#include "app/words/Names.h"
#include "tests/shell/OnTheCouch.h"

#include <QSignalSpy>

using namespace hrd::test;

/// Several seats that share one window's keyboard.
class TestCouch : public ShellSuite
{
    Q_OBJECT

    static ShellOptions withLongInnings()
    {
        ShellOptions options = withoutCutscenes();
        options.content = testContentWithGoal(100'000);
        return options;
    }

    /// The window hosts Sam and one couch player, who is then at the plate.
    static PlayerId putTheCouchAtThePlate(Shell &shell)
    {
        shell.host({"Sam"});
        const PlayerId couch = addPlayerHere(shell);
        shell.playTo(Stage::Batting);
        bringUp(shell, couch);
        return couch;
    }

    static bool waitForTheCouchsPitch(Shell &shell)
    {
        const Client &client = shell.couchPeer().client();
        return shell.waitUntil([&] { return client.turn() && client.turn()->pitch(); });
    }

private slots:
    void aPlayerIsAddedNamedRememberedAndRemoved()
    {
        Shell shell(withoutCutscenes());
        shell.host();
        const PlayerId couch = addPlayerHere(shell);
        QCOMPARE(shell.room().state().seat(couch)->couchOf, shell.me().id());
        QVERIFY(shell.room().state().notReady().empty());

        shell.click("Options for " + isolatedName(QString("Player 2")));
        shell.click("ASSIST");
        shell.session()->couch().edit(0, [](CouchPlayer &player) { player.name = "Kim"; });
        shell.settle();
        const Seat seat = *shell.room().state().seat(couch);
        QVERIFY(seat.name == "Kim" && seat.assist);
        QVERIFY(!shell.room().state().seat(shell.me().id())->assist);

        shell.click("REMOVE PLAYER");
        QCOMPARE(shell.room().state().roster.players.size(), 1U);
        QCOMPARE(shell.screen(), Screen::Lobby);
        QCOMPARE(shell.room().state().seat(addPlayerHere(shell))->name, "Kim");
    }

    void theCouchFillsTheRoomAndNoMore()
    {
        Shell shell(withoutCutscenes());
        shell.host({"Sam"});
        shell.game().room()->lobby()->addBot(0);
        shell.settle();

        addPlayerHere(shell);
        addPlayerHere(shell);

        QCOMPARE(std::ranges::count(shell.room().state().roster.players, false, &Seat::bot), 4);
        QVERIFY(!shell.button("ADD PLAYER HERE"));
    }

    void aGuestsCouchFollowsItsReadyAndLeavesWithIt()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        const PlayerId couch = addPlayerHere(shell);
        QVERIFY(shell.room().state().seat(couch)->ready);

        shell.click("READY!");
        QCOMPARE(shell.room().state().notReady().size(), 2U);

        shell.game().launcher()->leave();
        shell.settle();
        QCOMPARE(shell.room().state().roster.players.size(), 1U);
    }

    void aKickedCouchPlayerLeavesTheWindowInTheRoom()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        const PlayerId couch = addPlayerHere(shell);
        const QSignalSpy news(shell.session(), &Session::couchNews);

        shell.room().host().send(LobbyRequest(Kick{couch}));
        shell.settle();

        QCOMPARE(shell.session()->localSeats(), std::vector{shell.me().id()});
        QCOMPARE(news.size(), 1);
        QCOMPARE(shell.screen(), Screen::Lobby);
    }

    void afterADropInTheLobbyTheCouchBelongsToTheNewFirstSeat()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        addPlayerHere(shell);

        shell.me().reset();
        shell.couchPeer().reset();
        shell.wait(Millis(5000));

        const std::vector<PlayerId> seats = shell.session()->localSeats();
        QCOMPARE(shell.room().state().roster.players.size(), 3U);
        QCOMPARE(shell.room().state().seat(seats.at(1))->couchOf, seats[0]);
    }

    void oneReadingOfTheIntroServesEverySeat()
    {
        Shell shell;
        shell.host();
        addPlayerHere(shell);
        shell.playTo(Stage::Intro);
        QCOMPARE(shell.room().run().reading.size(), 2U);

        shell.session()->skip();
        shell.settle();

        QCOMPARE(shell.room().phase(), Phase::Batting);
    }

    void aCouchBatterNeverWaitsForTheNetwork_data()
    {
        QTest::addColumn<int>("firstMs");
        QTest::addColumn<int>("couchMs");
        QTest::newRow("the first seat is slower") << 300 << 40;
        QTest::newRow("the couch seat is slower") << 40 << 300;
    }

    void aCouchBatterNeverWaitsForTheNetwork()
    {
        QFETCH(int, firstMs);
        QFETCH(int, couchMs);
        Shell shell(withLongInnings());
        shell.host({"Sam"});
        const PlayerId couch = addPlayerHere(shell);
        shell.playTo(Stage::Batting);
        shell.me().setDelay(Millis(firstMs));
        shell.couchPeer().setDelay(Millis(couchMs));
        int resyncs = 0;
        const QObject listener;
        connect(shell.session(), &Session::updated, &listener, [&](const Update &update) {
            resyncs += std::holds_alternative<Resync>(update) ? 1 : 0;
        });
        bringUp(shell, couch);
        QVERIFY(waitForTheCouchsPitch(shell));
        const Show &show = shell.session()->show();
        const std::size_t swings = shell.room().logged<AtBatSwing>().size();
        shell.wait(pacing::windUp + Millis(200));

        shell.tap(KEY_F);

        QCOMPARE(show.me(), couch);
        QVERIFY(show.play() && show.play()->swing);
        QCOMPARE(shell.room().logged<AtBatSwing>().size(), swings);
        shell.session()->send(Command(TimeCall{.called = true}));
        shell.wait(Millis(12'000));
        QCOMPARE(shell.room().logged<AtBatSwing>().size(), swings + 1);
        QVERIFY(showAgreesWithTheRoom(shell));
        QCOMPARE(resyncs, 0);
    }

    void theShowIsRightAfterADropInTheMiddleOfAPlay_data()
    {
        QTest::addColumn<bool>("first");
        QTest::addColumn<bool>("couch");
        QTest::newRow("of the first seat") << true << false;
        QTest::newRow("of the batter") << false << true;
        QTest::newRow("of both") << true << true;
    }

    void theShowIsRightAfterADropInTheMiddleOfAPlay()
    {
        QFETCH(bool, first);
        QFETCH(bool, couch);
        Shell shell(withLongInnings());
        const PlayerId batter = putTheCouchAtThePlate(shell);
        shell.couchPeer().setDelay(Millis(150));
        shell.couchPeer().bat(Try::HomeRun);
        shell.settle();

        if (first)
            shell.me().reset();
        if (couch)
            shell.couchPeer().reset();
        shell.wait(Millis(3000));
        shell.room().player("Sam").send(Command(TimeCall{.called = true}));
        shell.wait(Millis(15'000));

        QCOMPARE(shell.room().state().seat(batter)->presence, PresenceState::Here);
        QVERIFY(showAgreesWithTheRoom(shell));
    }

    void theMenuHoldsACouchBattersPitches()
    {
        Shell shell(withLongInnings());
        putTheCouchAtThePlate(shell);
        const std::size_t pitches = shell.room().logged<AtBatPitch>().size();

        shell.game().room()->pause()->setMenuWanted(true);
        shell.wait(Millis(8000));

        QCOMPARE(shell.room().logged<AtBatPitch>().size(), pitches);
        shell.click("RESUME");
        QVERIFY(waitForTheCouchsPitch(shell));
    }

    void aCouchSeatThatIsAwayComesBackWithAnyKey()
    {
        Shell shell(withLongInnings());
        const PlayerId couch = putTheCouchAtThePlate(shell);
        shell.game().room()->pause()->setMenuWanted(true);
        const auto presence = [&] { return shell.room().state().seat(couch)->presence; };
        QVERIFY(
            shell.waitUntil([&] { return presence() == PresenceState::Away; }, Millis(180'000)));

        shell.tap(KEY_G);

        QCOMPARE(presence(), PresenceState::Here);
    }

    void thePocketsKeyPassesTheSharedKeysToAnotherGlove()
    {
        Shell shell(withLongInnings());
        shell.join({"Sam"});
        const PlayerId couch = addPlayerHere(shell);
        shell.playTo(Stage::Batting);
        QVERIFY(shell.waitUntil([&] { return shell.game().input()->isWatching(); }));

        shell.tap(KEY_1);
        shell.tap(KEY_Q);
        shell.tap(KEY_3);

        QCOMPARE(shell.session()->show().me(), couch);
        QCOMPARE(shell.me().player().section, 1);
        QCOMPARE(shell.couchPeer().player().section, 7);
    }

    void readyPassesTheShopToTheNextSeat()
    {
        Shell shell(withoutCutscenes());
        shell.host();
        const PlayerId couch = addPlayerHere(shell);
        shell.playTo(Stage::Shop);
        QCOMPARE(shell.session()->show().me(), shell.me().id());

        shell.click("READY");
        QCOMPARE(shell.session()->show().me(), couch);
        QCOMPARE(shell.room().run().shop.shopping, std::vector{couch});

        shell.click("READY");
        QCOMPARE(shell.room().phase(), Phase::Map);
        QCOMPARE(shell.session()->show().me(), shell.me().id());
    }

    void aResumedRunHasItsCouchBack()
    {
        Shell shell(withoutCutscenes());
        shell.host();
        const PlayerId couch = addPlayerHere(shell);
        shell.playTo(Stage::Shop);
        shell.game().launcher()->leave();
        const SavedRun saved = shell.folder().checkpoint().value();
        QCOMPARE(saved.couch.size(), 1U);

        shell.openRoom({}, saved.room);
        shell.game().launcher()->resumeCoop();
        shell.wait(Millis(500));

        QCOMPARE(shell.session()->localSeats().at(1), couch);
        QCOMPARE(shell.room().state().seat(couch)->presence, PresenceState::Here);
        QCOMPARE(shell.room().run().timeCaller, nobody);
        QVERIFY(!shell.session()->othersNeedInvite());
    }
};

HRD_SUITE(TestCouch)
#include "TestCouch.moc"
