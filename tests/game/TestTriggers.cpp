#include "net/protocol/ContentLayouts.h"
#include "tests/game/Sandbox.h"
#include "tests/harness/Harness.h"

#include <map>

using namespace hrd::test;

/// How often each trigger that can change a kit fires in one scripted inning and its shop. The
/// other triggers are tested with their effects, in tests/content/TestEffects.cpp.
class TestTriggers : public QObject
{
    Q_OBJECT

    static void playAnInning(Sandbox &box)
    {
        using namespace strokes;
        for (const Stroke &stroke : {homeRun, single, single, take, miss, foul, take, flyOut})
            box.bat(stroke);
        box.useTrick("refill");
        // Eight of these empty the bucket, which costs an out and is no "out".
        box.run().bucket = 8;
        for (int pitch = 0; pitch < 8; ++pitch)
            box.bat(homeRun);
    }

    static void shop(Sandbox &box)
    {
        box.clearInning();
        box.player().coins = 100;
        for (int reroll = 0; reroll < 4; ++reroll)
            box.deal(Deal::Reroll);
        box.player().stall.offers = {{"pull-hook", 1}, {"maple-bat", 1}, {"marble", 1}};
        for (const char *id : {"pull-hook", "maple-bat", "marble"})
            box.deal(Deal::Buy, id);
        box.deal(Deal::Pick, box.player().stall.picks.at(0));
        box.deal(Deal::Use, "hammer", 7);
        box.deal(Deal::Sell, "pull-hook");
    }

private slots:
    void eachFiresAsOftenAsItsEventHappens()
    {
        using enum hrd::game::Trigger;
        const std::map<hrd::game::Trigger, int> expected{
            {HomeRun, 9}, {Single, 2}, {Strike, 3}, {Out, 2},   {Play, 16}, {Pay, 1},
            {Buy, 3},     {Sell, 1},   {Reroll, 4}, {Trick, 2}, {Break, 1}};
        for (const auto &[trigger, times] : expected) {
            Sandbox box;
            box.holdTrick("refill", {perkOn(Use, Effect::Balls)});
            box.holdTrick("hammer", {perkOn(Use, Effect::BreakBall)}, Duration::Instant,
                          TrickUse::OnBall);
            box.hold("counter", {perkOn(trigger, Effect::Stack)});

            playAnInning(box);
            shop(box);

            QVERIFY2(box.player().items.front().stacks == times, nameOf(trigger));
        }
    }

    void aLimitCountsEachInningAndTheShopAfterIt()
    {
        Sandbox box(2);
        box.hold("agent",
                 {{.effect = Effect::Coins, .amount = 1, .reach = Reach::Team, .limit = 3},
                  {.effect = Effect::Stack, .amount = 1, .reach = Reach::Team, .limit = 3}});
        for (const Stroke &stroke : {strokes::homeRun, strokes::homeRun, strokes::flyOut,
                                     strokes::homeRun, strokes::homeRun})
            box.bat(stroke);
        QCOMPARE(std::tuple(box.player(0).coins, box.player(1).coins), std::tuple(6, 5));
        box.clearInning();
        QCOMPARE(box.player().items.at(0), (OwnedItem{"agent", 2, 3, 3}));

        box.bat();
        QCOMPARE(box.player().items.at(0), (OwnedItem{"agent", 2, 4, 1}));
    }
};

HRD_SUITE(TestTriggers)
#include "TestTriggers.moc"
