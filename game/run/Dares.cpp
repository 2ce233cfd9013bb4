#include "game/run/Dares.h"

#include "game/run/Streams.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// By then a first run has shown the shop, the bag, tricks, a boss and its reward.
constexpr std::size_t firstDareOfAFirstRun = 5;

/// A team that clears an inning has lost fewer outs than its pool.
bool cannotBeLost(const Dare &dare, int pool)
{
    return dare.avoid && dare.deed.count >= pool
           && std::ranges::any_of(dare.deed.when, [](const Condition &condition) {
                  return condition.fact == Fact::CostsOut && !condition.holdsFor(0);
              });
}

} // namespace

void offerDares(std::span<Inning> innings, const Content &content, const RunSetup &setup, int pool)
{
    std::vector<const Dare *> dares;
    for (const Dare &dare : content.dares)
        dares.push_back(&dare);
    streams::dares(setup.seed).shuffle(dares);
    std::erase_if(dares, [pool](const Dare *dare) { return cannotBeLost(*dare, pool); });
    const std::size_t first = setup.rules().firstRun ? firstDareOfAFirstRun : 1;
    std::size_t next = 0;
    for (std::size_t number = first; number <= innings.size() && !setup.rules().endless; ++number) {
        Inning &inning = innings[number - 1];
        while (!inning.boss && inning.dares.size() < std::min(daresOnOffer, dares.size()))
            inning.dares.push_back(dares[next++ % dares.size()]->id);
    }
}

bool isAChoice(const Inning &inning, const std::string &dareId)
{
    return dareId.empty() || std::ranges::count(inning.dares, dareId) > 0;
}

bool isDareMet(const Content &content, const Inning &inning)
{
    const Dare *dare = find(content.dares, inning.dareId);
    return dare && (inning.dareCount >= dare->deed.count) != dare->avoid;
}

int payForDare(const Content &content, const Inning &inning)
{
    const Dare *dare = find(content.dares, inning.dareId);
    if (!dare)
        return 0;
    return isDareMet(content, inning) ? dare->prize : -dare->stake;
}

Decision decide(const Content & /*content*/, const RunState &run, PlayerId sender,
                const DareVote &command)
{
    const DareVote vote{run.inning, sender, command.dareId};
    if (run.phase != Phase::Map || command.inning != run.inning || run.current().dares.empty()
        || !isAChoice(run.current(), vote.dareId) || std::ranges::count(run.votes, vote) > 0)
        return Decision::refuse();
    return Decision::log(vote);
}

} // namespace hrd::game
