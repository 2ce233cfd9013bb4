#pragma once

#include "game/content/Definitions.h"
#include "game/content/Tuning.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace hrd::game {

/// The most items and bats that content may define, and so the most that a player can unlock.
inline constexpr std::size_t maxItems = 2000;

/// Everything that the JSON files define. It never changes once loaded, so threads may share it.
/// The first park and the first batter are where a new player starts; parks open in their order.
struct Content
{
    Tuning tuning;
    std::vector<Park> parks;
    std::vector<Batter> batters;
    std::vector<Pitcher> pitchers;
    std::vector<Ball> balls;
    std::vector<Item> items;
    std::vector<Cosmetic> cosmetics;
};

/// The definition with that id, or null.
template <typename Definition>
[[nodiscard]] const Definition *find(const std::vector<Definition> &definitions,
                                     std::string_view id)
{
    for (const Definition &definition : definitions) {
        if (definition.id == id)
            return &definition;
    }
    return nullptr;
}

/// The definition with that id, or else the first, so the list must not be empty. This lets a save
/// go on when the content has lost something that it names.
template <typename Definition>
[[nodiscard]] const Definition &findOrFirst(const std::vector<Definition> &definitions,
                                            std::string_view id)
{
    const Definition *found = find(definitions, id);
    return found ? *found : definitions.front();
}

} // namespace hrd::game
