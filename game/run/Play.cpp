#include "game/run/Play.h"

#include "game/run/Landing.h"
#include "game/run/Tally.h"
#include "game/run/Turns.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hrd::game {

namespace {

constexpr int bases = 3;
constexpr int strikesPerOut = 3;
constexpr int maxStacks = 1'000'000;

Trigger triggerOf(Outcome outcome)
{
    constexpr std::array triggers{Trigger::HomeRun, Trigger::Single, Trigger::Strike, Trigger::Out};
    return triggers.at(std::size_t(outcome));
}

void noteFired(PlayFeed &play, const ActivePerk &active)
{
    if (std::ranges::count(play.fired, active.source->id) == 0)
        play.fired.push_back(active.source->id);
}

/// The counter of the perk's item, as this play will leave it.
int &stacksOf(PlayFeed &play, const ActivePerk &active)
{
    auto change = std::ranges::find_if(play.stacks, [&](const StackChange &each) {
        return each.owner == active.owner && each.itemId == active.source->id;
    });
    if (change == play.stacks.end())
        change = play.stacks.insert(change, {active.owner, active.source->id, active.stacks});
    return change->stacks;
}

} // namespace

double levelBonus(const Content &content, int level)
{
    const LevelTuning &levels = content.tuning.levels;
    return (std::min(level, levels.cap) - 1) * levels.powerPerLevel;
}

Play::Play(const Content &content, const RunState &run, const Turn &turn, const Player &batter,
           const Pitch &pitch)
    : m_content(content)
    , m_run(run)
    , m_turn(turn)
    , m_player(batter)
    , m_pitch(pitch)
    , m_batter(findOrFirst(content.batters, batter.seat.batterId))
    , m_park(findOrFirst(content.parks, run.setup.parkId))
    , m_perks(content, run, batter)
    , m_facts(run, batter)
{
    m_perks.addBalls(content, pitch);
    m_facts.notePitch(pitch);
}

Decision Play::swing(const Swing &input) &&
{
    const double help = m_turn.start.assist ? m_content.tuning.assist.placing : 0;
    const Contact contact = meet(m_content.tuning.swing, m_pitch, input, m_batter.side, help);
    m_facts.noteSwing(input, contact, m_batter.side);
    const AtBatResult result = hit(input, contact);
    m_facts.noteLanding(result, m_park);
    return Decision::log(
        AtBatSwing{m_player.seat.id, m_turn.start.turn, m_turn.pitches, input, contact.timing},
        result, call(result));
}

Decision Play::take() &&
{
    return Decision::log(call({.verdict = Verdict::Take}));
}

Boost Play::boost(const Contact &contact) const
{
    Boost boost;
    double curveIn = 0;
    m_perks.applyEach<SwingEffect>(Trigger::Swing, m_facts,
                                   [&](SwingEffect effect, double amount, const ActivePerk &) {
                                       switch (effect) {
                                       case SwingEffect::Power:
                                           boost.power += amount;
                                           break;
                                       case SwingEffect::LaunchDeg:
                                           boost.launchDeg += amount;
                                           break;
                                       case SwingEffect::Gravity:
                                           boost.gravity += amount;
                                           break;
                                       case SwingEffect::Curve:
                                           boost.curveAccel += amount;
                                           break;
                                       case SwingEffect::CurveIn:
                                           curveIn += amount;
                                           break;
                                       }
                                   });
    boost.power += m_batter.power + levelBonus(m_content, m_player.seat.level);
    boost.curveAccel += (contact.directionDeg < 0 ? 1 : -1) * curveIn;
    return boost;
}

AtBatResult Play::hit(const Swing &input, const Contact &contact) const
{
    AtBatResult result;
    if (contact.zone != Zone::Miss)
        result = land(launchOf(m_content.tuning.swing, m_pitch, input, contact, m_batter.side,
                               boost(contact)),
                      m_park);
    result.zone = contact.zone;
    result.hitAim = input.aim;
    result.offset = Thousandths::of(contact.offset);

    const bool inPlay = result.verdict >= Verdict::GroundOut;
    if (input.slap && inPlay && 2 * std::abs(contact.offset) <= m_pitch.leeway.singleZone.value())
        result.verdict = m_run.runners < bases ? Verdict::Single : Verdict::BasesFull;
    return result;
}

PlayFeed Play::call(const AtBatResult &result) const
{
    PlayFeed play{.batter = m_player.seat.id,
                  .verdict = result.verdict,
                  .distanceFt = result.distanceFt,
                  .bearingDeg = result.bearingDeg};
    count(play);
    reward(play, result);
    settle(play);
    return play;
}

void Play::count(PlayFeed &play) const
{
    play.bucket = std::max(m_run.bucket - 1, 0);
    play.runners = m_run.runners;
    play.outcome = Outcome::Out;
    if (play.verdict == Verdict::HomeRun) {
        play.outcome = Outcome::HomeRun;
        play.runners = 0;
    } else if (play.verdict == Verdict::Single) {
        play.outcome = Outcome::Single;
        play.runners += 1;
    } else if (isStrike(play.verdict) && m_run.strikes + 1 < strikesPerOut) {
        play.outcome = Outcome::Strike;
        play.strikes = m_run.strikes + 1;
    }
}

void Play::reward(PlayFeed &play, const AtBatResult &result) const
{
    if (play.outcome == Outcome::HomeRun) {
        Tally tally =
            countHomeRun(m_content.tuning, m_perks, m_facts,
                         result.target ? &m_park.targets.at(std::size_t(*result.target)) : nullptr);
        play.tally = std::move(tally.steps);
        play.points = tally.points;
    }
    const auto note = [&](const ActivePerk &active, double) { noteFired(play, active); };
    if (result.zone != Zone::Miss)
        m_perks.forEachFiring(Trigger::Swing, m_facts, note);
    const Trigger trigger = triggerOf(play.outcome);
    m_perks.forEachFiring(trigger, m_facts, note);
    m_perks.applyEach<PlayEffect>(
        trigger, m_facts, [&](PlayEffect effect, double amount, const ActivePerk &active) {
            const double within = std::clamp(amount, -maxPerkAmount, maxPerkAmount);
            applyEffect(play, effect, int(std::lround(within)), active);
        });
}

void Play::applyEffect(PlayFeed &play, PlayEffect effect, int amount,
                       const ActivePerk &active) const
{
    switch (effect) {
    case PlayEffect::Points:
        play.points = std::clamp(play.points + amount, 0, maxScore);
        break;
    case PlayEffect::Coins:
        play.coins = std::max(capped(std::int64_t(play.coins) + amount), -m_player.coins);
        break;
    case PlayEffect::Runners:
        play.runners = std::clamp(play.runners + amount, 0, bases);
        break;
    case PlayEffect::Balls:
        if (amount < 0 || m_turn.pitches <= maxPitchesWithRefills)
            play.bucket = std::clamp(play.bucket + amount, 0, maxBucket);
        break;
    case PlayEffect::Stack: {
        int &stacks = stacksOf(play, active);
        stacks = std::clamp(stacks + amount, 0, maxStacks);
        break;
    }
    case PlayEffect::ResetStacks:
        stacksOf(play, active) = 0;
        break;
    }
}

void Play::settle(PlayFeed &play) const
{
    play.teamScore = std::min(m_run.current().score + play.points, maxScore);
    play.outsLeft = m_run.outsLeft;
    if (m_run.rules().endless) {
        play.bucket = m_run.bucket;
        return;
    }
    if (play.teamScore >= m_run.current().goal) {
        play.turnOver = TurnReason::Goal;
        return;
    }
    play.out = play.outcome == Outcome::Out || play.bucket == 0;
    if (!play.out)
        return;
    play.strikes = 0;
    play.secondLife = m_turn.hasSecondLife();
    play.bucket = play.secondLife ? fullBucket(m_content, m_perks, m_facts) : 0;
    if (!play.secondLife) {
        play.outsLeft -= 1;
        play.turnOver = TurnReason::Out;
    }
}

} // namespace hrd::game
