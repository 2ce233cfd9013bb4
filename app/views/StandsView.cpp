#include "app/views/StandsView.h"

#include "app/views/FirstRun.h"
#include "app/views/Words.h"
#include "game/run/Gloves.h"

namespace hrd::app {

namespace {

SectionCard sectionCard(const ViewContext &view, const std::vector<Glove> &gloves, int section)
{
    SectionCard card;
    std::vector<PlayerId> holders;
    for (const Glove &glove : gloves) {
        const Seat *seat = view.room.seat(glove.player);
        if (!seat || glove.section != section)
            continue;
        holders.push_back(glove.player);
        card.gloveSlots << seat->slot;
        card.mine = card.mine || glove.player == view.me;
    }
    card.names = Words::names(view.room, holders);
    return card;
}

/// Empty if the holder has not been shown gloves yet.
CatchView catchOf(const ViewContext &view, PlayerId holder, CatchView shown)
{
    const Player *player = view.player(holder);
    if (!player || !areGlovesIntroduced(*view.run(), *player))
        return {};
    shown.slot = player->seat.slot;
    // On a couch, the window may be the batter's.
    if (holder != view.me)
        shown.title = Words::tr("%1: %2").arg(Words::names(view.room, {holder}), shown.title);
    return shown;
}

} // namespace

StandsView standsView(const ViewContext &view)
{
    const RunState &run = *view.run();
    const Player *me = view.player(view.me);
    if (!run.rules().multiplayer || run.isInEncores() || (me && !areGlovesIntroduced(run, *me)))
        return {};
    // The batter hits at the gloves as they stood at the wind-up.
    const Turn &turn = run.turnOrNone();
    const std::vector<Glove> gloves =
        turn.pitch && run.batter() == view.me ? turn.gloves : glovesOf(run);
    StandsView stands{.gloves = int(gloves.size()), .addMult = view.content.tuning.glove.addMult};
    for (int section = 0; section < sectionCount; ++section)
        stands.sections << QVariant::fromValue(sectionCard(view, gloves, section));
    return stands;
}

CatchView catchPrompt(const ViewContext &view, PlayerId holder)
{
    return catchOf(view, holder, {.coming = true, .title = Words::tr("CATCH IT!")});
}

CatchView catchResult(const ViewContext &view, const game::Catch &result)
{
    CatchView shown{.title = result.caught ? Words::tr("CAUGHT!") : Words::tr("DROPPED"),
                    .caught = result.caught};
    if (result.place)
        shown.detail = Words::tr("YOUR NEXT BALL GETS ×%1")
                           .arg(Words::mult(view.content.tuning.glove.caughtBallMult));
    else if (result.caught)
        shown.detail = Words::tr("NICE HANDS");
    else if (result.timing)
        shown.detail =
            (result.timing->count() < 0 ? Words::tr("%1 MS EARLY") : Words::tr("%1 MS LATE"))
                .arg(std::chrono::abs(*result.timing).count());
    else
        shown.detail = Words::tr("PRESS AS THE RING CLOSES");
    return catchOf(view, result.chance.player, shown);
}

} // namespace hrd::app
