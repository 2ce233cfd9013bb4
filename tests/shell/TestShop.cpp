#include "tests/shell/ShellSuite.h"

using namespace hrd::test;

class TestShop : public ShellSuite
{
    Q_OBJECT

private slots:
    void aSlowShopperIsNamedAsYou();
    void readyWaitsForTheTeam();
    void buysSellsRerollsAndGives();
    void secondPressBuysNothingMore();
    void cardSaysWhyItCannotBeBought_data();
    void cardSaysWhyItCannotBeBought();
    void bossDownPlaysFirstAndHoldsTheGate();
    void spectatorSeesTheChipsAndNoStall();
};

void TestShop::aSlowShopperIsNamedAsYou()
{
    Shell shell(withoutCutscenes());
    shell.host({"Sam", "Kim"});
    shell.playTo(Stage::Shop);

    shell.room().player("Sam").pressReady();
    shell.settle();

    VERIFY_SHOWS(shell, "Waiting for you & Kim to finish shopping");
}

void TestShop::readyWaitsForTheTeam()
{
    Shell shell(withoutCutscenes());
    shell.host({"Sam"});
    shell.playTo(Stage::Shop);
    QCOMPARE(shell.focused(), "READY");
    QCOMPARE(shell.texts().count("SHOPPING"), 2);

    shell.press(Qt::Key_Return);
    QCOMPARE(shell.focused(), "READY!");
    QCOMPARE(shell.texts().count("SHOPPING"), 1);
    QCOMPARE(shell.texts().count("READY"), 1);
    VERIFY_SHOWS(shell, "Waiting for Sam to finish shopping");
    VERIFY_SHOWS(shell, "1:30");
    shell.room().player("Sam").pressReady();
    shell.settle();

    QCOMPARE(shell.screen(), Screen::Map);
    VERIFY_SHOWS(shell, "Everyone is ready.");
}

void TestShop::buysSellsRerollsAndGives()
{
    ShellOptions options = withoutCutscenes();
    options.content.tuning.shop.startingCoins = 30;
    Shell shell(options);
    shell.host({"Sam"});
    shell.playTo(Stage::Shop);
    const Offer offer = shell.me().player().stall.offers.front();
    const QString name =
        QString::fromStdString(find(shell.room().content().items, offer.itemId)->name);

    shell.click(QString("Buy %1 for %2 coins").arg(name).arg(offer.price));
    const QString sell = QString("SELL FOR %1").arg(offer.price / 2);
    shell.click(name);
    VERIFY_SHOWS(shell, sell);
    shell.click(sell);
    shell.click("REROLL FOR 3");
    shell.click("Give Sam a coin");

    std::vector<Deal> deals;
    for (const ShopAction &action : shell.room().logged<ShopAction>())
        deals.push_back(action.action);
    QCOMPARE(deals, (std::vector{Deal::Buy, Deal::Sell, Deal::Reroll, Deal::Give}));
    QVERIFY(shell.button("REROLL FOR 4"));
    VERIFY_SHOWS(shell, "Alex GAVE Sam 1 COIN");
}

void TestShop::secondPressBuysNothingMore()
{
    ShellOptions options = withoutCutscenes();
    options.content.tuning.shop.startingCoins = 99;
    Shell shell(options);
    shell.host({"Sam"});
    shell.playTo(Stage::Shop);
    const auto first = shell.game().room()->shop()->view().offers.front().value<ItemCard>();
    QQuickItem *card =
        shell.button(QString("Buy %1 for %2 coins").arg(first.name).arg(first.price));
    QVERIFY(card);
    card->forceActiveFocus();

    shell.press(Qt::Key_Return);
    shell.press(Qt::Key_Return);

    QCOMPARE(shell.room().logged<ShopAction>().size(), 1U);
    QCOMPARE(shell.focused(), "SOLD");
}

void TestShop::cardSaysWhyItCannotBeBought_data()
{
    QTest::addColumn<int>("price");
    QTest::addColumn<int>("itemSlots");
    QTest::addColumn<QString>("reason");

    QTest::newRow("poor") << 99 << 5 << "Not enough coins";
    QTest::newRow("full") << 1 << 1 << "Sell an item first";
}

void TestShop::cardSaysWhyItCannotBeBought()
{
    QFETCH(int, price);
    QFETCH(int, itemSlots);
    QFETCH(QString, reason);
    ShellOptions options = withoutCutscenes();
    options.content.tuning.shop.prices = {price, price, price};
    options.content.tuning.shop.itemSlots = itemSlots;
    options.content.batters.front().kit = {
        std::ranges::find(options.content.items, ItemKind::Item, &Item::kind)->id};
    Shell shell(options);
    shell.host();

    shell.playTo(Stage::Shop);

    VERIFY_SHOWS(shell, reason);
}

void TestShop::bossDownPlaysFirstAndHoldsTheGate()
{
    Shell shell;
    shell.host({"Sam"});
    shell.room().clearInning();
    shell.room().clearInning();
    shell.room().clearInning();
    shell.room().player("Sam").pressReady();

    QVERIFY(shell.waitFor("INNING 3 CLEARED!"));
    QVERIFY(shell.waitFor("BOSS DOWN!"));
    QCOMPARE(shell.room().run().shop.shopping, std::vector{shell.me().id()});
    shell.press(Qt::Key_Escape);

    QCOMPARE(shell.screen(), Screen::Shop);
    QCOMPARE(std::ranges::count(shell.sounds, Sound::BossDown), 1);
}

void TestShop::spectatorSeesTheChipsAndNoStall()
{
    Shell shell(withoutCutscenes());
    shell.join({"Kim", "Sam"}, true);

    shell.room().playTo(Stage::Shop);
    QVERIFY(shell.waitFor("SHOPPING"));

    QCOMPARE(shell.texts().count("SHOPPING"), 2);
    QVERIFY(!shell.button("READY"));
}

HRD_SUITE(TestShop)
#include "TestShop.moc"
