#include "tests/content/Account.h"

#include "game/physics/Field.h"
#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "game/run/Shop.h"
#include "game/run/Turns.h"

namespace hrd::test {

namespace {

constexpr int sceneGoal = 1'000'000;

Item propItem(const std::string &id, const std::string &family, std::vector<Perk> perks = {})
{
    return {{id}, ItemKind::Item,   Rarity::Common, {}, {}, false, false,
            0,    std::move(perks), family};
}

/// A legendary card is never drawn, so whatever a perk draws is an "item", a "ball" or a "trick".
void addCardsToHold(Content &stage, const Content &content, const std::string &id)
{
    const Item *item = find(content.items, id);
    stage.items = {propItem("bat", {}), propItem("plain", item ? item->family : ""),
                   propItem("left", "west", {{.effect = Effect::AddMult, .amount = 1}}),
                   propItem("right", "east", {{.effect = Effect::AddMult, .amount = 10}}),
                   propItem("long-bat", {}, {{.effect = Effect::AddFeet, .amount = 100}})};
    for (int number = 0; number < 9; ++number) {
        stage.items.push_back({{"item" + std::to_string(number)}});
        stage.items.back().kind = number == 0 ? ItemKind::Bat : ItemKind::Item;
    }
    if (item) {
        stage.items.push_back(*item);
        stage.items.back().sold = false;
    }

    stage.bagBalls = content.bagBalls;
    stage.bagBalls.push_back({{"rich"}});
    stage.bagBalls.back().perks = {{.effect = Effect::AddFeet, .amount = 50}};
    stage.bagBalls.push_back({{"fragile"}});
    stage.bagBalls.back().perks = {{.on = Trigger::Play, .effect = Effect::BreakBall}};
    for (BagBall &ball : stage.bagBalls)
        ball.rarity = Rarity::Legendary;
    stage.bagBalls.push_back({{"ball"}});

    stage.tricks = {{{"trick"}}};
    stage.tricks.front().use = TrickUse::Shop;
    stage.tricks.front().perks = {{.on = Trigger::Use, .effect = Effect::Coins, .amount = 1}};
    if (const Trick *trick = find(content.tricks, id)) {
        stage.tricks.push_back(*trick);
        stage.tricks.back().rarity = Rarity::Legendary;
    }
}

/// A league, a twist or a challenge is played as the stage's one league, for its perks alone.
void addModifier(Content &stage, const Content &content, const std::string &id)
{
    const auto addFrom = [&](const auto &modifiers) {
        if (const Modifier *modifier = find(modifiers, id))
            stage.leagues.push_back(*modifier);
    };
    addFrom(content.leagues);
    addFrom(content.twists);
    addFrom(content.challenges);
    if (const Work *work = find(content.works, id))
        stage.works.push_back(*work);
}

/// Content in which nothing has a perk, but for the card of that id and the scene's own props.
Content stageFor(const Content &content, const std::string &id, const Scene &scene)
{
    Content stage{.tuning = content.tuning};
    stage.tuning.pool = stage.tuning.bucket = stage.tuning.bag = 8;
    stage.tuning.teams.clear();
    stage.tuning.perfectBucketCoins = 0;
    stage.tuning.runnerBonus = 0.25;
    stage.tuning.shop.itemSlots = 5;
    stage.tuning.shop.trickSlots = 2;
    stage.tuning.shop.prices.front() = scenePrice;
    addCardsToHold(stage, content, id);
    addModifier(stage, content, id);

    const Ball *ball = find(content.balls, id);
    stage.balls = {ball ? *ball : Ball{{"park-ball"}}, Ball{{"boss-ball"}}};
    stage.balls.front().chance = ball || scene.specialBall ? 1 : 0;
    stage.balls.back().chance = scene.bossBall ? 1 : 0;

    Park &park = stage.parks.emplace_back(Park{{"park"}});
    park.wall = {{-foulLineDeg, scene.wallFt, 8}, {foulLineDeg, scene.wallFt, 8}};
    park.targets = {{"Sign", 30, 16}};
    park.ballId = stage.balls.front().id;
    if (const Park *card = find(content.parks, id))
        park.perks = card->perks;

    const Batter *batter = find(content.batters, id);
    stage.batters = {batter ? *batter : Batter{{"batter"}}};
    stage.batters.front().side = Side::Right;
    stage.batters.front().kit.clear();
    stage.batters.front().batId = "bat";

    Pitcher pitcher{{"pitcher"}};
    pitcher.mix = {{scene.pitch}};
    pitcher.ballId = "boss-ball";
    if (const Pitcher *card = find(content.pitchers, id))
        pitcher.perks = card->perks;
    if (scene.bossRule)
        pitcher.perks.push_back({.effect = Effect::TimesMult, .amount = 0.5});
    stage.pitchers = {pitcher, pitcher};
    stage.pitchers.back().id = "boss";
    stage.pitchers.back().boss = true;
    return stage;
}

void giveCards(RunState &run, const Content &stage, const std::string &id, const Scene &scene)
{
    Player &batter = *run.player(sceneBatter);
    batter.coins = scene.coins;
    batter.items.assign(std::size_t(scene.otherItems), {"plain"});
    batter.hand.held.assign(std::size_t(scene.tricks), "trick");
    if (scene.neighbours) {
        batter.bat = {"long-bat"};
        batter.items.push_back({"left", 2, 3});
    }
    if (const Item *item = find(stage.items, id)) {
        Player &holder = *run.player(PlayerId(scene.holder));
        (item->kind == ItemKind::Bat ? holder.bat : holder.items.emplace_back()) = {
            id, 0, scene.stacks, scene.uses};
    }
    if (scene.neighbours)
        batter.items.push_back({"right", 4});
    if (find(stage.tricks, id))
        batter.hand.held.push_back(id);

    Bag &bag = batter.bag;
    bag.order = {1, 2, 3, 4, 5, 6};
    bag.last = 7;
    bag.broken = scene.brokenBalls;
    constexpr std::array ballIds{"", "ball", "rich", "fragile"};
    bag.at(1) = {.id = ballIds.at(std::size_t(scene.ball)), .rested = scene.rested};
    if (find(stage.bagBalls, id))
        bag.at(scene.holder == Holder::Pocket ? Bag::pocket : 1) = {id, scene.stacks, scene.uses};
    run.memory.lastBall = scene.sameBall ? bag.at(1).id : "another";
}

RunState runFor(const Content &stage, const std::string &id, const Scene &scene)
{
    std::vector<Seat> seats(3);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        seats[index].id = PlayerId(index);
        seats[index].batterId = seats[index].id == sceneBatter ? stage.batters.front().id : "none";
    }
    const Ruleset rules{.league = int(stage.leagues.size())};
    RunState run = runFrom(newRun(stage, {.parkId = "park", .ruleset = rules}, seats));
    if (!stage.works.empty())
        run.works = {id};
    apply(run, RoundStart{scene.inning, 8, sceneGoal});
    run.current() = {sceneGoal, scene.boss ? "boss" : "pitcher", scene.boss, scene.score};
    run.outsLeft = scene.outsLeft;
    run.inningHomeRuns = scene.inningHomeRuns;
    run.runners = scene.inheritedRunners;
    run.strikes = scene.strikes;
    run.lastTurn = {.batter = PlayerId(Holder::Before), .homeRuns = scene.previousBatterHomeRuns};
    run.hits = {{.bearingDeg = Hundredths::of(scene.lastHitBearingDeg)}};
    run.memory = {.lastHomeRunFt = scene.lastHomeRunFt,
                  .lastHomeRunPoints = scene.lastHomeRunFt > 0 ? 1000 : 0,
                  .markFt = scene.markFt,
                  .lastLane = scene.lastLane,
                  .lastAim = scene.lastAim};
    run.memory.planted.assign(std::size_t(scene.planted), {Hundredths::of(-foulLineDeg)});
    giveCards(run, stage, id, scene);
    return run;
}

/// Plays one scene, and writes down what happens.
class Performance
{
public:
    Performance(const Content &content, const std::string &id, const Scene &scene, bool withTheCard)
        : m_id(withTheCard ? id : "nothing")
        , m_scene(scene)
        , m_stage(stageFor(content, m_id, scene))
        , m_run(runFor(m_stage, m_id, scene))
        , m_trick(find(content.tricks, id))
    {
    }

    Account play() &&
    {
        const Loadout loadout(m_stage, m_run, *m_run.player(sceneBatter), Setting::Plate);
        m_account.pool = poolFor(m_stage, m_run);
        m_account.itemSlots = loadout.perks().itemSlots();
        m_account.trickSlots = loadout.perks().trickSlots();
        m_account.turn = std::get<TurnStart>(CoopRules(m_stage).followUp(m_run).at(0));
        m_account.shop = openShop(m_stage, m_run, *m_run.player(sceneBatter));
        m_account.paid = {m_run, m_run, m_account.shop.kit};
        apply(m_account.paid.after, m_account.shop);

        if (m_scene.errand != Errand::None || (m_trick && m_trick->use != TrickUse::Plate))
            shop();
        else
            bat();
        return std::move(m_account);
    }

private:
    /// Returns the command's own events.
    std::vector<Event> send(const Command &command)
    {
        const CoopRules rules(m_stage);
        std::vector<Event> events = rules.decide(m_run, sceneBatter, command).events;
        for (const Event &event : events)
            apply(m_run, event);
        if (m_run.phase == Phase::Batting) {
            for (const Event &event : rules.followUp(m_run))
                apply(m_run, event);
        }
        return events;
    }

    template <typename Answer>
    CardChange change(const Command &command)
    {
        CardChange change{.before = m_run};
        const std::vector<Event> events = send(command);
        change.after = m_run;
        if (!events.empty())
            change.kit = std::get<Answer>(events.back()).kit;
        m_account.refused = m_account.refused || events.empty();
        return change;
    }

    void shop()
    {
        m_run.phase = Phase::Shop;
        Player &batter = *m_run.player(sceneBatter);
        batter.stall = {.offers = {{"item1", 0}}};
        const auto deal = [&](Deal action, const std::string &id, std::optional<int> place = {}) {
            return change<ShopAction>(ShopRequest{
                .inning = m_run.inning, .action = action, .itemId = id, .place = place});
        };
        if (find(m_stage.tricks, m_id))
            m_account.trick = deal(Deal::Use, m_id, m_trick->use == TrickUse::OnBall ? 1 : 0);
        if (m_scene.errand == Errand::Sell || m_scene.errand == Errand::UseATrick)
            batter.hand.held.emplace_back("trick");
        constexpr std::array deals{Deal::Buy, Deal::Sell, Deal::Sell, Deal::Reroll, Deal::Use};
        const std::array<std::string, deals.size()> ids{"item1", "trick", m_id, "", "trick"};
        if (const auto index = std::size_t(m_scene.errand); index > 0)
            m_account.errand = deal(deals.at(index - 1), ids.at(index - 1));
    }

    void bat()
    {
        apply(m_run, m_account.turn);
        m_run.runners += m_scene.runners;
        m_run.bucket = m_scene.ballsLeft > 0 ? m_scene.ballsLeft : m_run.bucket;
        m_run.memory.turnTakes = m_scene.turnTakes;
        m_run.turn->streak = m_scene.streak;
        m_run.turn->homeRuns = m_scene.turnHomeRuns;
        m_run.turn->pitches = m_scene.turnPitches;
        send(AtBatBegin{.turn = 1});
        if (find(m_stage.tricks, m_id))
            m_account.trick = change<TrickUsed>(UseTrick{1, 1, m_id});

        const int number = m_scene.turnPitches + 1;
        send(AtBatPitch{.turn = 1, .pitch = number});
        Pitch &pitch = m_run.turn->pitch.value();
        // A randomly drawn pitch would give each scene a different flight.
        pitch.speedMph = m_scene.pitch == PitchKind::Fastball ? 94 : 86;
        m_account.pitch = pitch;
        pitch.spot = {};
        // A swing means the same whatever a card has done to the window and the zones.
        pitch.leeway = {Millis(150), Millis(195), {120}, {440}, {700}, pitch.leeway.overcharge};

        const Swing swing{idealSwingAt(pitch) + Millis(m_scene.timingMs),
                          m_scene.slap,
                          Thousandths::of(-m_scene.offset * batLengthFt / positionReachFt),
                          Thousandths::of(1),
                          m_scene.aim,
                          Millis(m_scene.heldMs)};
        m_account.played.before = m_run;
        const std::vector<Event> events =
            m_scene.take ? send(AtBatTake{1, number})
                         : send(AtBatSwing{.turn = 1, .pitch = number, .input = swing});
        if (!m_scene.take)
            m_account.result = std::get<AtBatResult>(events.at(1));
        m_account.play = std::get<PlayFeed>(events.back());
        m_account.played.after = m_run;
        m_account.played.kit = m_account.play.kit;
    }

    std::string m_id;
    const Scene &m_scene;
    Content m_stage;
    RunState m_run;
    const Trick *m_trick;
    Account m_account;
};

} // namespace

Account accountOf(const Content &content, const std::string &id, const Scene &scene,
                  bool withTheCard)
{
    return Performance(content, id, scene, withTheCard).play();
}

} // namespace hrd::test
