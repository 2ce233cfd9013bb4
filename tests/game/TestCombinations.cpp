#include "tests/game/Sandbox.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Cards that copy, repeat, make, destroy and overrule each other.
class TestCombinations : public QObject
{
    Q_OBJECT

    static constexpr Effect addMult = Effect::AddMult;

private slots:
    void itemsThatCopyEachOtherInARingCountEachItemOnce()
    {
        Sandbox box;
        box.hold("a", {onHomeRun(addMult, 1), copyOf(Which::Right)});
        box.hold("b", {onHomeRun(addMult, 10), copyOf(Which::Right)});
        box.hold("c", {onHomeRun(addMult, 100), copyOf(Which::First)});

        QCOMPARE(box.multOf(), 1 + 3 * 111.0);
        QCOMPARE(box.last<PlayFeed>().tally.size(), 9U);
    }

    void eightEngravedItemsThatCopyAllItemsEnd()
    {
        Sandbox box;
        for (int slot = 0; slot < maxItemSlots; ++slot) {
            box.hold(std::to_string(slot), {onHomeRun(addMult), copyOf(Which::Items)});
            box.player().items.back().engraved = true;
        }
        QCOMPARE(box.multOf(), 1 + 2 * 8 * 8.0);
    }

    void repeatsAddUpAndAreNotRepeated()
    {
        Sandbox box;
        box.hold("a", {onHomeRun(addMult, 1), onHomeRun(Effect::Repeat, 1, Which::Right)});
        box.hold("b", {onHomeRun(addMult, 10), onHomeRun(Effect::Repeat, 1, Which::Left)});
        box.hold("all", {onHomeRun(Effect::Repeat, 1, Which::Items), onHomeRun(Effect::Coins)});
        QCOMPARE(box.multOf(), 1 + 3 * 11.0);
        QCOMPARE(box.last<PlayFeed>().coins, 1);

        box.hold("many", {onHomeRun(Effect::Repeat, 10'000, Which::Items)});
        QCOMPARE(box.multOf(), 1 + 11 * 11.0);
    }

    void aCopyReadsTheCounterAndNeverSpendsIt()
    {
        Sandbox box;
        box.hold("copier", {copyOf(Which::Right)});
        box.hold("candle", {{.effect = addMult, .amount = 1, .per = Fact::Stacks},
                            onHomeRun(Effect::Stack),
                            {.effect = Effect::Coins, .amount = 1, .limit = 2},
                            {.when = {{Fact::Stacks, 2}}, .effect = Effect::Destroy}});

        QCOMPARE(box.multOf(), 1.0);
        QCOMPARE(box.multOf(), 3.0);
        QCOMPARE(box.player().items, (std::vector<OwnedItem>{{"copier", 2}, {"candle", 2, 2, 2}}));
        QCOMPARE(box.multOf(), 5.0);
        QCOMPARE(box.itemIds(), Ids{"copier"});
        QCOMPARE(box.player().coins, 4 + 2 * 2);
    }

    void anItemLeavesOneWayAndItsTriggerFiresOnce_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"sold", "eaten", "worn out", "eaten twice and worn out"})
            QTest::newRow(way) << way;
    }

    void anItemLeavesOneWayAndItsTriggerFiresOnce()
    {
        QFETCH(QString, way);
        Sandbox box;
        const auto eats = [&](const char *when, Which of) {
            return way.contains(when) ? PerkList{onHomeRun(Effect::Eat, 1, of)} : PerkList();
        };
        PerkList perks{perkOn(Trigger::Gone, Effect::Coins, 100)};
        if (way.contains("worn"))
            perks.assign({perks.front(), onHomeRun(Effect::Destroy), onHomeRun(Effect::Destroy)});
        box.hold("left", eats("eaten", Which::Right));
        box.hold("pinata", perks);
        box.hold("right", eats("twice", Which::Left));
        box.hold("copier", {copyOf(Which::Items)});
        box.player().items[1].engraved = true;

        if (way == "sold") {
            box.clearInning();
            const int coins = box.player().coins;
            QCOMPARE(box.deal(Deal::Sell, "pinata"), Refusal::None);
            QCOMPARE(box.player().coins, coins + 2 + 100);
        } else {
            const PlayFeed play = box.bat();
            QCOMPARE(play.coins, 100);
            QCOMPARE(play.kit.lost, Ids{"pinata"});
        }
        QCOMPARE(box.itemIds(), (Ids{"left", "right", "copier"}));
        QCOMPARE(box.player().items[0].stacks, way.contains("eaten") ? 2 : 0);
        QCOMPARE(box.player().items[1].stacks, 0);
    }

    void anItemNeverEatsItself()
    {
        Sandbox box;
        box.hold("goat", {onHomeRun(Effect::Eat, 1, Which::Items)});
        box.hold("hay", {});
        box.bat();
        QCOMPARE(box.player().items, (std::vector<OwnedItem>{{"goat", 2, 2}}));
    }

    void aCopiedEffectThatMakesCardsFillsTheSlotsAndNoMore()
    {
        Sandbox box;
        box.holdTrick("stunt", {perkOn(Trigger::Use, Effect::Coins)});
        box.hold("copier", {copyOf(Which::Right)});
        box.hold("maker", {onHomeRun(Effect::MakeItem, 2), onHomeRun(Effect::MakeTrick, 2),
                           onHomeRun(Effect::MakeBall, 5)});

        QCOMPARE(box.bat().kit.gained.size(), 3U + 1 + 8);
        QCOMPARE(box.player().items.size(), 5U);
        QCOMPARE(box.player().hand.held.size(), 2U);
        QCOMPARE(std::ranges::count(box.player().bag.balls, "marble", &OwnedBall::id), 8);
        const int draws = box.player().draws;
        QCOMPARE(box.bat().kit.gained, Ids());
        QCOMPARE(box.player().draws, draws);
    }

    void anItemThatMakesItselfAgainStartsAfresh()
    {
        Sandbox box;
        box.hold("phoenix", {onHomeRun(Effect::Stack, 5), onHomeRun(Effect::Destroy)});
        box.content.items.back().perks.push_back(
            {.on = Trigger::Gone, .effect = Effect::MakeItem, .amount = 1, .card = "phoenix"});
        box.bat();
        QCOMPARE(box.player().items, (std::vector<OwnedItem>{{"phoenix", 2}}));
    }

    void aBatThatBreaksItsSuccessorStops()
    {
        Sandbox box;
        box.content.items.front().perks = {onHomeRun(Effect::Destroy),
                                           perkOn(Trigger::Gone, Effect::Destroy, 1, Which::Bat),
                                           perkOn(Trigger::Gone, Effect::Coins)};
        box.check();
        QCOMPARE(box.bat().coins, 32);
        QCOMPARE(box.player().bat.id, "ash-bat");
    }

    void anItemThatABossHadOffLeavesNoTraceWhenSold()
    {
        Sandbox box;
        box.hold("first", {onHomeRun(addMult, 1), perkOn(Trigger::Gone, Effect::Coins, 100)});
        box.hold("second", {onHomeRun(addMult, 10)});
        box.hold("copier", {copyOf(Which::First)});
        box.faceBoss({perkOn(Trigger::Build, Effect::SwitchOff, 1, Which::First)});
        QCOMPARE(box.multOf(), 11.0);
        QCOMPARE(box.run().field.off, Ids{"first"});

        box.clearInning();
        const int coins = box.player().coins;
        QCOMPARE(box.deal(Deal::Sell, "first"), Refusal::None);

        QCOMPARE(box.player().coins, coins + 2 + 100);
        QCOMPARE(box.multOf(), 21.0);
        QCOMPARE(box.run().field, FieldState());
    }

    void aBossLeavesNoTraceAfterItsInning()
    {
        Sandbox ruled;
        Sandbox free;
        const auto onField = [](Effect effect, double amount) {
            return perkOn(Trigger::Field, effect, amount);
        };
        ruled.faceBoss({onField(Effect::Wall, -20), onField(Effect::WallHeight, 2),
                        onField(Effect::Roof, 900), onField(Effect::CloseLane, 1),
                        onField(Effect::Rob, 1), onField(Effect::Mark, 300),
                        onField(Effect::TargetWidth, 1), onField(Effect::SwitchSides, 1),
                        onHomeRun(Effect::PlantTarget), perkOn(Trigger::Inning, Effect::Pool, -2),
                        perkOn(Trigger::Build, Effect::ItemSlots, -4),
                        perkOn(Trigger::Build, Effect::SwitchOff, 1, Which::Bat)});
        for (Sandbox *box : {&ruled, &free}) {
            box->hold("item", {onHomeRun(addMult)});
            box->bat();
            box->clearInning();
            QCOMPARE(box->run().field, FieldState());
            QCOMPARE(box->run().memory, InningMemory());
            box->player().stall.offers = {{"pull-hook", 1}};
            QCOMPARE(box->deal(Deal::Buy, "pull-hook"), Refusal::None);
        }
        QCOMPARE(ruled.bat(), free.bat());
        QCOMPARE(ruled.run().pool, 8);
    }

    void whatABossCopiesReachesNoFurtherThanTheItem()
    {
        Sandbox box(2);
        box.hold("bullhorn", {onHomeRun(addMult, 1),
                              {.effect = addMult, .amount = 10, .reach = Reach::Teammates}});
        box.faceBoss({copyOf(Which::Last)});
        QCOMPARE(box.multOf(), 3.0);
    }

    void aSharedPerkCountsForOneOwner()
    {
        Sandbox box(3);
        box.hold("pennant", {{.effect = addMult, .amount = 1, .reach = Reach::Team}}, 1);
        box.player(2).items = box.player(1).items;
        QCOMPARE(box.multOf(), 2.0);
    }

    void ofSeveralCallsAnOutStandsAndThenTheBest()
    {
        Sandbox box;
        const auto calls = [](Effect effect) {
            return PerkList{{.on = Trigger::Call, .effect = effect, .limit = 1}};
        };
        box.hold("eraser", calls(Effect::CallNoPitch));
        box.hold("pole", calls(Effect::CallHomeRun));
        box.hold("umpire", calls(Effect::CallOut));
        box.hold("peel", calls(Effect::CallSingle));

        // Each has one use, which it keeps until its own call stands.
        for (const Verdict verdict : {Verdict::RuledOut, Verdict::HomeRun, Verdict::Single,
                                      Verdict::NoPitch, Verdict::Foul})
            QCOMPARE(box.bat(strokes::foul).verdict, verdict);
    }

    void eachCardClosesItsOwnLane()
    {
        Sandbox box;
        box.hold("copier", {copyOf(Which::Right)});
        box.hold("cone", {perkOn(Trigger::Field, Effect::CloseLane, 2)});
        box.faceBoss({{.on = Trigger::Field,
                       .effect = Effect::CloseLane,
                       .amount = 1,
                       .per = Fact::LastLane}});

        QCOMPARE(box.bat(strokes::pulled).verdict, Verdict::HomeRun);
        QCOMPARE(box.run().field.closed, (std::vector{Lane::Left, Lane::Centre}));
        QCOMPARE(box.bat(strokes::pulled).verdict, Verdict::Closed);
    }

    void aSecondLifeAndCoinsGoByTheGameBeforeThePitch()
    {
        Sandbox box;
        box.hold("socks",
                 {perkOn(Trigger::Turn, Effect::ExtraOuts),
                  {.on = Trigger::Turn, .effect = Effect::Bucket, .amount = 1, .per = Fact::Coins},
                  perkOn(Trigger::Out, Effect::Coins, -10),
                  perkOn(Trigger::Out, Effect::Coins, 3)});
        const PlayFeed play = box.bat(strokes::flyOut);
        QVERIFY(play.secondLife);
        QCOMPARE(play.bucket, 8 + 4);
        QCOMPARE(box.player().coins, 3);
    }
};

HRD_SUITE(TestCombinations)
#include "TestCombinations.moc"
