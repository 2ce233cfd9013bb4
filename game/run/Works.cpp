#include "game/run/Works.h"

#include "game/run/Feats.h"
#include "game/run/Streams.h"

#include <algorithm>

namespace hrd::game {

std::optional<WorksOffer> offerWorks(const Content &content, const RunState &run)
{
    const std::vector<int> &innings = content.tuning.works.afterInnings;
    // A first run has only the last offer, since its first boss's reward is new enough.
    const bool isDue = run.rules().firstRun ? !innings.empty() && innings.back() == run.inning
                                            : std::ranges::count(innings, run.inning) > 0;
    if (!isDue)
        return std::nullopt;
    const int players = std::max(int(run.playersIn().size()), 1);
    WorksOffer offer;
    for (const Work &work : content.works)
        offer.works.push_back({work.id, work.share * players});
    // Shuffled first, so that an earlier choice changes the offer as little as it can.
    streams::works(run.setup.seed, run.inning).shuffle(offer.works);
    std::erase_if(offer.works, [&](const Offer &work) {
        return std::ranges::count(run.works, work.itemId) > 0;
    });
    offer.works.resize(std::min(offer.works.size(), std::size_t(content.tuning.works.offers)));
    return offer.works.empty() ? std::nullopt : std::optional(std::move(offer));
}

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const Pledge &command)
{
    const Table &table = run.table;
    const auto work = std::ranges::find(table.works, command.workId, &Offer::itemId);
    if (run.phase != Phase::Shop || command.inning != run.inning || table.funded())
        return Decision::refuse();
    if (work == table.works.end())
        return Decision::refuse(Refusal::NotForSale);
    const Pledge old = table.pledgeOf(sender);
    const int own = old.workId == work->itemId ? old.coins : 0;
    const int coins = std::min(command.coins, work->price - table.pledgedFor(work->itemId) + own);
    if (coins == own)
        return Decision::refuse();
    if (coins - old.coins > run.player(sender)->coins)
        return Decision::refuse(Refusal::TooFewCoins);
    return Decision::log(Pledge{run.inning, sender, work->itemId, coins});
}

std::vector<Event> closeWorks(const Content &content, const RunState &run)
{
    const Offer *work = run.table.funded();
    std::vector<Event> events{WorkBuilt{work ? work->itemId : std::string()}};
    for (const Pledge &pledge : run.table.pledges) {
        const Player *player = run.player(pledge.player);
        if (work && pledge.workId == work->itemId && player
            && player->seat.presence != PresenceState::Left)
            addFeatProgress(events, content, run, *player, Occasion::Work);
    }
    return events;
}

} // namespace hrd::game
