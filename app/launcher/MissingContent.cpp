#include "app/launcher/MissingContent.h"

namespace hrd::app {

std::string missingFrom(const game::Content &content, const game::RunState &run)
{
    std::string missing;
    const auto need = [&](const auto &definitions, const std::string &id) {
        if (missing.empty() && !id.empty() && !game::find(definitions, id))
            missing = id;
    };
    need(content.parks, run.setup.parkId);
    need(content.twists, run.rules().twistId);
    need(content.challenges, run.rules().challengeId);
    for (const std::string &id : run.works)
        need(content.works, id);
    for (const game::Inning &inning : run.innings)
        need(content.pitchers, inning.pitcherId);
    for (const game::Player &player : run.players) {
        need(content.batters, player.seat.batterId);
        need(content.items, player.bat.id);
        for (const game::OwnedItem &item : player.items)
            need(content.items, item.id);
        for (const game::OwnedBall &ball : player.bag.balls)
            need(content.bagBalls, ball.id);
        for (const std::string &id : player.hand.held)
            need(content.tricks, id);
    }
    if (missing.empty() && run.rules().league > std::ssize(content.leagues))
        return "league " + std::to_string(run.rules().league);
    return missing;
}

} // namespace hrd::app
