#pragma once

#include "game/core/GameClock.h"
#include "net/protocol/Messages.h"

namespace hrd::net {

/// A room as it is known from its bulletins, which may come twice or with gaps.
class RoomMirror
{
public:
    /// Whether the message is news to someone who has had all the news so far. After a gap no event
    /// is, until a snapshot comes.
    bool take(const Message &message, RealTime now);

    /// False until it has had an opening.
    [[nodiscard]] bool isKnown() const { return m_state.has_value(); }
    [[nodiscard]] std::int64_t seq() const { return m_state ? m_state->seq : 0; }
    [[nodiscard]] const Hello &build() const { return m_build; }
    [[nodiscard]] const Pong &pong() const { return m_pong; }
    /// Set once the room has closed.
    [[nodiscard]] const std::optional<Goodbye> &goodbye() const { return m_goodbye; }
    /// The room as its last run ended, if it has since moved on; else null.
    [[nodiscard]] const RoomState *earlierEnding() const;
    [[nodiscard]] bool isLastEnded(const std::string &runId) const;

    // These need isKnown().
    [[nodiscard]] Welcome welcome(Standing standing, RealTime now) const;
    /// The room now, after its earlier ending if that is wanted.
    [[nodiscard]] std::vector<Message> snapshots(bool withEnding) const;
    /// All that another mirror needs to become this one.
    [[nodiscard]] std::vector<Message> opening(RealTime now) const;

private:
    bool take(const Entry &entry);
    bool take(const RoomState &snapshot);
    void setClock(const Welcome &welcome, RealTime now);
    void afterChange();

    Hello m_build;
    std::optional<GameClock> m_clock;
    std::optional<RoomState> m_state;
    std::optional<RoomState> m_ending;
    Pong m_pong;
    std::optional<Goodbye> m_goodbye;
};

} // namespace hrd::net
