#include "game/run/Facts.h"

#include "game/physics/Field.h"

namespace hrd::game {

Facts::Facts(const RunState &run, const Player &player)
    : m_lastHitBearingDeg(run.hits.empty() ? 0 : run.hits.back().bearingDeg.value())
{
    set(Fact::Inning, run.inning);
    set(Fact::Boss, run.current().boss);
    set(Fact::OutsLeft, run.outsLeft);
    set(Fact::Runners, run.runners);
    set(Fact::Strikes, run.strikes);
    set(Fact::BallsLeft, run.bucket);
    set(Fact::InningHomeRuns, run.inningHomeRuns);
    set(Fact::PreviousBatterHomeRuns, run.lastTurn.homeRuns);
    set(Fact::Coins, player.coins);
    set(Fact::Items, player.items.size());
    set(Fact::Progress,
        std::min(double(run.current().score) / std::max(run.current().goal, 1), 1.0));
    set(Fact::Teammates,
        std::max<std::size_t>(run.turn ? run.turn->start.lineup.size() : run.playersIn().size(), 1)
            - 1);
    if (run.turn) {
        set(Fact::InheritedRunners, run.turn->inheritedRunners);
        set(Fact::Streak, run.turn->streak);
        set(Fact::TurnHomeRuns, run.turn->homeRuns);
        set(Fact::TurnPitches, run.turn->pitches - int(run.turn->pitch.has_value()));
    }
}

void Facts::notePitch(const Pitch &pitch)
{
    set(Fact::SpecialBall, !pitch.effect.empty() || !pitch.bossEffect.empty());
    set(Fact::BreakingBall, pitch.kind != PitchKind::Fastball && pitch.kind != PitchKind::Sinker);
    set(Fact::PitchMph, pitch.speedMph);
}

void Facts::noteSwing(const Swing &swing, const Contact &contact, Side side)
{
    const double pushDeg = contact.directionDeg * handedness(side);
    set(Fact::Slap, swing.slap);
    set(Fact::Charge, swing.charge.value());
    set(Fact::AimLow, swing.aim == Aim::Low);
    set(Fact::AimHigh, swing.aim == Aim::High);
    set(Fact::Perfect, contact.zone == Zone::Perfect);
    set(Fact::Sour, contact.zone == Zone::Sour);
    set(Fact::TimingMs, std::abs(contact.timing.count()));
    set(Fact::Pulled, pushDeg < -centreDirectionDeg);
    set(Fact::Pushed, pushDeg > centreDirectionDeg);
    set(Fact::Centre, contact.zone != Zone::Miss && std::abs(pushDeg) <= centreDirectionDeg);
    set(Fact::Zigzag, contact.directionDeg * m_lastHitBearingDeg < 0);
}

void Facts::noteLanding(const AtBatResult &result, const Park &park)
{
    set(Fact::DistanceFt, result.distanceFt);
    set(Fact::HangSeconds, toSeconds(result.hang));
    set(Fact::ClearanceFt,
        std::max(0.0, std::round(result.distanceFt
                                 - wallAt(park, result.bearingDeg.value()).distanceFt)));
    set(Fact::Target, result.target.has_value());
}

} // namespace hrd::game
