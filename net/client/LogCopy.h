#pragma once

#include "net/protocol/RecentEntries.h"
#include "net/protocol/Takeover.h"

namespace hrd::net {

/// What a seated client keeps of the log, so that it can host the room or help whoever does.
class LogCopy
{
public:
    /// The next entry, which the client has folded.
    void add(const Entry &entry);
    /// An entry that came ahead of a snapshot that holds it.
    void addMissed(const Entry &entry) { m_missed.add(entry); }
    void restartFrom(const RoomState &snapshot);
    void noteEnding(const RoomState &room) { m_ending = room; }

    [[nodiscard]] std::vector<Entry> after(std::int64_t seq) const { return m_recent.after(seq); }
    /// Only the state, the recent entries and the endings are filled in.
    [[nodiscard]] Takeover takeover() const;

private:
    RecentEntries m_recent;
    RecentEntries m_missed;
    /// The room before the entries of the latest instant, which may be half of a decision.
    RoomState m_settled;
    std::optional<RoomState> m_ending;
};

} // namespace hrd::net
