#pragma once

#include "game/content/Content.h"
#include "game/run/Commands.h"
#include "game/run/RoomState.h"
#include "tests/Namespace.h"

#include <functional>
#include <ranges>

namespace hrd::test {

/// What a batter does with a pitch. Left as it is, a perfect swing at full charge.
struct Stroke
{
    /// Below 0 is early.
    int timingMs = 0;
    /// In bat lengths from the sweet spot.
    double offset = 0;
    bool slap = false;
    Aim aim = Aim::Level;
    int heldMs = 900;
    bool take = false;
};

namespace strokes {
inline constexpr Stroke homeRun;
inline constexpr Stroke pulled{.timingMs = -30};
inline constexpr Stroke pushed{.timingMs = 30};
inline constexpr Stroke foul{.timingMs = -74};
inline constexpr Stroke miss{.timingMs = 300};
inline constexpr Stroke single{.slap = true};
inline constexpr Stroke flyOut{.offset = 0.2, .heldMs = 0};
inline constexpr Stroke take{.take = true};
} // namespace strokes

/// The command that answers the pitch in flight.
[[nodiscard]] Command commandFor(const Content &content, const RunState &run, const Stroke &stroke);

/// A run that CoopRules drives, with no server and no clock. It starts on the map. Every event goes
/// through the codec, and std::logic_error is thrown if one is refused or comes back changed.
class TestRun
{
public:
    explicit TestRun(Content cards, int players = 1, const RunSetup &setup = {});
    /// As a lobby starts it. With no park chosen, the first is played.
    TestRun(Content cards, const std::vector<Entrant> &entrants, Setup choices,
            const RunSetup &drawn = {.runId = "run"}, std::string_view today = "2026-03-01");

    [[nodiscard]] RunState &run() { return room.run.value(); }
    [[nodiscard]] Player &player(int id = 0) { return *run().player(PlayerId(id)); }

    /// Folds the events, and then all that follows from them.
    void fold(std::vector<Event> events);
    Refusal send(PlayerId sender, const Command &command);
    /// The command that leads toward the next pitch, and its sender. Nothing between two pitches,
    /// during one, and when the run is over.
    [[nodiscard]] std::optional<std::pair<PlayerId, Command>> nextStep();
    /// From anywhere in a run, to just before the next pitch.
    void stepUp();
    Pitch pitch();
    /// Plays the pitch in flight, or else the next one.
    PlayFeed bat(const Stroke &stroke = {});
    Refusal swapPocket();
    Refusal useTrick(const std::string &id, bool thrown = false);
    /// Gives the team its goal, with no play.
    void clearInning();
    /// Clears innings, and takes every pitch of their encores, until that inning's shop is open or
    /// the run is over.
    void clearThrough(int inning);
    /// From the shop to the map.
    void closeShop();
    /// Hits outs until the run is over.
    void lose();
    /// After a win, everyone asks for extra innings.
    void playOn();
    /// For the first player.
    Refusal deal(Deal action, const std::string &id = {}, std::optional<int> place = {});

    template <typename T>
    [[nodiscard]] T last() const
    {
        for (const Event &event : std::views::reverse(log)) {
            if (const T *found = std::get_if<T>(&event))
                return *found;
        }
        return {};
    }

    Content content;
    RoomState room;
    std::vector<Event> log;
    /// Called after each event is folded.
    std::function<void()> afterEach;
};

} // namespace hrd::test
