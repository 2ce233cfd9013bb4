#include "game/run/Pitching.h"

#include "game/physics/Field.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr double widestSpot = 0.6;
/// A pitch at this speed takes a second to reach the plate.
constexpr double oneSecondMph = 37.5;
/// A decoy is at least this far from the real ball, so that swinging at one is a real mistake.
constexpr double decoyGap = 0.45;

const PitchTuning &tuningOf(const Tuning &tuning, PitchKind kind)
{
    const auto found = std::ranges::find(tuning.pitches, kind, &PitchTuning::kind);
    return found == tuning.pitches.end() ? tuning.pitches.front() : *found;
}

/// Returns the ball's id if this pitch carries it.
std::string rollBall(const Content &content, const std::string &ballId, Pitch &pitch, Random random)
{
    const Ball *ball = find(content.balls, ballId);
    if (!ball || !random.chance(ball->chance))
        return {};
    // The real ball and its decoys stand in a row, in which it may have any place.
    for (int decoy = 0; decoy < ball->decoys && pitch.decoys.size() < 3; ++decoy) {
        const double span = 4 * decoyGap;
        const double shifted =
            pitch.spot.x.value()
            + decoyGap * double(pitch.decoys.size() + 1) * (pitch.spot.z.raw % 2 == 0 ? 1 : -1);
        pitch.decoys.push_back({Thousandths::of(std::remainder(shifted, span)),
                                Thousandths::of(random.between(-1, 1))});
    }
    return ball->id;
}

Leeway leewayOf(const SwingTuning &swing, double window, double zone)
{
    // Half of the widest window must end before a take is called.
    const auto time = [window](Millis full) { return std::min(scaled(full, window), Millis(600)); };
    const auto width = [zone](double share) {
        return Thousandths::of(std::min(share * zone, 1.0));
    };
    return {time(swing.chargeWindow), time(swing.slapWindow), width(swing.perfectZone),
            width(swing.niceZone), width(swing.singleZone)};
}

/// What perks do to a pitch. The first three are shares.
struct PitchExtras
{
    double window = 0;
    double zone = 0;
    double time = 0;
    double overcharge = 0;
    bool noRing = false;
    bool fades = false;
    bool grooved = false;
};

PitchExtras pitchExtrasOf(const Perks &perks, const Facts &facts)
{
    PitchExtras extras;
    const auto add = [&](PitchEffect effect, double amount, const ActivePerk &) {
        switch (effect) {
        case PitchEffect::Window:
            extras.window += amount;
            break;
        case PitchEffect::Zone:
            extras.zone += amount;
            break;
        case PitchEffect::PitchTime:
            extras.time += amount;
            break;
        case PitchEffect::Overcharge:
            extras.overcharge = std::max(extras.overcharge, amount);
            break;
        case PitchEffect::HideRing:
            extras.noRing = true;
            break;
        case PitchEffect::Fade:
            extras.fades = true;
            break;
        case PitchEffect::Groove:
            extras.grooved = true;
            break;
        }
    };
    perks.applyEach<PitchEffect>(Trigger::Pitch, facts, add);
    return extras;
}

/// What a window, a zone or a pitch's time is multiplied by, once stats and perks have added
/// `share`.
double pitchFactor(double share)
{
    return std::clamp(1 + share, 0.3, 3.0);
}

} // namespace

Pitch drawPitch(const Content &content, const RunSetup &setup, const Pitcher &pitcher,
                Random random)
{
    const PitchKind drawn =
        random.pick(pitcher.mix, [](const PitchShare &share) { return share.weight; }).kind;
    const PitchTuning &kind = tuningOf(content.tuning, setup.drill.value_or(drawn));
    const double hand = handedness(pitcher.side);

    Pitch pitch{.kind = kind.kind,
                .arm = pitcher.side,
                .arcAngle = Hundredths::of(kind.arcAngle * hand),
                .spot = {Thousandths::of(random.between(-widestSpot, widestSpot)),
                         Thousandths::of(random.between(-1, 1))},
                .speedMph = int(std::lround(kind.speedMph + random.between(-2, 2))),
                .breakSideIn = int(std::lround(kind.breakSideIn * hand)),
                .breakUpIn = int(std::lround(kind.breakUpIn)),
                .tell = kind.kind == pitcher.tellKind};
    pitch.effect =
        rollBall(content, findOrFirst(content.parks, setup.parkId).ballId, pitch, random.branch(1));
    pitch.bossEffect = rollBall(content, pitcher.ballId, pitch, random.branch(2));
    return pitch;
}

void fitToHitter(Pitch &pitch, const Tuning &tuning, const Hitter &hitter)
{
    const DifficultyTuning &level = tuning.on(hitter.difficulty);
    const AssistTuning assist = hitter.assist ? tuning.assist : AssistTuning();
    const PitchExtras extras = pitchExtrasOf(hitter.perks, hitter.facts);
    const double time = level.pitchStretch * assist.pitchTime * pitchFactor(extras.time);
    const double window = assist.window * pitchFactor(hitter.stats.window + extras.window);
    const double zone = pitchFactor(hitter.stats.zone + extras.zone);
    pitch.travel = scaled(std::chrono::seconds(1), time * oneSecondMph / pitch.speedMph);
    pitch.leeway = leewayOf(tuning.swing, window / level.tightness, zone / level.tightness);
    pitch.leeway.overcharge = Hundredths::of(std::min(extras.overcharge, 10.0));
    pitch.noRing = extras.noRing;
    pitch.fades = extras.fades && !extras.grooved;
    if (extras.grooved) {
        pitch.spot = {};
        pitch.arcAngle = {};
        pitch.breakSideIn = pitch.breakUpIn = 0;
        pitch.decoys.clear();
    }
}

} // namespace hrd::game
