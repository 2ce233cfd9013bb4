#include "game/run/Pitching.h"

#include "game/physics/Field.h"
#include "game/run/Perks.h"
#include "game/run/Streams.h"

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

/// The shares that perks add to a pitch.
struct PitchShares
{
    double window = 0;
    double zone = 0;
    double time = 0;
};

PitchShares pitchSharesOf(const Perks &perks, const Facts &facts)
{
    PitchShares shares;
    perks.applyEach<PitchEffect>(Trigger::Pitch, facts,
                                 [&](PitchEffect effect, double amount, const ActivePerk &) {
                                     switch (effect) {
                                     case PitchEffect::Window:
                                         shares.window += amount;
                                         break;
                                     case PitchEffect::Zone:
                                         shares.zone += amount;
                                         break;
                                     case PitchEffect::PitchTime:
                                         shares.time += amount;
                                         break;
                                     }
                                 });
    return shares;
}

/// Sets what depends on who is batting: how long the pitch takes, and how much room it leaves.
void fitToBatter(Pitch &pitch, const Content &content, const RunState &run, const Player &batter,
                 bool assisted)
{
    Perks perks(content, run, batter);
    perks.addBalls(content, pitch);
    Facts facts(run, batter);
    facts.notePitch(pitch);

    const Batter &stats = findOrFirst(content.batters, batter.seat.batterId);
    const DifficultyTuning &level = content.tuning.on(run.setup.difficulty);
    const AssistTuning assist = assisted ? content.tuning.assist : AssistTuning();
    const PitchShares shares = pitchSharesOf(perks, facts);
    const double time = level.pitchStretch * assist.pitchTime * pitchFactor(shares.time);
    const double window = assist.window * pitchFactor(stats.window + shares.window);
    const double zone = pitchFactor(stats.zone + shares.zone);
    pitch.travel = scaled(std::chrono::seconds(1), time * oneSecondMph / pitch.speedMph);
    pitch.leeway = leewayOf(content.tuning.swing, window / level.tightness, zone / level.tightness);
}

} // namespace

double pitchFactor(double share)
{
    return std::clamp(1 + share, 0.3, 3.0);
}

Pitch nextPitch(const Content &content, const RunState &run, const Turn &turn, const Player &batter)
{
    Random random = streams::pitch(run.setup.seed, run.inning, turn.start.turn, turn.pitches + 1);
    const Pitcher &pitcher = findOrFirst(content.pitchers, run.current().pitcherId);
    const PitchKind drawn =
        random.pick(pitcher.mix, [](const PitchShare &share) { return share.weight; }).kind;
    const PitchTuning &kind = tuningOf(content.tuning, run.setup.drill.value_or(drawn));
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
    pitch.effect = rollBall(content, findOrFirst(content.parks, run.setup.parkId).ballId, pitch,
                            random.branch(1));
    pitch.bossEffect = rollBall(content, pitcher.ballId, pitch, random.branch(2));
    fitToBatter(pitch, content, run, batter, turn.start.assist);
    return pitch;
}

} // namespace hrd::game
