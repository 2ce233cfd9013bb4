#include "net/room/FinishedRuns.h"

#include <algorithm>

namespace hrd::net {

void FinishedRuns::add(const RoomState &room, std::vector<PlayerId> absent)
{
    if (!m_endings.empty() && m_endings.back().room.run->setup.runId == room.run->setup.runId)
        return;
    if (m_endings.size() == capacity)
        m_endings.pop_front();
    m_endings.push_back({room, std::move(absent)});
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
