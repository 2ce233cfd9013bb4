#include "app/storage/ContentValidation.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/content/Scene.h"
#include "tests/harness/Harness.h"
#include "tests/support/BuildsContent.h"

using namespace hrd::test;

namespace {

/// An item with one perk, and what it changes in a scene.
struct Example
{
    Perk perk;
    Scene scene;
    QString effect;
};

Perk perk(Trigger on, Effect effect, double amount = 1, Which of = Which::Self)
{
    return {.on = on, .effect = effect, .amount = amount, .of = of};
}

const Scene amongOthers{.neighbours = true};

// clang-format off
std::vector<Example> beforeTheCall()
{
    using enum Effect;
    return {
        {perk(Trigger::Build, Copy, 1, Which::Left), amongOthers, "mult 13"},
        {perk(Trigger::Build, Copy, 1, Which::Bat), amongOthers, "feet +100"},
        {perk(Trigger::Build, SwitchOff, 1, Which::Last), amongOthers, "off right, mult 2"},
        {perk(Trigger::Build, SwitchOff, 2, Which::First), amongOthers, "off left itself, mult 11"},
        {perk(Trigger::Build, BossOff), {.boss = true, .bossRule = true}, "mult 1"},
        {perk(Trigger::Build, BossOff), {.bossRule = true}, ""},
        {perk(Trigger::Build, ItemSlots, 2), {}, "slots +2"},
        {perk(Trigger::Build, TrickSlots, -1), {}, "hand -1"},
        {perk(Trigger::Inning, Pool, 2), {.holder = Holder::After}, "pool +2"},
        {perk(Trigger::Turn, ExtraOuts), {}, "outs 2"},
        {perk(Trigger::Turn, Bucket, -3), {}, "bucket -3"},
        {perk(Trigger::Field, Wall, 200), {}, "wall +200, flyOut"},
        {perk(Trigger::Field, LeftWall, 200), {.timingMs = -35}, "left wall +200, flyOut"},
        {perk(Trigger::Field, LeftWall, 200), {.timingMs = 25}, "left wall +200"},
        {perk(Trigger::Field, RightWall, 200), {.timingMs = 25}, "right wall +200, flyOut"},
        {perk(Trigger::Field, RightWall, 200), {.timingMs = -35}, "right wall +200"},
        {perk(Trigger::Field, WallHeight, 70), {.wallFt = 380}, "wall height +70, offTheWall"},
        {perk(Trigger::Field, Roof, 60), {}, "roof 60, offTheRoof"},
        {perk(Trigger::Field, CloseLane, 2), {}, "no centre, closed"},
        {perk(Trigger::Field, CloseLane, 4), {}, "no left"},
        {perk(Trigger::Field, OpenLane, 3), {}, "no left, no centre, closed"},
        {perk(Trigger::Field, Rob, 107), {}, "rob 107, robbed"},
        {perk(Trigger::Field, Rob, 105), {}, "rob 105"},
        {perk(Trigger::Field, Rob, 200), {.timingMs = 25}, "rob 200"},
        {perk(Trigger::Field, Mark, 450), {}, "mark 450"},
        {perk(Trigger::Field, TargetWidth, 0.5), {}, "targets 1.5"},
        {perk(Trigger::Field, SwitchSides), {}, "switched"},
        {perk(Trigger::Field, SwitchSides, 2), {}, ""},
        {perk(Trigger::Pitch, Window, 0.2), {}, "window +20%"},
        {perk(Trigger::Pitch, Zone, -0.5), {}, "zone -50%"},
        {perk(Trigger::Pitch, PitchTime, 0.1), {}, "time +10%"},
        {perk(Trigger::Pitch, Overcharge), {.heldMs = 2700, .timingMs = 26}, "overcharge, miss"},
        {perk(Trigger::Pitch, HideRing), {}, "no ring"},
        {perk(Trigger::Pitch, Fade), {}, "fades"},
        {perk(Trigger::Pitch, Groove), {}, "grooved"},
        {perk(Trigger::Swing, Power, 0.1), {}, "bat +10%"},
        {perk(Trigger::Swing, LaunchDeg, 3), {}, "launch +3"},
        {perk(Trigger::Swing, Gravity, -0.25), {}, "gravity 0.75"},
        {perk(Trigger::Swing, Curve, -5), {}, "curve -5"},
        {perk(Trigger::Swing, CurveIn, 5), {.timingMs = -25}, "curve +5"},
        {perk(Trigger::Swing, Split, 2), {}, "parts 3"},
        {perk(Trigger::Swing, Split, 2), {.timingMs = -55}, "parts 3, homeRun"},
        {perk(Trigger::Swing, Split, 2), {.slap = true}, ""},
    };
}

std::vector<Example> fromTheCallOn()
{
    using enum Effect;
    const Scene special{.ball = NextBall::Special};
    return {
        {perk(Trigger::Call, CallHomeRun), {.wallFt = 600}, "homeRun"},
        {perk(Trigger::Call, CallHomeRun), {.take = true}, ""},
        {perk(Trigger::Call, CallSingle), {}, "single"},
        {perk(Trigger::Call, CallSingle), {.take = true}, "walk"},
        {perk(Trigger::Call, CallSingle), {.runners = 3}, "basesFull"},
        {perk(Trigger::Call, CallNoPitch), {.strikes = 2, .take = true}, "noPitch"},
        {perk(Trigger::Call, CallOut), {}, "ruledOut"},
        {perk(Trigger::HomeRun, AddFeet, 25), {}, "feet +25"},
        {perk(Trigger::HomeRun, AddMult, 2), amongOthers, "mult 14"},
        {perk(Trigger::HomeRun, TimesMult, 2), amongOthers, "mult 24"},
        {perk(Trigger::HomeRun, RunnerBonus, 0.5), {.runners = 2}, "mult 2.5"},
        {perk(Trigger::HomeRun, Repeat, 2, Which::Right), amongOthers, "mult 32"},
        {perk(Trigger::HomeRun, Repeat, 1, Which::Ball), {.ball = NextBall::Rich}, "feet +50"},
        {perk(Trigger::Strike, Effect::Points, 70), {.take = true}, "points +70"},
        {perk(Trigger::Out, PassTurn), {.wallFt = 600}, "passes"},
        {perk(Trigger::Play, PlantTarget, 2), {}, "plants 2"},
        {perk(Trigger::Play, PlantTarget, 2), {.take = true}, ""},
        {perk(Trigger::Single, Runners, 5), {.slap = true}, "runners 3"},
        {perk(Trigger::HomeRun, Balls, 3), {}, "balls +3"},
        {perk(Trigger::HomeRun, Balls, -7), {}, "bucket empty"},
        {perk(Trigger::HomeRun, Strikes, 5), {}, "strikes 2"},
        {perk(Trigger::HomeRun, Outs, 5), {.outsLeft = 6}, "outs left +2"},
        {perk(Trigger::HomeRun, ReturnBall), {}, "again"},
        {perk(Trigger::HomeRun, Coins, -5), {.coins = 3}, "coins -3"},
        {perk(Trigger::Pay, Coins, 2), {}, "pay +2"},
        {perk(Trigger::Buy, Stack, 2, Which::Left), {.errand = Errand::Buy, .neighbours = true}, "left stacks 5"},
        {perk(Trigger::Sell, TimesStacks, 3), {.errand = Errand::Sell, .stacks = 4}, "stacks 12"},
        {perk(Trigger::Reroll, ResetStacks), {.errand = Errand::Reroll, .stacks = 4}, "stacks 0"},
        {perk(Trigger::Trick, SellPrice, 3), {.errand = Errand::UseATrick}, "worth +3"},
        {perk(Trigger::Break, Destroy), {.ball = NextBall::Fragile}, "loses fragile itself"},
        {perk(Trigger::HomeRun, Destroy, 1, Which::Bat), amongOthers, "loses long-bat"},
        {perk(Trigger::Pay, Eat, 2, Which::Right), amongOthers, "then stacks 8, then loses right"},
        {perk(Trigger::HomeRun, Engrave, 1, Which::First), amongOthers, "left engraved"},
        {perk(Trigger::Gone, MakeItem, 2), {.errand = Errand::SellTheCard}, "gains item item"},
        {perk(Trigger::HomeRun, MakeTrick, 2), {.tricks = 1}, "gains trick"},
        {perk(Trigger::HomeRun, MakeBall), {}, "gains ball"},
        {{.effect = PaintBall, .card = "glass-ball"}, special, "gains glass-ball"},
        {perk(Trigger::HomeRun, CopyBall), special, "gains ball"},
        {perk(Trigger::HomeRun, BreakBall), special, "loses ball"},
        {perk(Trigger::Shop, Discount, 9), {}, "price -3"},
        {perk(Trigger::Shop, FreeRerolls), {}, "reroll 0"},
        {perk(Trigger::Shop, Offers, 9), {}, "offers +2"},
    };
}
// clang-format on

std::vector<Example> examples()
{
    std::vector<Example> all = beforeTheCall();
    std::ranges::move(fromTheCallOn(), std::back_inserter(all));
    return all;
}

} // namespace

/// What each effect does, whatever cards the game ships with.
class TestEffects : public QObject
{
    Q_OBJECT

private slots:
    void anItemWithOnePerk_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Example &example : examples()) {
            QTest::addRow("%s #%d", nameOf(example.perk.effect), index) << index;
            index += 1;
        }
    }

    void anItemWithOnePerk()
    {
        QFETCH(int, index);
        const Example example = examples().at(std::size_t(index));
        Content content = buildsContent(1000);
        content.items.push_back({{"card"}});
        content.items.back().perks = {example.perk};

        QCOMPARE(validateContent(content), std::vector<std::string>());
        QCOMPARE(effectOf(content, "card", example.scene), example.effect);
    }

    void everyEffectAndEveryTriggerOfAnItemHasAnExample()
    {
        QStringList missing(names<Effect>.begin(), names<Effect>.end());
        missing += QStringList(names<Trigger>.begin(), names<Trigger>.end());
        for (const Example &example : examples()) {
            missing.removeAll(nameOf(example.perk.effect));
            missing.removeAll(nameOf(example.perk.on));
        }
        QCOMPARE(missing, QStringList{"use"});
    }
};

HRD_SUITE(TestEffects)
#include "TestEffects.moc"
