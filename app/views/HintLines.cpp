#include "app/views/HintLines.h"

#include "app/views/Words.h"

namespace hrd::app {

namespace {

/// The translation context of the hints.
struct Lines
{
    Q_DECLARE_TR_FUNCTIONS(Hints)
};

/// Collects the hints whose systems matter.
struct Due
{
    std::vector<Hint> hints;

    void add(bool matters, const char *name, const QString &line)
    {
        if (matters)
            hints.push_back({name, line});
    }
};

bool hasPlateTrick(const Content &content, const Player &player)
{
    return std::ranges::any_of(player.hand.held, [&](const std::string &id) {
        const Trick *trick = find(content.tricks, id);
        return trick && trick->use == TrickUse::Plate;
    });
}

} // namespace

std::vector<Hint> mapHints(const ViewContext &view, const MapView &map, bool newcomer)
{
    const RunState &run = *view.run();
    Due due;
    due.add(newcomer, "goal",
            Lines::tr("Home runs score points. Reach an inning’s goal to clear it, and clear all "
                      "nine to win."));
    due.add(run.current().boss, "boss",
            Lines::tr("A boss changes the rules for one inning. Read how before you play ball."));
    due.add(!map.dares.empty(), "dares",
            run.rules().multiplayer ? Lines::tr("A dare pays everyone its prize, or costs them its "
                                                "stake. Vote for one: the host decides.")
                                    : Lines::tr("A dare pays its prize if you do it in this "
                                                "inning, and costs its stake if you do not."));
    due.add(
        map.mayReorder && run.inning > 1, "order",
        Lines::tr("The arrows change the batting order. Whoever is first leads this inning off."));
    due.add(
        !ruleCards(view.content, run.rules()).empty(), "rules",
        Lines::tr("This run has rules of its own. Read them under CARDS, on the page THIS RUN."));
    return due.hints;
}

std::vector<Hint> atBatHints(const ViewContext &view, const CountView &count,
                             const QVariantMap &keys, bool newcomer)
{
    const RunState &run = *view.run();
    const Player &me = *view.player(view.me);
    const auto key = [&](const char *action) { return keys.value(action).toString(); };
    Due due;
    due.add(count.encore, "encore",
            Lines::tr("Whoever did not bat gets an encore: no outs and no points, but each home "
                      "run pays a coin."));
    if (count.encore)
        return due.hints;
    const bool batting = count.batter.me;
    const bool holdsGlove = !batting && !count.stands.sections.empty();
    const Turn &turn = run.turnOrNone();
    due.add(newcomer, "outs",
            Lines::tr("Three strikes, a ball that stays in the park or an empty bucket costs an "
                      "out. With none left, the run ends."));
    due.add(holdsGlove, "glove",
            Lines::tr("You hold a glove in the stands: move it left or right. A teammate’s home "
                      "run into it scores more."));
    due.add(holdsGlove && me.section, "catch",
            Lines::tr("When a ball comes to your glove, press %1 as the ring closes. A catch "
                      "improves your next ball.")
                .arg(key("charge")));
    due.add(batting && !count.nextBalls.empty(), "pocket",
            Lines::tr("Between pitches, %1 swaps the next ball with the one in your pocket.")
                .arg(key("swapPocket")));
    due.add(batting && hasPlateTrick(view.content, me), "tricks",
            Lines::tr("A trick works once. Use it between pitches, with the key beside it."));
    due.add(!batting && hasPlateTrick(view.content, me), "throw",
            Lines::tr("While you wait, a trick’s key throws it to the batter."));
    due.add(batting && count.stands.gloves > 0 && run.inning > 1, "targets",
            Lines::tr("Your teammates hold gloves in the stands. Swing early or late to steer a "
                      "home run into one."));
    due.add(batting && view.content.tuning.perfectBucketCoins > 0 && turn.homeRuns >= 2
                && turn.homeRuns + count.bucket >= turn.start.bucket,
            "perfectBucket",
            Lines::tr("A bucket of nothing but home runs pays extra, once an inning."));
    return due.hints;
}

std::vector<Hint> shopHints(const ViewContext &view, const ShopView &shop, bool newcomer)
{
    const RunState &run = *view.run();
    const bool hasTeammates = shop.team.size() > 1;
    Due due;
    due.add(run.rules().isExtraInnings(), "extraInnings",
            Lines::tr("Your win is safe. The goals now climb until you lose, and how far you get "
                      "is a record."));
    due.add(
        shop.step == ShopStep::Reward, "reward",
        Lines::tr(
            "Beating a boss earns one of these for nothing. Legendary items are never for sale."));
    due.add(shop.step == ShopStep::Pick, "pick",
            Lines::tr("Each shop gives one card for nothing: a ball for your bag, or a trick for "
                      "your hand."));
    due.add(
        shop.step == ShopStep::Works, "pledge",
        Lines::tr("The first work to be paid in full is built. Pledges for any other come back."));
    if (shop.step != ShopStep::Offers)
        return due.hints;
    due.add(newcomer, "shop",
            Lines::tr("Items work for the rest of the run. Buy what you like, and press READY. "
                      "Saved coins earn interest."));
    due.add(!shop.table.works.empty(), "works",
            Lines::tr("BALLPARK WORKS change the park for the rest of the run. Look before you "
                      "spend your coins."));
    due.add(hasTeammates && shop.table.mayLook, "pointing",
            Lines::tr(
                "The eye beside a teammate shows their shop. Press a card there to point at it."));
    due.add(hasTeammates && shop.table.maySwap && shop.itemCount > 0, "swap",
            Lines::tr("Once a shop you may swap an item for a teammate’s. Look at their shop, and "
                      "press the one you want."));
    return due.hints;
}

} // namespace hrd::app
