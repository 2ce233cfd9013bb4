#include "net/client/LogCopy.h"

namespace hrd::net {

void LogCopy::add(const Entry &entry)
{
    const std::deque<Entry> &entries = m_recent.all();
    const auto unsettled = std::ranges::upper_bound(entries, m_settled.seq, {}, &Entry::seq);
    const bool isAboutToBeLost = std::size_t(entries.end() - unsettled) == RecentEntries::capacity;
    if (unsettled != entries.end() && (entries.back().time != entry.time || isAboutToBeLost))
        std::for_each(unsettled, entries.end(),
                      [this](const Entry &each) { apply(m_settled, each); });
    m_recent.add(entry);
}

void LogCopy::restartFrom(const RoomState &snapshot)
{
    m_settled = snapshot;
    for (const Entry &entry : m_missed.all())
        m_recent.add(entry);
    m_missed.clear();
    const std::deque<Entry> &entries = m_recent.all();
    if (!entries.empty()
        && (entries.back().seq != snapshot.seq || entries.back().time != snapshot.time))
        m_recent.clear();
}

Takeover LogCopy::takeover() const
{
    Takeover takeover{m_settled, m_recent.after(0)};
    if (m_ending && m_ending->seq <= m_settled.seq)
        takeover.endings.push_back(*m_ending);
    return takeover;
}

} // namespace hrd::net
