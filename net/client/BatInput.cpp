#include "net/client/BatInput.h"

#include <algorithm>

namespace hrd::net {

namespace {

constexpr std::size_t rememberedMoves = 256;

/// A held key moves the bat slowly at first, so that a tap can find the perfect zone, and then
/// faster, to cross the box in time.
double slideAfter(double seconds)
{
    constexpr double startSpeed = 1.1;
    constexpr double topSpeed = 2.6;
    constexpr double rampSeconds = 0.22;
    const double ramp = std::min(seconds, rampSeconds);
    return startSpeed * ramp + (topSpeed - startSpeed) * ramp * ramp / (2 * rampSeconds)
           + topSpeed * (seconds - ramp);
}

} // namespace

BatInput::BatInput(const SwingTuning &tuning)
    : m_tuning(&tuning)
{
}

void BatInput::place(double position, Instant at)
{
    remember({at, position, 0});
}

void BatInput::steer(double direction, Instant at)
{
    if (direction != m_moves.back().direction)
        remember({at, positionAt(at), direction});
}

void BatInput::remember(Move move)
{
    if (m_moves.size() == rememberedMoves)
        m_moves.pop_front();
    m_moves.push_back(move);
}

void BatInput::stepAim(int steps)
{
    m_aim = Aim(std::clamp(int(m_aim) + steps, int(Aim::Low), int(Aim::High)));
}

double BatInput::positionAt(Instant at) const
{
    const auto latest = std::find_if(m_moves.rbegin(), m_moves.rend(),
                                     [at](const Move &move) { return move.at <= at; });
    const Move &move = latest == m_moves.rend() ? m_moves.front() : *latest;
    return std::clamp(move.position
                          + move.direction * slideAfter(std::max(toSeconds(at - move.at), 0.0)),
                      -1.0, 1.0);
}

Millis BatInput::heldAt(Instant at) const
{
    return std::clamp(at - m_chargeSince.value_or(at), Millis(0), Swing::maxHeld);
}

double BatInput::chargeAt(Instant at) const
{
    return m_chargeSince ? chargeAfter(*m_tuning, at - *m_chargeSince) : 0;
}

AtBatPose BatInput::poseAt(Instant at) const
{
    return {at, Hundredths::of(positionAt(at)), Hundredths::of(chargeAt(at)), m_aim};
}

} // namespace hrd::net
