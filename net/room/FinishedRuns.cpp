#include "net/room/FinishedRuns.h"

#include <algorithm>

namespace hrd::net {

void FinishedRuns::add(const RoomState &room, std::vector<PlayerId> absent)
{
    if (m_endings.size() == capacity)
        m_endings.pop_front();
    m_endings.push_back({room, std::move(absent)});
}

bool FinishedRuns::endsWith(const RunState &run) const
{
    return !m_endings.empty() && m_endings.back().room.run->setup.runId == run.setup.runId;
}

void FinishedRuns::noteReturn(PlayerId player)
{
    for (Ending &ending : m_endings)
        std::erase(ending.absent, player);
}

bool FinishedRuns::hasAbsentPlayers() const
{
    return std::ranges::any_of(m_endings, [](const Ending &each) { return !each.absent.empty(); });
}

} // namespace hrd::net
