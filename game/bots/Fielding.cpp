#include "game/bots/Fielding.h"

#include "game/bots/InputErrors.h"
#include "game/run/Streams.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace hrd::game {

namespace {

/// A ball that lands after seconds in the air is this many times harder to time than a pitch.
constexpr double catchErrorFactor = 3.5;
/// Older hits were made with other builds.
constexpr int inningsRemembered = 3;

} // namespace

Catch tryToCatch(const RunState &run, const Bot &bot, const CatchChance &chance)
{
    Random random = streams::pitch(run.setup.seed, run.inning, chance.turn, chance.pitch)
                        .branch(400 + std::uint64_t(bot.seed));
    const double errorMs = catchErrorFactor * errorsOf(bot.skill, 1, false).timingMs;
    return {chance, Millis(std::lround(random.normal(errorMs)))};
}

std::optional<CallShot> placeGlove(const RunState &run, const Player &me)
{
    if (!me.section)
        return std::nullopt;
    // Of two gloves only one is ever in use. More must spread out, so all go by the same hits.
    const std::vector<PlayerId> team = run.playersIn();
    const bool isAlone = team.size() <= 2;
    std::array<double, sectionCount> heat{};
    for (const Hit &hit : run.hits) {
        if (hit.outcome != Outcome::HomeRun || hit.inning <= run.inning - inningsRemembered
            || (isAlone && hit.batter == me.seat.id))
            continue;
        for (std::size_t section = 0; section < heat.size(); ++section) {
            const double off =
                (hit.bearingDeg.value() - bearingOfSection(int(section))) / sectionWidthDeg;
            heat.at(section) += 1 / (1 + off * off);
        }
    }
    std::array<int, sectionCount> sections{};
    std::iota(sections.begin(), sections.end(), 0);
    std::ranges::stable_sort(sections, std::greater(),
                             [&](int section) { return heat.at(std::size_t(section)); });
    const auto rank =
        isAlone ? 0 : std::ranges::count_if(team, [&](PlayerId id) { return id < me.seat.id; });
    const int best = sections.at(std::size_t(rank));
    return best == me.section || heat.at(std::size_t(best)) == 0
               ? std::nullopt
               : std::optional(CallShot{.player = me.seat.id, .section = best});
}

} // namespace hrd::game
