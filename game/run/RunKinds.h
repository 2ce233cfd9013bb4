#pragma once

#include "game/content/Content.h"
#include "game/run/Events.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Turns the host's choices into the settings of an ordinary run, a daily run or a challenge.
namespace hrd::game {

/// The days since 1970 of a real date written YYYY-MM-DD, or nothing for any other text.
[[nodiscard]] std::optional<int> dayOf(std::string_view date);

/// What a UTC day's run is played with. It follows from the date and the content alone.
struct Daily
{
    Seed seed = 0;
    const Park *park = nullptr;
    const Batter *batter = nullptr;
    /// Null if the content has none.
    const Modifier *twist = nullptr;
};

inline constexpr Difficulty dailyDifficulty = Difficulty::Pro;

[[nodiscard]] Daily dailyOn(const Content &content, std::string_view date);

/// Whether the content has all that the choices name, and they ask for one kind of run.
[[nodiscard]] bool isPlayable(const Content &content, const Setup &choices);

/// Fills in `setup`, which has its id, mode and a drawn seed. `today` is the present UTC day.
[[nodiscard]] RunSetup setupFor(const Content &content, RunSetup setup, const Setup &choices,
                                const std::vector<Seat> &seats, std::string_view today);

} // namespace hrd::game
