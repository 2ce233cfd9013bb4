#include "tests/shell/WithCards.h"

using namespace hrd::test;

/// The tip under the pointer, and the sheet of everyone's cards.
class TestReadingCards : public ShellSuite
{
    Q_OBJECT

    static QQuickItem *pictureOf(Shell &shell, const QString &name)
    {
        for (QQuickItem *item : shell.visibleItems()) {
            if (item->property("item").value<ItemCard>().name == name)
                return item;
        }
        return nullptr;
    }

private slots:
    void pointingAtACardShowsItsTextCounterAndUses()
    {
        ShellOptions options = withCards();
        holdItems(options,
                  {{.on = Trigger::Single, .effect = Effect::Stack, .amount = 7, .limit = 3}});
        Shell shell(options);
        startOnDeck(shell);
        shell.room().batter().bat(Try::Single);
        QVERIFY(shell.waitFor("SINGLE"));
        QVERIFY(!shell.shows("The rule of the Abacus"));

        shell.pointAt(pictureOf(shell, "Abacus"));

        VERIFY_SHOWS(shell, "The rule of the Abacus");
        VERIFY_SHOWS(shell, "COMMON · ODDITIES · COUNTER 7 · USES LEFT: 2");
        shell.pointAt(shell.window().rootObject());
        QVERIFY(!shell.shows("The rule of the Abacus"));
    }

    void theSheetWaitsForThePitchAndHoldsTheNext()
    {
        Shell shell(withAFullKit());
        shell.host();
        playPastTheFirstShop(shell);
        QVERIFY(waitForPitch(shell));
        const std::size_t pitches = shell.room().logged<AtBatPitch>().size();

        shell.tap(KEY_B);
        VERIFY_SHOWS(shell, "Pausing after this pitch…");
        QVERIFY(shell.waitFor("THE BAG"));
        shell.wait(Millis(10'000));

        VERIFY_SHOWS(shell, "Egg ×6");
        VERIFY_SHOWS(shell, "Quadruples the next home run.");
        QCOMPARE(shell.room().logged<AtBatPitch>().size(), pitches);
        shell.tap(KEY_B);
        QVERIFY(!shell.shows("THE BAG"));
        QVERIFY(waitForPitch(shell));
    }

    void theSheetClosesWhenTheReaderIsUp()
    {
        Shell shell(withCards());
        startOnDeck(shell);
        QVERIFY(shell.waitFor("Sam IS UP"));
        shell.click(QString("CARDS (%1)").arg(shell.game().input()->prompts()["cards"].toString()));
        QCOMPARE(shell.focused(), "Sam");

        shell.room().batter().bat(Try::FlyOut);

        QVERIFY(shell.waitFor("YOUR TURN!"));
        QVERIFY(!shell.shows("THE BAG"));
    }

    void theMapNamesTheFamiliesAndTheSheetEveryBoss()
    {
        Shell shell(withCards());
        shell.host({"Sam"});
        shell.playTo(Stage::Map);
        VERIFY_SHOWS(shell, "Oddities");

        shell.tap(KEY_B);
        shell.press(Qt::Key_Right);
        QCOMPARE(shell.focused(), "Sam");
        shell.press(Qt::Key_Right);

        VERIFY_SHOWS(shell, "Cards that only tests hold.");
        for (const int inning : {3, 6, 9}) {
            const std::string &id = shell.room().run().inningAt(inning).pitcherId;
            const std::string &name = findOrFirst(shell.room().content().pitchers, id).name;
            VERIFY_SHOWS(shell, QString("INNING %1 · %2").arg(inning).arg(name.c_str()));
        }
        shell.press(Qt::Key_Escape);
        QCOMPARE(shell.focused(), "PLAY BALL! (ALL READY)");
    }

    void aSpectatorSeesPicksTheBagAndTheSheet()
    {
        Shell shell(withAFullKit());
        shell.join({"Kim"}, true);
        shell.room().playTo(Stage::Shop);
        shell.room().player("Kim").send(Command(ShopRequest{1, Deal::Pick, "egg"}));
        QVERIFY(shell.waitFor("PICKED Egg"));
        shell.room().playTo(Stage::Batting);
        QVERIFY(shell.waitFor("It breaks on a strike."));

        shell.click("CARDS");

        VERIFY_SHOWS(shell, "Turns a ball into an egg.");
    }

    void aReplaysCardsCanBeRead()
    {
        Shell shell;
        shell.game().broadcast()->play(HRD_SOURCE_DIR "/tests/replay/sample.hrdreplay");
        shell.wait(Millis(500));

        shell.tap(KEY_B);
        VERIFY_SHOWS(shell, "BAT AND ITEMS, IN ORDER");
        shell.click("CLOSE");

        QVERIFY(!shell.shows("BAT AND ITEMS, IN ORDER"));
        QCOMPARE(shell.screen(), Screen::Dashboard);
    }

    void soCanThoseOfTheResults()
    {
        Shell shell(withAFullKit());
        shell.host();
        playPastTheFirstShop(shell);
        shell.room().loseInning();
        QVERIFY(shell.waitFor("FINAL BUILD"));

        shell.pointAt(pictureOf(shell, "Boom"));

        VERIFY_SHOWS(shell, "Quadruples the next home run.");
    }
};

HRD_SUITE(TestReadingCards)
#include "TestReadingCards.moc"
