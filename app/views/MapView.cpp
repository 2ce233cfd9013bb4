#include "app/views/MapView.h"

#include "app/views/Cards.h"
#include "app/views/DareCard.h"
#include "app/views/FirstRun.h"
#include "app/views/Words.h"
#include "game/run/CoopRules.h"

namespace hrd::app {

namespace {

DareCard choiceCard(const ViewContext &view, const std::string &dareId)
{
    const RunState &run = *view.run();
    DareCard card = dareCard(view.content, run.current(), dareId);
    if (dareId.empty())
        card.name = Words::tr("NO DARE");
    for (const DareVote &vote : run.votes) {
        const Seat *seat = view.room.seat(vote.player);
        if (!seat || vote.dareId != dareId || !run.rules().multiplayer)
            continue;
        card.voteSlots << seat->slot;
        card.hosts = card.hosts || vote.player == view.room.roster.host;
    }
    return card;
}

} // namespace

MapView mapView(const ViewContext &view, const std::optional<std::string> &choice)
{
    const RunState &run = *view.run();
    const bool decides = CoopRules::mayPlayBall(view.room, view.me);
    MapView map{.mayVote = view.player(view.me) != nullptr,
                .order = viewsOf(run.battingOrder(),
                                 [&](PlayerId player) { return playerCard(view, player); })};
    map.mayReorder =
        decides && map.order.size() > 1 && isIntroduced(run, TeamFeature::BattingOrder);

    std::vector<std::string> choices = run.current().dares;
    if (!choices.empty())
        choices.insert(choices.begin(), std::string());
    map.dares = viewsOf(choices, [&](const std::string &id) {
        DareCard card = choiceCard(view, id);
        // PLAY BALL takes no dare unless one has been chosen.
        card.mine = choice ? *choice == id : decides && id.empty();
        return card;
    });
    return map;
}

} // namespace hrd::app
