#include "game/bots/BotSwing.h"

#include "game/bots/InputErrors.h"
#include "game/physics/Field.h"
#include "game/run/Streams.h"

#include <algorithm>

namespace hrd::game {

SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch, const Bot &bot)
{
    const Player *batter = run.player(run.batter());
    return planSwing(content, run, pitch, bot,
                     batter ? chooseApproach(content, run, *batter, bot) : Approach());
}

SwingPlan planSwing(const Content &content, const RunState &run, const Pitch &pitch, const Bot &bot,
                    const Approach &approach)
{
    const int pitches = run.turn ? run.turn->pitches : 0;
    Random random = streams::pitch(run.setup.seed, run.inning, run.lastTurn.turn + 1, pitches)
                        .branch(100 + std::uint64_t(bot.seed));
    const InputErrors errors = errorsOf(bot.skill, run.inning, run.current().boss);
    const auto errorMs = [&](double sigma) { return Millis(std::lround(random.normal(sigma))); };

    // The bucket's last ball is the last chance to bring the runners home.
    const bool slap =
        run.runners < approach.runners && (run.bucket > 1 || bot.strategy == Strategy::AlwaysSlap);
    const SwingTuning &swing = content.tuning.swing;
    const Millis lean =
        scaled(pitch.leeway.chargeWindow, slap ? 0 : approach.pushDeg / swing.edgeDirectionDeg / 2);
    const double placeError = random.normal(errors.placeInBats) * batLengthFt / positionReachFt;
    const Millis at = idealSwingAt(pitch) + lean + errorMs(errors.timingMs);
    const Millis held = (swing.chargeFull + swing.chargeFades) / 2 + errorMs(errors.chargeMs);
    return {.slap = slap,
            .aim = slap ? Aim::Level : approach.aim,
            .position = std::clamp(pitch.spot.x.value() + placeError, -1.0, 1.0),
            .at = at,
            .held = slap ? Millis(0) : std::max(held, Millis(0))};
}

} // namespace hrd::game
