#pragma once

#include "net/protocol/Succession.h"

#include <deque>

namespace hrd::net {

/// The latest entries of a room's log, with no gap.
class RecentEntries
{
public:
    /// About three minutes of play.
    static constexpr std::size_t capacity = 256;

    /// It replaces any entries from its own number on, and all of them if it would leave a gap.
    void add(const Entry &entry);
    void clear() { m_entries.clear(); }

    /// Whether a reader at `position` can be brought up to date from here.
    [[nodiscard]] bool continues(const LogPosition &position) const;
    [[nodiscard]] std::vector<Entry> after(std::int64_t seq) const;
    [[nodiscard]] const std::deque<Entry> &all() const { return m_entries; }

private:
    std::deque<Entry> m_entries;
};

} // namespace hrd::net
