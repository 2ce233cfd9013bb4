#include "tests/content/FeatAttempt.h"

#include "game/run/CoopRules.h"
#include "game/run/Play.h"

#include <cmath>
#include <stdexcept>

namespace hrd::test {

namespace {

constexpr PlayerId hero{0};
constexpr PlayerId helper{1};
constexpr Points goalOutOfReach = 1'000'000'000'000;

/// Swings of every timing, aim, contact and charge.
std::vector<Stroke> allStrokes()
{
    std::vector<Stroke> all;
    for (const int heldMs : {900, 600, 500, 400, 300, 200}) {
        for (const double offset : {0.0, 0.14, 0.24, -0.24}) {
            for (const Aim aim : {Aim::Level, Aim::Low, Aim::High}) {
                for (int timingMs = -70; timingMs <= 70; ++timingMs)
                    all.push_back({timingMs, offset, false, aim, heldMs});
            }
        }
    }
    return all;
}

PlayFeed playOf(const Content &content, const RunState &run, const Stroke &stroke)
{
    const Decision decision =
        CoopRules(content).decide(run, run.batter(), commandFor(content, run, stroke));
    return std::get<PlayFeed>(decision.events.back());
}

} // namespace

FeatAttempt::FeatAttempt(const Content &content, const Feat &feat, Profile &profile)
    : m_feat(feat)
    , m_profile(profile)
    , m_test(start(stageFor(content)))
{
}

std::optional<int> FeatAttempt::least(Fact fact) const
{
    for (const Condition &condition : m_feat.deed.when) {
        if (condition.fact == fact && (condition.min || !condition.max))
            return int(std::ceil(condition.min.value_or(1)));
    }
    return std::nullopt;
}

std::optional<int> FeatAttempt::most(Fact fact) const
{
    for (const Condition &condition : m_feat.deed.when) {
        if (condition.fact == fact && condition.max)
            return int(*condition.max);
    }
    return std::nullopt;
}

Content FeatAttempt::stageFor(Content content) const
{
    for (Pitcher &pitcher : content.pitchers) {
        pitcher.perks.clear();
        pitcher.ballId.clear();
    }
    for (Park &park : content.parks)
        park.ballId.clear();
    for (BagBall &ball : content.bagBalls)
        ball.perks.clear();
    Tuning &tuning = content.tuning;
    tuning.bucket = std::max(tuning.bucket, least(Fact::Streak).value_or(0) + 1);
    tuning.glove.widthDeg = sectionWidthDeg;
    content.dares = {{{"prop-dare"}, {Occasion::Single}, true, 0, 1}};
    content.tricks.push_back(
        {.use = TrickUse::Shop,
         .perks = {{.on = Trigger::Use, .effect = Effect::Coins, .amount = 1}}});
    content.tricks.back().id = "prop-trick";
    for (const char *id : {"prop", "other-prop"})
        content.items.push_back({{id}});

    Batter &batter = content.batters.front();
    batter.kit.clear();
    batter.perks.clear();
    if (least(Fact::DistanceFt) || least(Fact::HangSeconds) || least(Fact::Sour))
        batter.perks.push_back({.on = Trigger::Swing, .effect = Effect::Gravity, .amount = -0.5});
    if (most(Fact::HangSeconds))
        batter.perks.push_back({.on = Trigger::Swing, .effect = Effect::Power, .amount = 0.1});
    if (const int factor = least(Fact::Points).value_or(least(Fact::Mult).value_or(0)))
        batter.perks.push_back({.effect = Effect::TimesMult, .amount = double(factor)});
    if (least(Fact::Planted))
        batter.perks.push_back({.effect = Effect::PlantTarget, .amount = 1});
    return content;
}

TestRun FeatAttempt::start(const Content &content) const
{
    const Deed &deed = m_feat.deed;
    const bool needsHelp =
        least(Fact::Glove) || deed.on == Occasion::Catch || deed.on == Occasion::Swap;
    std::vector<Entrant> team(std::size_t(least(Fact::Teammates).value_or(int(needsHelp))) + 1);
    team.front() = entrantOf(content, m_profile, "Hero", false);
    team.front().newcomer = false;
    Setup choices{.parkId = deed.with,
                  .difficulty = Difficulty(least(Fact::Difficulty).value_or(1) - 1),
                  .encore = false,
                  .league = least(Fact::League).value_or(0),
                  .daily = least(Fact::Daily).has_value()};
    if (least(Fact::Challenge))
        choices.challengeId = content.challenges.at(std::size_t(m_profile.runs)).id;
    const std::string today = "2026-03-0" + std::to_string(m_profile.runs + 1);
    for (Seed seed = 0; seed < 100; ++seed) {
        TestRun test(content, team, choices, {std::to_string(m_profile.runs), seed}, today);
        if (!find(content.pitchers, deed.with) || test.run().innings.back().pitcherId == deed.with)
            return test;
    }
    throw std::runtime_error("No run ends with that pitcher");
}

Award FeatAttempt::play(int times) &&
{
    goToItsInning();
    for (int steps = 0; m_test.run().featCount(hero, m_feat.id) < times; ++steps) {
        if (steps == 400 || !m_test.room.liveRun())
            throw std::runtime_error("The deed was not done often enough");
        step();
    }
    m_test.lose();
    return payOut(m_test.content, m_profile, m_test.run(), hero).value();
}

void FeatAttempt::goToItsInning()
{
    const int inning = least(Fact::Inning).value_or(least(Fact::Boss) ? 3 : 1);
    if (inning > standardInnings) {
        m_test.clearThrough(standardInnings);
        payOut(m_test.content, m_profile, m_test.run(), hero);
        m_test.playOn();
    }
    if (inning > 1)
        m_test.clearThrough(inning - 1);
}

void FeatAttempt::step()
{
    const Occasion occasion = m_feat.deed.on;
    if (isAPlay(occasion) || occasion == Occasion::Catch)
        bat();
    else if (occasion == Occasion::Cleared || occasion == Occasion::Won
             || occasion == Occasion::Dare)
        clear();
    else
        deal();
}

void FeatAttempt::bat()
{
    m_test.stepUp();
    RunState &run = m_test.run();
    run.current().goal = goalOutOfReach;
    const bool catches = m_feat.deed.on == Occasion::Catch;
    if (run.outsLeft == 1 && !most(Fact::OutsLeft)) {
        m_test.clearInning();
    } else if (run.batter() != (catches ? helper : hero)) {
        m_test.bat(strokes::miss);
    } else if (catches) {
        hitItTo(hero);
        m_test.send(hero, Catch{run.catches.chances.at(0), Millis(0)});
    } else if (least(Fact::Glove)) {
        hitItTo(helper);
    } else if (const std::optional<Stroke> stroke = preparation()) {
        m_test.bat(*stroke);
    } else {
        if (least(Fact::Rested))
            m_test.swapPocket();
        if (least(Fact::ReachesGoal))
            run.current().goal = run.current().score + 1;
        if (find(m_test.content.bagBalls, m_feat.deed.with))
            std::ranges::fill(m_test.player().bag.balls, OwnedBall{m_feat.deed.with});
        m_test.bat(strokeThatDoesIt());
    }
}

/// The play that brings the count nearer to what the deed needs, if it is not there yet.
std::optional<Stroke> FeatAttempt::preparation()
{
    const RunState &run = m_test.run();
    const int strikesToGo = std::max(least(Fact::Strikes).value_or(0) - run.strikes, 0);
    if (run.outsLeft > most(Fact::OutsLeft).value_or(run.outsLeft))
        return strokes::miss;
    if (run.runners < least(Fact::Runners).value_or(0))
        return strokes::single;
    if (run.bucket > most(Fact::BallsLeft).value_or(run.bucket) + strikesToGo
        || m_test.player().bag.at(Bag::pocket).rested < least(Fact::Rested).value_or(0))
        return strokes::homeRun;
    return strikesToGo > 0 ? std::optional(strokes::miss) : std::nullopt;
}

/// A plain home run if there is none, which builds a streak and clears the bases.
Stroke FeatAttempt::strokeThatDoesIt()
{
    m_test.pitch();
    const auto doesIt = [this](const Stroke &stroke) {
        return std::ranges::count(playOf(m_test.content, m_test.run(), stroke).feats, m_feat.id)
               > 0;
    };
    for (const Stroke &stroke : {m_lastStroke, strokes::homeRun, strokes::pulled, strokes::pushed,
                                 strokes::single, strokes::take, strokes::foul}) {
        if (doesIt(stroke))
            return stroke;
    }
    const auto isOfTheHit = [](Fact fact) { return fact >= Fact::Slap && fact < Fact::Points; };
    if (std::ranges::any_of(m_feat.deed.when, isOfTheHit, &Condition::fact)
        && !m_test.run().hits.empty()) {
        static const std::vector<Stroke> all = allStrokes();
        if (const auto found = std::ranges::find_if(all, doesIt); found != all.end())
            return m_lastStroke = *found;
    }
    return strokes::homeRun;
}

void FeatAttempt::hitItTo(PlayerId holder)
{
    const double bearingDeg = TestRun(m_test).bat().bearingDeg.value();
    m_test.send(holder, CallShot{.section = int(std::lround(bearingDeg / sectionWidthDeg))
                                            + sectionCount / 2});
    m_test.bat();
}

void FeatAttempt::clear()
{
    RunState &run = m_test.run();
    const Content &content = m_test.content;
    m_test.closeShop();
    if (m_feat.deed.on == Occasion::Dare && !run.current().boss)
        m_test.send(hero, PlayBall{run.inning, "prop-dare"});

    Player &player = m_test.player();
    player.coins = least(Fact::Coins).value_or(player.coins);
    player.bag.broken = least(Fact::BrokenBalls).value_or(0);
    for (int place = 0; place < least(Fact::BallKinds).value_or(0); ++place)
        player.bag.at(place) = {content.bagBalls.at(std::size_t(place)).id};
    while (std::ssize(player.items)
           < std::min(least(Fact::Families).value_or(0), content.tuning.shop.itemSlots))
        player.items.push_back(
            {std::ranges::find(content.items, content.families.at(player.items.size()).id,
                               &Item::family)
                 ->id});
    m_test.clearInning();
}

void FeatAttempt::deal()
{
    RunState &run = m_test.run();
    if (run.phase != Phase::Shop)
        m_test.clearThrough(run.inning);
    Player &player = m_test.player();
    player.coins = 1000;
    player.items = {{"prop"}};
    player.hand.held = {"prop-trick"};
    player.stall.offers = {{"other-prop", 1}};
    const Occasion occasion = m_feat.deed.on;
    if (occasion == Occasion::Swap) {
        m_test.player(int(helper)).items = {{"other-prop"}};
        const SwapOffer offer{run.inning, hero, helper, "prop", "other-prop"};
        m_test.send(hero, offer);
        m_test.send(helper, SwapAnswer{offer, true});
        m_test.closeShop();
    } else if (occasion == Occasion::Work) {
        if (!run.table.works.empty())
            m_test.send(hero,
                        Pledge{run.inning, hero, run.table.works.front().itemId, player.coins});
        m_test.closeShop();
    } else if (occasion == Occasion::Buy) {
        m_test.deal(Deal::Buy, "other-prop");
    } else if (occasion == Occasion::Sell) {
        m_test.deal(Deal::Sell, "prop");
    } else {
        m_test.deal(occasion == Occasion::Trick ? Deal::Use : Deal::Reroll, "prop-trick");
    }
}

} // namespace hrd::test
