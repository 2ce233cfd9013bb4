#include "game/bots/BotSwing.h"

#include "game/physics/Field.h"
#include "game/run/Streams.h"

#include <algorithm>
#include <array>

namespace hrd {

namespace {

/// Standard deviations. They are assumptions, not measurements of people.
struct Errors
{
    double timingMs;
    double placeInBats;
    double chargeMs;
};

constexpr std::array errorsBySkill{Errors{50, 0.20, 150}, Errors{30, 0.12, 90},
                                   Errors{15, 0.06, 45}};

} // namespace

SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch, const Bot &bot)
{
    const int pitches = run.turn ? run.turn->pitches : 0;
    Random random = streams::pitch(run.setup.seed, run.inning, run.lastTurn.turn + 1, pitches)
                        .branch(100 + std::uint64_t(bot.seed));
    const Errors &errors = errorsBySkill.at(std::size_t(bot.skill));
    const double nerves = (1 + 0.02 * (run.inning - 1)) * (run.current().boss ? 1.1 : 1);
    const auto errorMs = [&](double sigma) {
        return Millis(std::lround(random.normal(sigma * nerves)));
    };

    const SwingTuning &swing = content.tuning.swing;
    const double placeError =
        random.normal(errors.placeInBats * nerves) * batLengthFt / positionReachFt;
    return {.position = std::clamp(pitch.spot.x.value() + placeError, -1.0, 1.0),
            .at = idealSwingAt(pitch) + errorMs(errors.timingMs),
            .held = std::max((swing.chargeFull + swing.chargeFades) / 2 + errorMs(errors.chargeMs),
                             Millis(0))};
}

} // namespace hrd
