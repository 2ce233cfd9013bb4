#pragma once

#include "game/run/RunState.h"

namespace hrd::game {

inline constexpr std::size_t maxFeed = 8;

enum class FeedKind {
    Play,
    Left,
    Away,
    Back,
    Joined,
    CalledIt,
    Gift,
    Trick,
    Throw,
    Catch,
    PerfectBucket,
    Swap,
    Pledge,
    Work,
    Encore
};

/// One line of the play-by-play feed.
struct FeedLine
{
    FeedKind kind = FeedKind::Play;
    /// Copied, since the player may be gone by the time that the line is read.
    std::string name;
    int slot = 0;
    Outcome outcome = Outcome::Strike;
    Verdict verdict = Verdict::Take;
    int distanceFt = 0;
    /// A play's points, or a gift's coins.
    Points amount = 0;
    /// Who got the gift, the trick or the swapped item.
    std::string other;
    /// The id of that trick or item, or of a work.
    std::string card;
    bool operator==(const FeedLine &) const = default;
};

/// The state of a room after some event of its log. This is what a snapshot holds.
struct RoomState
{
    std::int64_t seq = 0;
    Instant time{};
    Roster roster;
    Setup setup;
    Waiting waiting;
    /// Oldest first.
    std::vector<FeedLine> feed;
    /// Nothing while the room is in its lobby.
    std::optional<RunState> run;
    /// After a win, the players who want extra innings.
    std::vector<PlayerId> playingOn;
    bool operator==(const RoomState &) const = default;

    [[nodiscard]] const Seat *seat(PlayerId id) const;
    /// The run, unless there is none or it is over.
    [[nodiscard]] const RunState *liveRun() const
    {
        return run && run->phase != Phase::Over ? &*run : nullptr;
    }
    /// The guests who have not pressed READY, and so hold up START RUN.
    [[nodiscard]] std::vector<PlayerId> notReady() const;
};

void apply(RoomState &room, const Entry &entry);

} // namespace hrd::game
