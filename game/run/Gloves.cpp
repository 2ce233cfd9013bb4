#include "game/run/Gloves.h"

#include "game/run/Feats.h"

#include <algorithm>
#include <cmath>

namespace hrd::game {

namespace {

/// The next ball that no catch has improved yet.
std::optional<int> ballToImprove(const Bag &bag)
{
    for (int ahead = 0; const std::optional<int> place = bag.upcoming(ahead); ++ahead) {
        if (!bag.at(*place).caught)
            return place;
    }
    return std::nullopt;
}

} // namespace

std::vector<Glove> glovesOf(const RunState &run)
{
    std::vector<Glove> gloves;
    for (const Player &player : run.players) {
        if (player.section && player.seat.isIn())
            gloves.push_back({player.seat.id, *player.section});
    }
    return possibleGloves(run, gloves);
}

std::vector<Glove> possibleGloves(const RunState &run, std::span<const Glove> seen)
{
    const TurnStart &turn = run.turnOrNone().start;
    std::vector<Glove> gloves;
    for (const PlayerId id : turn.lineup) {
        const auto glove = std::ranges::find(seen, id, &Glove::player);
        if (glove != seen.end() && id != turn.batter && !turn.encore)
            gloves.push_back(*glove);
    }
    return gloves;
}

PlayerId gloveAt(const GloveTuning &tuning, const FieldState &field, std::span<const Glove> gloves,
                 double bearingDeg)
{
    PlayerId nearest = nobody;
    double leastDeg = tuning.widthDeg * field.targetWidth.value() / 2;
    for (const Glove &glove : gloves) {
        const double offDeg = std::abs(bearingDeg - bearingOfSection(glove.section));
        if (offDeg < leastDeg) {
            nearest = glove.player;
            leastDeg = offDeg;
        }
    }
    return nearest;
}

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const CallShot &command)
{
    const Player &player = *run.player(sender);
    const Turn &turn = run.turnOrNone();
    if (run.batter() == sender)
        return Decision::refuse();
    if (const std::optional<int> section = command.section) {
        return section == player.section
                   ? Decision::refuse()
                   : Decision::log(CallShot{sender, turn.start.turn,
                                            laneOf(bearingOfSection(*section)), section});
    }
    if (!run.turn || turn.start.turn != command.turn || turn.start.encore || turn.pitch || turn.over
        || player.call.paid || player.call.lane == command.lane)
        return Decision::refuse();
    return Decision::log(CallShot{sender, command.turn, command.lane});
}

Decision decide(const Content &content, const RunState &run, PlayerId sender, const Catch &command)
{
    Catch event{{sender, command.chance.turn, command.chance.pitch}, command.timing};
    if (std::ranges::count(run.catches.chances, event.chance) == 0)
        return Decision::refuse();
    const Player &player = *run.player(sender);
    event.caught =
        event.timing && 2 * std::chrono::abs(*event.timing) <= content.tuning.glove.catchWindow;
    if (event.caught && std::ranges::count(run.catches.rewarded, sender) == 0)
        event.place = ballToImprove(player.bag);
    Decision decision = Decision::log(event);
    if (event.caught)
        addFeatProgress(decision.events, content, run, player, Occasion::Catch);
    return decision;
}

} // namespace hrd::game
