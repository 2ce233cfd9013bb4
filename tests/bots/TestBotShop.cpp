#include "game/bots/Shopper.h"
#include "game/run/Shop.h"
#include "tests/bots/BotRig.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// What a bot buys, sells and rerolls.
class TestBotShop : public QObject
{
    Q_OBJECT

private slots:
    void buysWhatSuitsItsBuild();
    void sellsItsWorstItemToMakeRoom();
    void buysIncomeEarlyButNotInTheLastShop();
    void savesEarlyAndRerollsInTheLastShop();
    void tiresOfEndlessFreeRerolls();
    void shopsForThePitchersAhead();
    void keepsAnItemsOwnLimit();
    void judgesAnUnknownItemByItsPerks();
    void neverBuysWhenToldNotTo();
    void takesTheBetterFreePick();
    void makesRoomForAReward();
    void usesAShopTrickOnItsBestBall();
    void putsACopierBesideItsBestItem();
    void putsItsWeakestItemsWhereTheBossSwitchesThemOff();
    void givesTheSameAnswerUntilItsDealIsDone();

private:
    /// The deal that a solo bot wants, such as "buy kite". Every offer costs 4.
    [[nodiscard]] QString dealFor(int inning, int coins, const std::vector<std::string> &held,
                                  const std::vector<std::string> &offered,
                                  const Bot &bot = {}) const;

    /// A solo run in the shop after that inning, with no coins and no offers.
    [[nodiscard]] RunState inShop(int inning, const std::vector<std::string> &held) const
    {
        RunState run = runHolding(m_content, held);
        run.phase = Phase::Shop;
        run.inning = inning;
        run.players.front().coins = 0;
        run.players.front().stall.rerollPrice = 3;
        return run;
    }

    /// The player once the bot has finished shopping.
    [[nodiscard]] Player afterShopping(RunState run) const
    {
        const Player &me = run.players.front();
        Shopper shopper(m_content, run, me.seat.id, {});
        while (const std::optional<ShopRequest> deal = shopper.nextDeal(me))
            hrd::game::apply(run, decide(m_content, run, me.seat.id, *deal).events.at(0));
        return me;
    }

    Content m_content = *loadContent();
};

QString TestBotShop::dealFor(int inning, int coins, const std::vector<std::string> &held,
                             const std::vector<std::string> &offered, const Bot &bot) const
{
    RunState run = runHolding(m_content, held);
    run.phase = Phase::Shop;
    run.inning = inning;
    Player &me = run.players.front();
    me.coins = coins;
    me.stall.rerollPrice = 3;
    for (const std::string &id : offered)
        me.stall.offers.push_back({id, 4});

    const std::optional<ShopRequest> deal = Shopper(m_content, run, me.seat.id, bot).nextDeal(me);
    if (!deal)
        return "ready";
    if (decide(m_content, run, me.seat.id, *deal).refusal != Refusal::None)
        return "refused";
    const QStringList verbs{"buy ", "sell ", "reroll", "give"};
    return verbs.at(int(deal->action)) + QString::fromStdString(deal->itemId);
}

void TestBotShop::buysWhatSuitsItsBuild()
{
    QCOMPARE(dealFor(3, 4, {"moon-boots"}, {"clothesline", "kite"}), "buy kite");
    QCOMPARE(dealFor(3, 4, {"laser-pointer"}, {"clothesline", "kite"}), "buy clothesline");
    QCOMPARE(dealFor(3, 3, {"laser-pointer"}, {"clothesline", "kite"}), "ready");
}

void TestBotShop::sellsItsWorstItemToMakeRoom()
{
    const std::vector<std::string> full{"moon-boots", "acorn", "piggy-bank", "foam-finger",
                                        "pine-tar"};

    QCOMPARE(dealFor(7, 2, full, {"kite"}), "sell piggy-bank");
    QCOMPARE(dealFor(7, 1, full, {"kite"}), "ready");
}

void TestBotShop::buysIncomeEarlyButNotInTheLastShop()
{
    QCOMPARE(dealFor(1, 4, {}, {"piggy-bank"}), "buy piggy-bank");
    QCOMPARE(dealFor(8, 4, {}, {"piggy-bank"}), "ready");
}

void TestBotShop::savesEarlyAndRerollsInTheLastShop()
{
    QCOMPARE(dealFor(2, 10, {}, {}), "ready");
    QCOMPARE(dealFor(8, 10, {}, {}), "reroll");
    QCOMPARE(dealFor(8, 5, {}, {}), "ready");
}

void TestBotShop::tiresOfEndlessFreeRerolls()
{
    Content content = m_content;
    content.parks.front().perks = {
        {.on = Trigger::Shop, .effect = Effect::FreeRerolls, .amount = 500}};
    for (Item &item : content.items)
        item.sold = false;
    RunState run = runHolding(content, {});
    run.phase = Phase::Shop;
    const Player &me = run.players.front();
    hrd::game::apply(run, openShop(content, run, me));

    Shopper shopper(content, run, me.seat.id, {});
    while (const std::optional<ShopRequest> deal = shopper.nextDeal(me))
        hrd::game::apply(run, decide(content, run, me.seat.id, *deal).events.at(0));

    QCOMPARE(me.stall.rerolls, 30);
}

void TestBotShop::shopsForThePitchersAhead()
{
    QCOMPARE(dealFor(6, 4, {}, {"slingshot", "foam-finger"}), "buy foam-finger");
    QCOMPARE(dealFor(8, 4, {}, {"slingshot", "foam-finger"}), "buy slingshot");

    for (const auto &[kind, deal] : {std::pair(PitchKind::Fastball, "buy radar-gun"),
                                     std::pair(PitchKind::Curveball, "buy spectacles")}) {
        for (Pitcher &pitcher : m_content.pitchers)
            pitcher.mix = {{kind, 1}};
        QCOMPARE(dealFor(8, 4, {}, {"radar-gun", "spectacles"}), deal);
    }
    m_content = *loadContent();
}

void TestBotShop::keepsAnItemsOwnLimit()
{
    QCOMPARE(dealFor(6, 4, {"bindle", "acorn", "tip-jar"}, {"pine-tar"}), "sell tip-jar");
}

void TestBotShop::judgesAnUnknownItemByItsPerks()
{
    for (const auto &[id, factor] : {std::pair("blessing", 1.5), std::pair("curse", 0.5)})
        m_content.items.push_back({{id},
                                   {},
                                   {},
                                   {},
                                   {},
                                   false,
                                   true,
                                   0,
                                   {{.effect = Effect::TimesMult, .amount = factor}}});

    QCOMPARE(dealFor(3, 4, {}, {"curse", "blessing"}), "buy blessing");
    QCOMPARE(dealFor(3, 4, {}, {"curse"}), "ready");
}

void TestBotShop::neverBuysWhenToldNotTo()
{
    QCOMPARE(dealFor(8, 50, {}, {"pine-tar"}, {.strategy = Strategy::NoBuy}), "ready");
}

void TestBotShop::takesTheBetterFreePick()
{
    RunState run = inShop(8, {"acorn"});
    run.players.front().stall.picks = {"piggy-ball", "iron-ball"};

    const Player me = afterShopping(run);

    QCOMPARE(std::ranges::count(me.bag.balls, "iron-ball", &OwnedBall::id), 1);
    QVERIFY(me.stall.picks.empty());
}

void TestBotShop::makesRoomForAReward()
{
    RunState run = inShop(6, {"moon-boots", "acorn", "piggy-bank", "foam-finger", "pine-tar"});
    run.players.front().stall.rewards = {"kaleidoscope"};

    const Player me = afterShopping(run);

    QCOMPARE(std::ranges::count(me.items, "kaleidoscope", &OwnedItem::id), 1);
    QCOMPARE(std::ranges::count(me.items, "piggy-bank", &OwnedItem::id), 0);
}

void TestBotShop::usesAShopTrickOnItsBestBall()
{
    RunState run = inShop(8, {"acorn"});
    Player &before = run.players.front();
    before.bag.at(1) = {"piggy-ball"};
    before.bag.at(2) = {"iron-ball"};
    before.hand.held = {"mould"};

    const Player me = afterShopping(run);

    QCOMPARE(std::ranges::count(me.bag.balls, "iron-ball", &OwnedBall::id), 3);
    QVERIFY(me.hand.held.empty());
}

void TestBotShop::putsACopierBesideItsBestItem()
{
    const Player me = afterShopping(inShop(8, {"acorn", "piggy-bank", "tracing-paper"}));

    const auto copier = std::ranges::find(me.items, "tracing-paper", &OwnedItem::id);
    QVERIFY(copier + 1 < me.items.end());
    QCOMPARE((copier + 1)->id, "acorn");
}

void TestBotShop::putsItsWeakestItemsWhereTheBossSwitchesThemOff()
{
    RunState run = inShop(5, {"acorn", "foam-finger", "piggy-bank", "coupon"});
    run.innings.at(5).pitcherId = "repo-man";

    const Player me = afterShopping(run);

    QCOMPARE((std::set{me.items.at(0).id, me.items.at(1).id}),
             (std::set<std::string>{"piggy-bank", "coupon"}));
}

// A bot in a room is asked again after every event, its teammates' deals among them.
void TestBotShop::givesTheSameAnswerUntilItsDealIsDone()
{
    RunState run = inShop(6, {"moon-boots", "acorn", "piggy-bank", "foam-finger", "pine-tar"});
    const Player &me = run.players.front();
    run.players.front().stall.rewards = {"kaleidoscope"};
    Shopper shopper(m_content, run, me.seat.id, {});

    const std::optional<ShopRequest> sale = shopper.nextDeal(me);
    QCOMPARE(sale.value().action, Deal::Sell);
    QVERIFY(shopper.nextDeal(me) == sale);
    hrd::game::apply(run, decide(m_content, run, me.seat.id, *sale).events.at(0));
    QCOMPARE(shopper.nextDeal(me).value().action, Deal::Reward);
}

HRD_SUITE(TestBotShop)
#include "TestBotShop.moc"
