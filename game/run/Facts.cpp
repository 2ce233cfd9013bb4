#include "game/run/Facts.h"

#include "game/physics/Field.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// What gapFt is while the inning has had no home run, and shortFt when no nearer wall would help.
constexpr int outOfReachFt = 9999;

/// Counts the different ids that it is given, but for the empty one.
class DistinctIds
{
public:
    void add(const std::string &id)
    {
        const auto end = m_ids.begin() + m_count;
        if (!id.empty() && m_count < std::ssize(m_ids) && std::find(m_ids.begin(), end, id) == end)
            m_ids.at(std::size_t(m_count++)) = id;
    }

    [[nodiscard]] int count() const { return m_count; }

private:
    std::array<std::string_view, maxBagSize> m_ids;
    int m_count = 0;
};

} // namespace

void Facts::noteSituation(const Situation &now)
{
    std::fill(m_values.begin() + int(Fact::SpecialBall), m_values.end(), 0);
    const InningMemory &memory = now.memory;
    set(Fact::Inning, now.inning);
    set(Fact::Boss, now.boss);
    set(Fact::OutsLeft, now.outsLeft);
    set(Fact::OutsGone, std::max(now.pool - now.outsLeft, 0));
    set(Fact::Runners, now.runners);
    set(Fact::InheritedRunners, now.inheritedRunners);
    set(Fact::Strikes, now.strikes);
    set(Fact::BallsLeft, now.bucket);
    set(Fact::Streak, now.streak);
    set(Fact::TurnHomeRuns, now.turnHomeRuns);
    set(Fact::TurnPitches, now.turnPitches);
    set(Fact::TurnTakes, memory.turnTakes);
    set(Fact::InningHomeRuns, now.inningHomeRuns);
    set(Fact::PreviousBatterHomeRuns, now.previousBatterHomeRuns);
    set(Fact::LastLane, memory.lastLane ? int(*memory.lastLane) + 1 : 0);
    set(Fact::LastHomeRunFt, memory.lastHomeRunFt);
    set(Fact::LastHomeRunPoints, memory.lastHomeRunPoints);
    set(Fact::MarkFt, memory.markFt);
    set(Fact::Planted, memory.planted.size());
    set(Fact::Teammates, now.teammates);
    set(Fact::Progress, std::min(double(now.score) / double(std::max<Points>(now.goal, 1)), 1.0));
}

void Facts::noteRun(const RunState &run)
{
    const Ruleset &rules = run.rules();
    set(Fact::Difficulty, int(run.setup.difficulty) + 1);
    set(Fact::League, rules.league);
    set(Fact::Daily, !rules.date.empty());
    set(Fact::Challenge, !rules.challengeId.empty());
    set(Fact::Works, run.works.size());
}

void Facts::noteKit(const Content &content, const Kit &kit, int itemSlots)
{
    DistinctIds families;
    double sellPrices = 0;
    for (const OwnedItem &owned : kit.items) {
        sellPrices += owned.sellPrice;
        if (const Item *item = find(content.items, owned.id))
            families.add(item->family);
    }
    DistinctIds kinds;
    int plain = 0;
    for (const OwnedBall &ball : kit.bag.balls) {
        kinds.add(ball.id);
        plain += int(ball.id.empty());
    }
    set(Fact::Items, kit.items.size());
    set(Fact::FreeSlots, std::max(itemSlots - int(kit.items.size()), 0));
    set(Fact::Families, families.count());
    set(Fact::SellPrices, sellPrices);
    set(Fact::Tricks, kit.hand.held.size());
    set(Fact::BallKinds, kinds.count());
    set(Fact::PlainBalls, plain);
    set(Fact::BrokenBalls, kit.bag.broken);
}

void Facts::noteBagBall(const OwnedBall &ball, const InningMemory &memory)
{
    set(Fact::BagBall, !ball.id.empty());
    set(Fact::SameBall, ball.id == memory.lastBall);
    set(Fact::Rested, ball.rested);
}

void Facts::notePitch(const Pitch &pitch)
{
    set(Fact::SpecialBall, !pitch.effect.empty() || !pitch.bossEffect.empty());
    set(Fact::BossBall, !pitch.bossEffect.empty());
    set(Fact::BreakingBall, pitch.kind != PitchKind::Fastball && pitch.kind != PitchKind::Sinker);
    set(Fact::PitchMph, pitch.speedMph);
}

void Facts::noteSwing(const Swing &swing, const Contact &contact, Side side, const Situation &now)
{
    const double pushDeg = contact.directionDeg * handedness(side);
    set(Fact::Slap, swing.slap);
    set(Fact::Charge, swing.charge.value());
    set(Fact::AimLow, swing.aim == Aim::Low);
    set(Fact::AimHigh, swing.aim == Aim::High);
    set(Fact::SameAim, swing.aim == now.memory.lastAim);
    set(Fact::Perfect, contact.zone == Zone::Perfect);
    set(Fact::Sour, contact.zone == Zone::Sour);
    set(Fact::TimingMs, std::abs(contact.timing.count()));
    set(Fact::Pulled, pushDeg < -centreDirectionDeg);
    set(Fact::Pushed, pushDeg > centreDirectionDeg);
    set(Fact::Centre, contact.zone != Zone::Miss && std::abs(pushDeg) <= centreDirectionDeg);
    set(Fact::Zigzag, contact.directionDeg * now.lastHitBearingDeg.value() < 0);
}

void Facts::noteLanding(const AtBatResult &result, double wallFt, const InningMemory &memory)
{
    const double beyondFt = std::round(result.distanceFt - wallFt);
    set(Fact::DistanceFt, result.distanceFt);
    set(Fact::HangSeconds, toSeconds(result.hang));
    set(Fact::PeakFt, result.peakFt);
    set(Fact::OffCentreDeg, std::abs(result.bearingDeg.raw) / 100);
    set(Fact::ClearanceFt, std::max(beyondFt, 0.0));
    const bool isStopped = result.verdict == Verdict::OffTheRoof
                           || result.verdict == Verdict::Robbed
                           || result.verdict == Verdict::Closed;
    set(Fact::ShortFt, isStopped ? outOfReachFt : std::max(-beyondFt, 0.0));
    set(Fact::GapFt, memory.lastHomeRunFt > 0 ? std::abs(result.distanceFt - memory.lastHomeRunFt)
                                              : outOfReachFt);
    set(Fact::BeatsMark, result.distanceFt > memory.markFt);
    set(Fact::Take, result.verdict == Verdict::Take);
    set(Fact::Miss, result.verdict == Verdict::Miss);
    set(Fact::Foul, result.verdict == Verdict::Foul);
    set(Fact::FairOut, isFairOut(result.verdict));
    set(Fact::OffTheWall, result.verdict == Verdict::OffTheWall);
    const bool isFair = isFairBall(result.verdict);
    set(Fact::LeftField, isFair && laneOf(result.bearingDeg.value()) == Lane::Left);
    set(Fact::RightField, isFair && laneOf(result.bearingDeg.value()) == Lane::Right);
    set(Fact::Glove, result.glove != nobody);
    set(Fact::Target, result.target || result.glove != nobody);
}

void Facts::noteCounted(const PlayFeed &play, Mult mult)
{
    set(Fact::Points, play.points);
    set(Fact::Mult, mult.value());
    set(Fact::CostsOut, play.out && !play.secondLife);
    set(Fact::ReachesGoal, play.turnOver == TurnReason::Goal);
    set(Fact::PerfectBucket, play.perfectBucket);
}

} // namespace hrd::game
