#include "game/run/NewRun.h"
#include "tests/game/Sandbox.h"
#include "tests/harness/Harness.h"
#include "tests/support/BuildsContent.h"

#include <set>

using namespace hrd::test;

/// Families, the wild card, free picks, rewards, the order of slots, and who pitches the ninth.
class TestStock : public QObject
{
    Q_OBJECT

    static TestRun inShop(Seed seed, int inning = 1)
    {
        TestRun test(buildsContent(1000), 1, {.seed = seed});
        test.run().inning = inning;
        test.clearInning();
        return test;
    }

private slots:
    void aRunStocksSomeFamiliesAndItemsWithNone()
    {
        std::set<Ids> choices;
        std::set<std::string> offered;
        for (Seed seed = 0; seed < 60; ++seed) {
            TestRun test = inShop(seed);
            const Ids &families = test.run().families;
            QCOMPARE(families.size(), 2U);
            choices.insert(families);
            for (const Offer &offer : test.player().stall.offers) {
                const Item *item = find(test.content.items, offer.itemId);
                QVERIFY(!item || item->family.empty()
                        || std::ranges::count(families, item->family) == 1);
                offered.insert(offer.itemId);
            }
        }
        QCOMPARE(choices.size(), 3U);
        QVERIFY(offered.contains("lucky-socks") && !offered.contains("volcano"));
    }

    void theLastOfferIsABatABallOrATrick()
    {
        std::array<int, 3> kinds{};
        for (Seed seed = 0; seed < 90; ++seed) {
            TestRun test = inShop(seed);
            const std::string id = test.player().stall.offers.back().itemId;
            kinds[0] += int(id == "icicle");
            kinds[1] += int(find(test.content.bagBalls, id) != nullptr);
            kinds[2] += int(find(test.content.tricks, id) != nullptr);
        }
        QCOMPARE(kinds[0] + kinds[1] + kinds[2], 90);
        QCOMPARE_GT(std::ranges::min(kinds), 15);
    }

    void oneOfThreePicksIsFreeAndARerollKeepsThem()
    {
        TestRun test = inShop(1);
        const Ids picks = test.player().stall.picks;
        QCOMPARE(std::set(picks.begin(), picks.end()).size(), 3U);
        QVERIFY(find(test.content.bagBalls, picks[0]) && find(test.content.tricks, picks[1]));
        QCOMPARE(test.deal(Deal::Reroll), Refusal::None);
        QCOMPARE(test.player().stall.picks, picks);
        QCOMPARE(test.player().stall.rewards, Ids());

        test.player().hand.held = {"refill", "refill"};
        QCOMPARE(test.deal(Deal::Pick, picks[1]), Refusal::HandFull);
        QCOMPARE(test.deal(Deal::Pick, "volcano"), Refusal::NotForSale);
        const int coins = test.player().coins;
        QCOMPARE(test.deal(Deal::Pick, picks[0], 4), Refusal::None);
        QCOMPARE(test.player().bag.at(4).id, picks[0]);
        QCOMPARE(test.player().coins, coins);
        QCOMPARE(test.deal(Deal::Pick, picks[0], 5), Refusal::NotForSale);
    }

    void aBossGivesAChoiceOfOneReward()
    {
        TestRun test = inShop(1, 3);
        QCOMPARE(test.player().stall.rewards, (Ids{"volcano", "lucky-socks", "cluster-ball"}));
        test.player().items.assign(5, {"goat"});
        QCOMPARE(test.deal(Deal::Reward, "volcano"), Refusal::NoFreeSlot);
        test.deal(Deal::Sell, "goat");
        QCOMPARE(test.deal(Deal::Reward, "volcano"), Refusal::None);
        QCOMPARE(test.player().items.back(), (OwnedItem{"volcano", 6}));
        QCOMPARE(test.deal(Deal::Reward, "cluster-ball"), Refusal::NotForSale);
    }

    void theSevenFilesOfferNoPickAndNoReward()
    {
        TestRun test(testContent());
        test.run().inning = 3;
        test.clearInning();
        QVERIFY(test.player().stall.picks.empty() && test.player().stall.rewards.empty());
        QCOMPARE(test.last<ShopOpen>().kit, KitChange());
    }

    void anItemMovesToAnotherSlot()
    {
        Sandbox box;
        box.hold("a", {onHomeRun(Effect::AddMult)});
        box.hold("b", {});
        box.hold("copier", {copyOf(Which::Right)});
        QCOMPARE(box.multOf(), 2.0);
        box.clearInning();
        QCOMPARE(box.deal(Deal::Move, "copier"), Refusal::NeedsPlace);
        QCOMPARE(box.deal(Deal::Move, "copier", 3), Refusal::NeedsPlace);
        QCOMPARE(box.deal(Deal::Move, "copier", 2), Refusal::Stale);
        QCOMPARE(box.deal(Deal::Move, "copier", 0), Refusal::None);
        QCOMPARE(box.itemIds(), (Ids{"copier", "a", "b"}));
        QCOMPARE(box.multOf(), 3.0);
    }

    void whatIsBoughtDoesNotAnswerItsOwnPurchase()
    {
        Sandbox box;
        box.defineItem("receipt", {perkOn(Trigger::Buy, Effect::Stack)});
        box.clearInning();
        box.player().stall.offers = {{"receipt", 1}, {"marble", 1}, {"pull-hook", 99}};
        box.deal(Deal::Buy, "receipt");
        QCOMPARE(box.deal(Deal::Buy, "pull-hook"), Refusal::TooFewCoins);
        QCOMPARE(box.player().items.at(0).stacks, 0);
        box.deal(Deal::Buy, "marble");
        QCOMPARE(box.player().items.at(0).stacks, 1);
    }

    void aFinaleTakesTheNinthInningAndNoOther()
    {
        Content content = testContentWithGoal(1000);
        for (const char *id : {"closer", "keeper"}) {
            Pitcher finale = content.pitchers.back();
            finale.id = id;
            finale.finale = true;
            finale.goalScale = 0.5;
            content.pitchers.push_back(finale);
        }
        std::set<std::string> ninths;
        for (Seed seed = 0; seed < 20; ++seed) {
            const std::vector<Inning> map = newRun(content, {.seed = seed}, {}).innings;
            QVERIFY(map.at(2).pitcherId == "phantom" && map.at(5).pitcherId == "phantom");
            QCOMPARE(std::tuple(map.at(5).goal, map.at(8).goal), std::tuple(1000, 500));
            ninths.insert(map.at(8).pitcherId);
        }
        QCOMPARE(ninths, (std::set<std::string>{"closer", "keeper"}));
    }
};

HRD_SUITE(TestStock)
#include "TestStock.moc"
