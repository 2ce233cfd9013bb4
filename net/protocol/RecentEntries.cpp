#include "net/protocol/RecentEntries.h"

namespace hrd::net {

void RecentEntries::add(const Entry &entry)
{
    while (!m_entries.empty() && m_entries.back().seq != entry.seq - 1)
        m_entries.pop_back();
    if (m_entries.size() == capacity)
        m_entries.pop_front();
    m_entries.push_back(entry);
}

bool RecentEntries::continues(const LogPosition &position) const
{
    if (m_entries.empty() || position.seq == 0)
        return false;
    const std::int64_t index = position.seq - m_entries.front().seq;
    return index == -1
           || (index >= 0 && index < std::ssize(m_entries)
               && m_entries[std::size_t(index)].time == position.time);
}

std::vector<Entry> RecentEntries::after(std::int64_t seq) const
{
    return {std::ranges::upper_bound(m_entries, seq, {}, &Entry::seq), m_entries.end()};
}

} // namespace hrd::net
