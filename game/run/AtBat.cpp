#include "game/run/AtBat.h"

#include "game/run/Encore.h"
#include "game/run/Gloves.h"
#include "game/run/Pitching.h"
#include "game/run/Tally.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr std::size_t maxFired = 128;
/// A bucket that a card has cut shorter than this cannot be perfect.
constexpr int leastPerfectBucket = 3;

Trigger triggerOf(Outcome outcome)
{
    constexpr std::array triggers{Trigger::HomeRun, Trigger::Single, Trigger::Strike, Trigger::Out};
    return triggers.at(std::size_t(outcome));
}

bool onlyLiftsARule(const Trick &trick)
{
    return !trick.perks.empty()
           && std::ranges::count(trick.perks, Effect::BossOff, &Perk::effect)
                  == std::ssize(trick.perks);
}

} // namespace

AtBat::AtBat(const PerkScope &scope, Kit kit, int coins, Situation now, Lander lander)
    : m_scope(scope)
    , m_batter(findOrFirst(scope.content.batters, scope.seat.batterId))
    , m_park(findOrFirst(scope.content.parks, scope.run.setup.parkId))
    , m_lander(lander)
    , m_isEndless(scope.run.rules().endless)
    , m_now(std::move(now))
    , m_loadout(scope, std::move(kit), coins, m_now)
    , m_built(builtTargets(scope.content, scope.run))
{
}

AtBat::AtBat(const Content &content, const RunState &run, const Player &batter)
    : AtBat(scopeOf(content, run, batter, Setting::Plate),
            run.isInEncores() ? encoreKit(batter) : batter.kit(), batter.coins, situationOf(run),
            land)
{
    m_isRecording = true;
    m_field = run.field;
    m_gloves = run.turnOrNone().gloves;
    keepFacts();
}

void AtBat::setSituation(Situation now)
{
    m_now = std::move(now);
    m_loadout.facts().noteSituation(m_now);
}

Side AtBat::side() const
{
    return sideAtThePlate(m_batter, m_field);
}

TurnAllowance AtBat::allowance() const
{
    double outs = 0;
    double balls = 0;
    const auto add = [&](TurnEffect effect, double amount, const ActivePerk &) {
        switch (effect) {
        case TurnEffect::ExtraOuts:
            outs += amount;
            break;
        case TurnEffect::Bucket:
            balls += amount;
            break;
        }
    };
    m_loadout.perks().applyEach<TurnEffect>(Trigger::Turn, m_loadout.facts(), add);
    const int bucket = m_now.fullBucket > 0 ? m_now.fullBucket : m_scope.content.tuning.bucket;
    return {std::clamp(bucket + wholeAmount(balls), 1, maxBucket), wholeAmount(outs)};
}

const FieldState &AtBat::setField()
{
    m_loadout.readyBall(m_now.memory);
    m_field = fieldOf(m_loadout.perks(), m_loadout.facts());
    m_field.built = m_built;
    m_field.bossOff = m_loadout.perks().isBossOff();
    const SlotSet off = m_loadout.perks().switchedOff();
    const Kit &kit = m_loadout.kit();
    for (std::size_t slot = 0; m_isRecording && slot <= batSlot; ++slot) {
        if (off.test(slot))
            m_field.off.push_back(slot == batSlot ? kit.bat.id : kit.items.at(slot).id);
    }
    return m_field;
}

void AtBat::face(const Pitch &pitch)
{
    m_loadout.readyBall(m_now.memory);
    m_loadout.addBalls(pitch);
    m_loadout.facts().notePitch(pitch);
    m_loadout.facts().set(Fact::Switched, m_field.switched);
}

void AtBat::fit(Pitch &pitch)
{
    if (m_loadout.perks().isBossOff() && !pitch.bossEffect.empty()) {
        pitch.bossEffect.clear();
        pitch.decoys.clear();
    }
    const Bag &bag = m_loadout.kit().bag;
    if (const std::optional<int> place = bag.upcoming(); place && m_isRecording)
        pitch.bagBall = bag.at(*place).id;
    face(pitch);
    fitToHitter(pitch, m_scope.content.tuning,
                {m_batter, m_scope.run.setup.difficulty, m_now.assist, m_loadout.perks(),
                 m_loadout.facts()});
}

Swung AtBat::swing(const Pitch &pitch, const Swing &input)
{
    const Tuning &tuning = m_scope.content.tuning;
    const double help = m_now.assist ? tuning.assist.placing : 0;
    const Contact contact = meet(tuning.swing, pitch, input, side(), help);
    Facts &facts = m_loadout.facts();
    facts.noteSwing(input, contact, side(), m_now);
    facts.set(Fact::OverchargeSeconds,
              input.slap ? 0 : overchargeSeconds(tuning.swing, pitch.leeway, input.held));
    if (!input.slap)
        m_now.memory.lastAim = input.aim;

    AtBatResult result = hit(pitch, input, contact);
    Swung swung{contact, {}, call(result)};
    swung.result = std::move(result);
    if (!input.slap && isFairBall(swung.play.verdict)) {
        m_now.memory.lastLane = laneOf(swung.play.bearingDeg.value());
        facts.noteSituation(m_now);
    }
    return swung;
}

PlayFeed AtBat::take()
{
    addCapped(m_now.memory.turnTakes, 1);
    AtBatResult result{.verdict = Verdict::Take};
    return call(result);
}

AtBatResult AtBat::hit(const Pitch &pitch, const Swing &input, const Contact &contact)
{
    AtBatResult result;
    if (contact.zone != Zone::Miss) {
        const Content &content = m_scope.content;
        SwingExtras extras = swingExtrasOf(m_loadout.perks(), m_loadout.facts(), contact);
        extras.boost.power += m_batter.power + levelBonus(content, m_scope.seat.level);
        m_splitter = extras.splitter;
        result =
            landAll(launchOf(content.tuning.swing, pitch, input, contact, side(), extras.boost),
                    input.slap ? 0 : extras.fragments, grounds(), m_lander);
    }
    if (result.verdict == Verdict::HomeRun)
        result.glove =
            gloveAt(m_scope.content.tuning.glove, m_field, m_gloves, result.bearingDeg.value());
    result.zone = contact.zone;
    result.hitAim = input.aim;
    result.offset = Thousandths::of(contact.offset);

    if (input.slap && isFairOut(result.verdict)
        && 2 * std::abs(contact.offset) <= pitch.leeway.singleZone.value())
        result.verdict = m_now.runners < bases ? Verdict::Single : Verdict::BasesFull;
    return result;
}

PlayFeed AtBat::call(AtBatResult &result)
{
    m_firings.clear();
    m_passes = false;
    m_mult = {};
    m_loadout.facts().noteLanding(result, grounds().wallAt(result.bearingDeg.value()).distanceFt,
                                  m_now.memory);
    m_loadout.collect(Trigger::Call, m_firings);
    if (const Verdict verdict = verdictByPerks(result, m_now.runners, m_firings);
        verdict != result.verdict)
        result.flown = std::exchange(result.verdict, verdict);

    PlayFeed play{.batter = m_scope.seat.id,
                  .verdict = result.verdict,
                  .distanceFt = result.distanceFt,
                  .bearingDeg = result.bearingDeg};
    countPlay(play, m_now);
    // A second life's bucket, like every perk, goes by the game as it stood before the pitch.
    const int freshBucket = m_now.secondLife ? allowance().bucket : 0;
    const int coins = m_loadout.coins();
    reward(play, result);
    payForAPerfectBucket(play);
    play.coins = m_loadout.coins() - coins;
    settle(play);
    if (play.out)
        play.bucket = freshBucket;
    // However many balls the cards add, the others do not wait long. A bot's rehearsal plays on,
    // since the team loses none of them.
    const int longestTurn = m_scope.content.tuning.forTeamOf(m_now.teammates + 1).longestTurn;
    if (m_isRecording && !play.turnOver && longestTurn > 0 && m_now.turnPitches + 1 >= longestTurn
        && m_now.memory.reprieves < maxReprieves)
        play.turnOver = TurnReason::Passed;
    if (m_factsOfPlay) {
        *m_factsOfPlay = m_loadout.facts();
        m_factsOfPlay->noteCounted(play, m_mult);
    }
    moveOn(m_now, play);
    m_loadout.facts().noteSituation(m_now);
    return play;
}

void AtBat::payForAPerfectBucket(PlayFeed &play)
{
    const int coins = m_scope.content.tuning.perfectBucketCoins;
    std::vector<PlayerId> &paid = m_now.memory.perfectBuckets;
    play.perfectBucket =
        coins > 0 && !m_isEndless && play.bucket == 0 && play.outcome == Outcome::HomeRun
        && m_now.turnHomeRuns == m_now.turnPitches && m_now.turnPitches + 1 >= leastPerfectBucket
        && std::ranges::count(paid, play.batter) == 0;
    if (play.perfectBucket) {
        paid.push_back(play.batter);
        m_loadout.addCoins(coins);
    }
}

void AtBat::noteFired(PlayFeed &play, const Card &card) const
{
    if (m_isRecording && play.fired.size() < maxFired
        && std::ranges::count(play.fired, card.id) == 0)
        play.fired.push_back(card.id);
}

void AtBat::reward(PlayFeed &play, const AtBatResult &result)
{
    // Every perk reads the game as it stood before the pitch, so all are collected first.
    if (play.outcome != Outcome::NoPitch)
        m_loadout.collect(triggerOf(play.outcome), m_firings);
    m_loadout.collect(Trigger::Play, m_firings);
    if (m_isRecording && result.zone != Zone::Miss)
        m_loadout.perks().forEachFiring(
            Trigger::Swing, m_loadout.facts(),
            [&](const ActivePerk &active, double) { noteFired(play, *active.source); });

    InningMemory &memory = m_now.memory;
    const Bag &bag = m_loadout.kit().bag;
    const OwnedBall *ball = bag.upcoming() ? &bag.at(bag.order.front()) : nullptr;
    if (play.outcome == Outcome::HomeRun) {
        const int items = int(m_loadout.kit().items.size());
        const Tally tally = countHomeRun(
            m_scope.content.tuning,
            {result, grounds(), m_splitter, m_now.runners, items, ball && ball->caught}, m_firings,
            m_isRecording ? &play.tally : nullptr);
        play.points = memory.lastHomeRunPoints = tally.points;
        play.glove = result.glove;
        m_mult = tally.mult;
    }
    if (ball)
        memory.lastBall = ball->id;
    m_loadout.spendBall();

    for (const Firing &firing : m_firings) {
        noteFired(play, *firing.active.source);
        if (const std::optional<CountEffect> effect = firing.effect<CountEffect>())
            applyCountEffect(*effect, nearestAmount(firing.amount), play);
        const std::optional<PlayEffect> effect = firing.effect<PlayEffect>();
        if (!effect)
            continue;
        switch (*effect) {
        case PlayEffect::Points:
            addCapped(play.points, std::llround(std::clamp(firing.amount, -double(maxPoints),
                                                           double(maxPoints))));
            break;
        case PlayEffect::PassTurn:
            m_passes = memory.reprieves < maxReprieves;
            break;
        case PlayEffect::PlantTarget:
            if (isFairBall(play.verdict) && memory.planted.size() < maxPlanted)
                memory.planted.push_back(
                    {Hundredths::of(std::clamp(play.bearingDeg.value(), -foulLineDeg, foulLineDeg)),
                     Hundredths::of(std::clamp(firing.amount, 0.0, 1e4))});
            break;
        }
    }
    m_loadout.apply(m_firings);
    m_loadout.expireTricks(play.outcome == Outcome::HomeRun ? Duration::HomeRun : Duration::Pitch);
}

void AtBat::applyCountEffect(CountEffect effect, int amount, PlayFeed &count)
{
    switch (effect) {
    case CountEffect::Runners:
        count.runners = std::clamp(count.runners + amount, 0, bases);
        break;
    case CountEffect::Balls:
        if (amount < 0 || m_now.turnPitches < maxPitchesWithRefills)
            count.bucket = std::clamp(count.bucket + amount, 0, maxBucket);
        break;
    case CountEffect::Strikes:
        count.strikes = std::clamp(count.strikes + amount, 0, strikesPerOut - 1);
        break;
    case CountEffect::Outs:
        // A perk gives back only outs that are gone, and never takes the last one.
        if (InningMemory &memory = m_now.memory; amount < 0 || memory.reprieves < maxReprieves) {
            const int before = count.outsLeft;
            count.outsLeft = std::max(std::min(before + amount, m_now.pool), 1);
            if (count.outsLeft > before) {
                memory.reprieves += count.outsLeft - before;
                memory.mostOutsGone = std::max(memory.mostOutsGone, m_now.pool - before);
            }
        }
        break;
    case CountEffect::ReturnBall:
        m_loadout.returnBall();
        break;
    }
}

void AtBat::settle(PlayFeed &play)
{
    play.teamScore = m_now.score;
    addCapped(play.teamScore, play.points);
    if (m_isEndless) {
        play.bucket = m_now.bucket;
        return;
    }
    if (play.teamScore >= m_now.goal) {
        play.turnOver = TurnReason::Goal;
        return;
    }
    if (m_passes) {
        play.strikes = play.bucket = 0;
        play.turnOver = TurnReason::Passed;
        return;
    }
    play.out = play.outcome == Outcome::Out || play.bucket == 0;
    if (!play.out)
        return;
    play.strikes = 0;
    play.secondLife = m_now.secondLife;
    if (!play.secondLife) {
        play.outsLeft -= 1;
        play.turnOver = TurnReason::Out;
    }
}

Refusal AtBat::use(const Trick &trick)
{
    const Kit kit = m_loadout.kit();
    const Situation before = m_now;
    const int coins = m_loadout.coins();
    m_firings.clear();
    const bool facesARule =
        m_scope.pitcher && m_scope.pitcher->boss && !m_loadout.perks().isBossOff();
    // A lasting trick always changes the kit, so the check for no change below cannot catch this.
    if (trick.use != TrickUse::Plate || (onlyLiftsARule(trick) && !facesARule))
        return Refusal::NoEffect;
    if (const Refusal refusal = m_loadout.startTrick(trick, {}, m_firings);
        refusal != Refusal::None)
        return refusal;

    PlayFeed count{.strikes = m_now.strikes,
                   .bucket = m_now.bucket,
                   .runners = m_now.runners,
                   .outsLeft = m_now.outsLeft};
    for (const Firing &firing : m_firings) {
        if (const std::optional<CountEffect> effect = firing.effect<CountEffect>())
            applyCountEffect(*effect, nearestAmount(firing.amount), count);
    }
    m_now.strikes = count.strikes;
    m_now.bucket = std::max(count.bucket, 1);
    m_now.runners = count.runners;
    m_now.outsLeft = count.outsLeft;
    m_loadout.apply(m_firings);
    if (m_now == before && m_loadout.kit() == kit && m_loadout.coins() == coins)
        return Refusal::NoEffect;
    m_loadout.facts().noteSituation(m_now);
    m_loadout.fire(Trigger::Trick);
    return Refusal::None;
}

} // namespace hrd::game
