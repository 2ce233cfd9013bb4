#include "tests/game/TeamRuns.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Swapping one item for a teammate's in the shop.
class TestSwaps : public QObject
{
    Q_OBJECT

    static TestRun inTheShop()
    {
        TestRun test = teamOf(3, {.encore = false});
        test.clearInning();
        test.player(0).items = {{"pinata", 2, 7}, {"volcano", 6}, {"dustpan", 2}};
        test.player(1).items = {{"dustpan", 2}, {"goat", 3, 11, 0, true}};
        test.player(2).items = {{"campfire", 2}};
        return test;
    }

    static Refusal offer(TestRun &test, PlayerId from, PlayerId to, const char *give,
                         const char *take)
    {
        return test.send(
            from, SwapOffer{.inning = test.run().inning, .to = to, .give = give, .take = take});
    }

    static Refusal answer(TestRun &test, PlayerId player, bool accepted)
    {
        return test.send(player, SwapAnswer{test.run().table.offers.at(0), accepted});
    }

private slots:
    void eachItemKeepsItsCounterItsPriceAndItsSlot()
    {
        TestRun test = inTheShop();
        const Player annBefore = test.player(0);
        const Player bobBefore = test.player(1);
        QCOMPARE(offer(test, ann, bob, "pinata", "goat"), Refusal::None);
        QCOMPARE(test.player(0), annBefore);
        QCOMPARE(answer(test, bob, true), Refusal::None);

        // A piñata that is sold or eaten leaves a trick behind, so no trigger has fired.
        Player annAfter = annBefore;
        Player bobAfter = bobBefore;
        std::swap(annAfter.items[0], bobAfter.items[1]);
        QCOMPARE(test.player(0), annAfter);
        QCOMPARE(test.player(1), bobAfter);
        QCOMPARE(test.room.feed.back().kind, FeedKind::Swap);
    }

    void aPlayerSwapsOnceInEachShop()
    {
        TestRun test = inTheShop();
        offer(test, cat, bob, "campfire", "dustpan");
        offer(test, ann, bob, "pinata", "goat");
        test.send(bob, SwapAnswer{*test.run().table.offerFrom(ann), true});
        QVERIFY(test.run().table.offers.empty());
        QCOMPARE(offer(test, cat, bob, "campfire", "dustpan"), Refusal::SwapLimit);
        QCOMPARE(offer(test, ann, cat, "goat", "campfire"), Refusal::SwapLimit);

        test.clearThrough(2);
        QCOMPARE(offer(test, cat, bob, "campfire", "dustpan"), Refusal::None);
    }

    void whatCannotMoveIsRefused()
    {
        TestRun test = inTheShop();
        QCOMPARE(offer(test, ann, bob, "volcano", "goat"), Refusal::CannotSwap);
        QCOMPARE(offer(test, bob, ann, "goat", "volcano"), Refusal::CannotSwap);
        QCOMPARE(offer(test, ann, bob, "dustpan", "goat"), Refusal::CannotSwap);
        QCOMPARE(offer(test, ann, bob, "ash-bat", "goat"), Refusal::Stale);
        QCOMPARE(offer(test, ann, bob, "pinata", "campfire"), Refusal::Stale);
        QCOMPARE(offer(test, ann, ann, "pinata", "dustpan"), Refusal::Stale);
        QCOMPARE(offer(test, ann, dan, "pinata", "goat"), Refusal::Stale);
        test.fold({Presence{bob, PresenceState::Away}});
        QCOMPARE(offer(test, ann, bob, "pinata", "goat"), Refusal::Stale);
    }

    void onlyThePlayerWhoWasAskedAnswersAndOnlyWhatWasOffered()
    {
        TestRun test = inTheShop();
        offer(test, ann, bob, "pinata", "goat");
        const SwapOffer first = *test.run().table.offerFrom(ann);
        QCOMPARE(test.send(ann, SwapAnswer{first, true}), Refusal::Stale);
        QCOMPARE(test.send(cat, SwapAnswer{first, true}), Refusal::Stale);

        offer(test, ann, cat, "pinata", "campfire");
        QCOMPARE(test.send(bob, SwapAnswer{first, true}), Refusal::Stale);
        const Player before = test.player(2);
        QCOMPARE(answer(test, cat, false), Refusal::None);
        QCOMPARE(test.player(2), before);
        QVERIFY(test.run().table.offers.empty() && test.run().table.swapped.empty());
    }

    void anOfferEndsWithItsItemsItsPlayersOrTheShop()
    {
        const std::vector<std::function<void(TestRun &)>> endings{
            [](TestRun &test) { test.send(ann, SwapOffer{1}); },
            [](TestRun &test) { test.deal(Deal::Sell, "pinata"); },
            [](TestRun &test) { test.send(bob, ShopRequest{1, Deal::Sell, "goat"}); },
            [](TestRun &test) { test.fold({Presence{ann, PresenceState::Left}}); },
            [](TestRun &test) { test.closeShop(); }};
        for (const auto &end : endings) {
            TestRun test = inTheShop();
            offer(test, ann, bob, "pinata", "goat");
            const SwapAnswer accept{*test.run().table.offerTo(bob), true};
            end(test);
            QVERIFY(!test.run().table.offerTo(bob));
            QCOMPARE(test.send(bob, accept), Refusal::Stale);
        }
    }

    void anItemThatWasBoughtMeanwhileIsNotHeldTwice()
    {
        TestRun test = inTheShop();
        offer(test, ann, bob, "pinata", "goat");
        test.player().stall.offers = {{"goat", 0}};
        QCOMPARE(test.deal(Deal::Buy, "goat"), Refusal::None);
        QCOMPARE(answer(test, bob, true), Refusal::CannotSwap);
    }
};

HRD_SUITE(TestSwaps)
#include "TestSwaps.moc"
