#include "tests/shell/WithCards.h"

using namespace hrd::test;

/// Free cards, the bag, tricks and the order of items, in the shop.
class TestShopCards : public ShellSuite
{
    Q_OBJECT

    static void openShop(Shell &shell)
    {
        shell.host({"Sam"});
        shell.playTo(Stage::Shop);
        shell.comeToRest();
    }

    /// Moves the focus there, and presses Enter.
    static void enter(Shell &shell, const QString &text)
    {
        QVERIFY2(shell.button(text), qPrintable(text + " among " + shell.texts().join(" | ")));
        shell.button(text)->forceActiveFocus();
        shell.press(Qt::Key_Return);
    }

    static bool isReady(Shell &shell)
    {
        return std::ranges::count(shell.room().run().shop.ready, shell.me().id()) > 0;
    }

private slots:
    void aPickedBallReplacesAPlainOneUnlessAnotherIsChosen_data()
    {
        QTest::addColumn<int>("stepsLeft");
        QTest::addColumn<int>("place");
        QTest::newRow("the default") << 0 << 7;
        QTest::newRow("the pocket") << 7 << Bag::pocket;
    }
    void aPickedBallReplacesAPlainOneUnlessAnotherIsChosen()
    {
        QFETCH(int, stepsLeft);
        QFETCH(int, place);
        Shell shell(withCards());
        openShop(shell);
        VERIFY_SHOWS(shell, "FREE PICK");

        enter(shell, "Take Egg");
        shell.comeToRest();
        QCOMPARE(shell.focused(), "Choose 8: Plain Ball");
        for (int step = 0; step < stepsLeft; ++step)
            shell.press(Qt::Key_Left);
        shell.press(Qt::Key_Return);

        QCOMPARE(shell.me().player().bag.at(place).id, "egg");
        VERIFY_SHOWS(shell, "THE SHOP");
        QTRY_COMPARE(shell.focused(), "READY");
    }

    void escGivesUpTheChoiceOfABallAndKeepsThePick()
    {
        Shell shell(withCards());
        openShop(shell);
        shell.click("Take Egg");

        shell.press(Qt::Key_Escape);

        QVERIFY(shell.button("Take Egg"));
        QVERIFY(shell.room().logged<ShopAction>().empty());
    }

    void readyShowsAFreeCardAgainBeforeItIsGivenUp()
    {
        Shell shell(withCards());
        openShop(shell);
        QCOMPARE(shell.focused(), "DECIDE LATER");
        shell.press(Qt::Key_Return);
        QVERIFY(shell.button("FREE CARD"));
        QTRY_COMPARE(shell.focused(), "READY");

        shell.press(Qt::Key_Return);

        VERIFY_SHOWS(shell, "You have not taken your free card.");
        QTRY_COMPARE(shell.focused(), "Take Egg");
        QVERIFY(!isReady(shell));
        shell.click("READY WITHOUT IT");
        QVERIFY(isReady(shell));
    }

    void aBossesRewardComesFirstAndRoomCanBeMadeForIt()
    {
        ShellOptions options = withCards();
        holdItems(options);
        options.content.tuning.shop.itemSlots = 2;
        Item crown{{"crown", "Crown", "Heavy."}};
        crown.rarity = Rarity::Legendary;
        options.content.items.push_back(crown);
        Shell shell(options);
        shell.host();
        for (int inning = 1; inning <= 3; ++inning)
            shell.room().clearInning();
        QVERIFY(shell.waitFor("BOSS REWARD"));
        VERIFY_SHOWS(shell, "LEGENDARY");
        VERIFY_SHOWS(shell, "Sell an item first");

        shell.click("Bell");
        shell.click(QString("SELL FOR %1").arg(shell.me().player().items.back().sellPrice));
        shell.click("Take Crown");

        QCOMPARE(shell.me().player().items.back().id, "crown");
        VERIFY_SHOWS(shell, "FREE PICK");
    }

    void itemsAreMovedByKeys()
    {
        ShellOptions options = withCards();
        holdItems(options);
        Shell shell(options);
        openShop(shell);

        enter(shell, "Abacus");
        shell.comeToRest();
        shell.press(Qt::Key_Left);
        QCOMPARE(shell.focused(), "Move right");
        shell.press(Qt::Key_Return);
        shell.press(Qt::Key_Escape);

        QCOMPARE(shell.me().player().items.at(1).id, "Abacus");
        QCOMPARE(shell.focused(), "Abacus");
        QVERIFY(!shell.button("Move right"));
    }

    void tricksAreUsedOnAChosenCardOrSold()
    {
        ShellOptions options = withCards();
        holdItems(options);
        options.content.tuning.shop.trickSlots = 3;
        dealAtEachShop(options, 0, {"etch", "paint", "boom"});
        Shell shell(options);
        openShop(shell);
        VERIFY_SHOWS(shell, "New card: Etch · New card: Paint · New card: Boom");
        VERIFY_SHOWS(shell, "Your hand is full");

        for (const char *name :
             {"Etch", "USE", "Choose 2: Bell", "Paint", "USE", "Choose 3: Plain Ball", "Boom"})
            shell.click(name);
        QVERIFY(!shell.button("USE"));
        shell.click("SELL FOR 1");

        QVERIFY(shell.me().player().items.at(1).engraved);
        QCOMPARE(shell.me().player().bag.at(2).id, "egg");
        QCOMPARE(shell.me().player().hand.held, Names());
    }

    void aCardCanAddSlots()
    {
        ShellOptions options = withCards();
        holdItems(options, {{.on = Trigger::Build, .effect = Effect::ItemSlots, .amount = 2}});
        Shell shell(options);

        openShop(shell);

        VERIFY_SHOWS(shell, "2 OF 7 ITEMS");
    }
};

HRD_SUITE(TestShopCards)
#include "TestShopCards.moc"
