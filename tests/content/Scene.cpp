#include "tests/content/Scene.h"

#include "game/physics/Field.h"
#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "game/run/Shop.h"

#include <QStringList>

namespace hrd::test {

namespace {

constexpr PlayerId sceneBatter{int(Holder::Batter)};
constexpr int sceneGoal = 1'000'000;

/// Content in which nothing has a perk, but for the card of that id.
Content stageFor(const Content &content, const std::string &id, const Scene &scene)
{
    Content stage{.tuning = content.tuning, .items = content.items};
    stage.tuning.bucket = 8;
    stage.tuning.runnerBonus = 0.25;
    stage.items.push_back({{"plain"}, ItemKind::Item, Rarity::Common, {}, {}, false, false});

    Park &park = stage.parks.emplace_back();
    park.wall = {{-foulLineDeg, scene.wallFt, 8}, {foulLineDeg, scene.wallFt, 8}};
    park.targets = {{"Sign", 30, 16}};
    if (const Park *card = find(content.parks, id))
        park.perks = card->perks;

    const Ball *ball = find(content.balls, id);
    stage.balls = {ball ? *ball : Ball{{"ball"}}};
    stage.balls.front().chance = ball || scene.specialBall ? 1 : 0;
    park.ballId = stage.balls.front().id;

    const Batter *batter = find(content.batters, id);
    stage.batters = {batter ? *batter : Batter{{"batter"}}};
    stage.batters.front().side = Side::Right;
    stage.batters.front().kit.clear();
    stage.batters.front().batId = "plain";

    stage.pitchers.resize(2);
    for (Pitcher &pitcher : stage.pitchers) {
        pitcher.mix = {{scene.pitch}};
        if (const Pitcher *card = find(content.pitchers, id))
            pitcher.perks = card->perks;
    }
    stage.pitchers.back().boss = true;
    return stage;
}

/// The events that the rules returned for a scene.
struct Account
{
    TurnStart turn;
    Pitch pitch;
    AtBatResult result;
    PlayFeed play;
    ShopOpen shop;
    int discount = 0;
};

RunState runFor(const Content &stage, const std::string &id, const Scene &scene)
{
    std::vector<Seat> seats(3);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        seats[index].id = PlayerId(index);
        seats[index].batterId = seats[index].id == sceneBatter ? stage.batters.front().id : "none";
    }
    RunState run = runFrom(newRun(stage, {}, seats));
    apply(run, RoundStart{scene.inning, 8, sceneGoal});
    run.current() = {sceneGoal, {}, scene.boss, scene.score};
    run.outsLeft = scene.outsLeft;
    run.inningHomeRuns = scene.inningHomeRuns;
    run.runners = scene.inheritedRunners;
    run.strikes = scene.strikes;
    run.lastTurn = {.batter = PlayerId(Holder::Before), .homeRuns = scene.previousBatterHomeRuns};
    run.hits = {{.bearingDeg = Hundredths::of(scene.lastHitBearingDeg)}};
    run.player(sceneBatter)->coins = scene.coins;
    run.player(sceneBatter)->items.assign(std::size_t(scene.otherItems), {"plain"});

    if (const Item *item = find(stage.items, id)) {
        Player &holder = *run.player(PlayerId(scene.holder));
        (item->kind == ItemKind::Bat ? holder.bat : holder.items.emplace_back()) = {id, 0,
                                                                                    scene.stacks};
    }
    return run;
}

Account accountOf(const Content &content, const std::string &id, const Scene &scene)
{
    const Content stage = stageFor(content, id, scene);
    const CoopRules rules(stage);
    RunState run = runFor(stage, id, scene);
    const auto send = [&](const Command &command) {
        std::vector<Event> events = rules.decide(run, sceneBatter, command).events;
        for (const Event &event : events)
            apply(run, event);
        return events;
    };

    Account account{.turn = std::get<TurnStart>(rules.followUp(run).at(0)),
                    .shop = openShop(stage, run, *run.player(sceneBatter))};
    const Offer &offer = account.shop.stall.offers.at(0);
    account.discount = listPrice(stage, findOrFirst(stage.items, offer.itemId)) - offer.price;
    apply(run, account.turn);
    run.runners += scene.runners;
    run.turn->streak = scene.streak;
    run.turn->homeRuns = scene.turnHomeRuns;
    run.turn->pitches = scene.turnPitches;

    const int number = scene.turnPitches + 1;
    send(AtBatBegin{.turn = 1});
    account.pitch = std::get<AtBatPitch>(send(AtBatPitch{.turn = 1, .pitch = number}).at(0)).thrown;
    // A randomly drawn pitch would give each scene a different flight.
    run.turn->pitch->spot = {};
    run.turn->pitch->speedMph = account.pitch.speedMph =
        scene.pitch == PitchKind::Fastball ? 94 : 86;
    // A swing means the same whatever a card has done to the window and the zones.
    run.turn->pitch->leeway = {Millis(150), Millis(195), {120}, {440}, {700}};

    const Swing swing{idealSwingAt(account.pitch) + Millis(scene.timingMs), scene.slap,
                      Thousandths::of(-scene.offset * batLengthFt / positionReachFt),
                      Thousandths::of(1), scene.aim};
    const auto events = send(AtBatSwing{.turn = 1, .pitch = number, .input = swing});
    account.result = std::get<AtBatResult>(events.at(1));
    account.play = std::get<PlayFeed>(events.at(2));
    return account;
}

class Differences
{
public:
    void value(const char *name, double with, double without)
    {
        if (with != without)
            m_lines.append(QString("%1 %2").arg(name).arg(with));
    }

    void gain(const char *name, double with, double without, const char *unit = "")
    {
        if (std::lround(with - without) != 0)
            m_lines.append(QString::asprintf("%s %+ld%s", name, std::lround(with - without), unit));
    }

    void percent(const char *name, double with, double without)
    {
        gain(name, 100 * with / without, 100, "%");
    }

    [[nodiscard]] QString text() const { return m_lines.join(", "); }

private:
    QStringList m_lines;
};

void compareSwings(Differences &list, const Account &with, const Account &without, double batMph)
{
    list.percent("time", double(with.pitch.travel.count()), double(without.pitch.travel.count()));
    list.percent("window", double(with.pitch.leeway.chargeWindow.count()),
                 double(without.pitch.leeway.chargeWindow.count()));
    list.percent("zone", with.pitch.leeway.niceZone.raw, without.pitch.leeway.niceZone.raw);
    list.gain("decoys", double(with.pitch.decoys.size()), double(without.pitch.decoys.size()));

    // Exit speed + pitch speed = (1 + q) × (pitch speed + bat speed), and q is the same in both.
    const auto closingMph = [](const Account &account) {
        return account.result.exitSpeedMph.value_or(Hundredths()).value() + account.pitch.speedMph;
    };
    const double pitchMph = with.pitch.speedMph;
    list.percent("bat", closingMph(with) / closingMph(without) * (pitchMph + batMph) - pitchMph,
                 batMph);
    list.gain("launch", with.result.launchAngleDeg.value_or(Hundredths()).value(),
              without.result.launchAngleDeg.value_or(Hundredths()).value());
    list.value("gravity", with.result.gravityScale.value(), without.result.gravityScale.value());
    list.gain("curve", with.result.curveAccel.value(), without.result.curveAccel.value());
}

void comparePlays(Differences &list, const Account &with, const Account &without)
{
    const auto total = [](const PlayFeed &play) {
        return play.tally.empty() ? TallyStep{.feet = play.distanceFt, .mult = {100}}
                                  : play.tally.back();
    };
    const auto otherPoints = [&](const PlayFeed &play) {
        const bool homeRun = play.outcome == Outcome::HomeRun;
        return play.points - (homeRun ? total(play).feet * total(play).mult.raw / 100 : 0);
    };
    list.gain("feet", total(with.play).feet, with.play.distanceFt);
    list.value("mult", total(with.play).mult.value(), total(without.play).mult.value());
    list.gain("points", otherPoints(with.play), otherPoints(without.play));
    list.value("runners", with.play.runners, without.play.runners);
    if (!with.play.out)
        list.gain("balls", with.play.bucket - with.turn.bucket,
                  without.play.bucket - without.turn.bucket);
    list.gain("coins", with.play.coins, without.play.coins);
    for (const StackChange &change : with.play.stacks)
        list.value("stacks", change.stacks, -1);
}

} // namespace

QString effectOf(const Content &content, const std::string &id, const Scene &scene)
{
    const Account with = accountOf(content, id, scene);
    const Account without = accountOf(content, "nothing", scene);
    const SwingTuning &swing = content.tuning.swing;

    Differences list;
    list.value("outs", with.turn.outs, without.turn.outs);
    list.gain("bucket", with.turn.bucket, without.turn.bucket);
    compareSwings(list, with, without, scene.slap ? swing.slapBatMph : swing.batMph);
    comparePlays(list, with, without);
    list.gain("pay", with.shop.coins, without.shop.coins);
    list.gain("offers", double(with.shop.stall.offers.size()),
              double(without.shop.stall.offers.size()));
    list.gain("price", without.discount, with.discount);
    list.value("reroll", with.shop.stall.rerollPrice, without.shop.stall.rerollPrice);
    return list.text();
}

} // namespace hrd::test
