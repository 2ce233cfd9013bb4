#pragma once

#include "game/content/Deeds.h"
#include "game/content/Definitions.h"
#include "game/content/Modifiers.h"
#include "game/content/Tuning.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace hrd::game {

/// The most of each that content may define.
inline constexpr std::size_t maxItems = 2000;
inline constexpr std::size_t maxBagBalls = 256;
inline constexpr std::size_t maxTricks = 512;
inline constexpr std::size_t maxFeats = 256;
inline constexpr std::size_t maxLeagues = 32;
/// So the most cards and feats that a player can bring to a room.
inline constexpr std::size_t maxUnlocks = maxItems + maxBagBalls + maxTricks + maxFeats;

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
    std::vector<Family> families;
    /// With none, players have no bag.
    std::vector<BagBall> bagBalls;
    std::vector<Trick> tricks;
    std::vector<Work> works;
    std::vector<Dare> dares;
    /// League n has the handicaps of the first n.
    std::vector<Modifier> leagues;
    /// Each daily run has one.
    std::vector<Modifier> twists;
    std::vector<Challenge> challenges;
    std::vector<Feat> feats;
};

/// The definition with that id, or null. It looks first where the id was last found, since every
/// pitch looks up each card of the whole team. A stale hint costs only the search.
template <typename Definition>
[[nodiscard]] const Definition *find(const std::vector<Definition> &definitions,
                                     std::string_view id)
{
    if (id.empty())
        return nullptr;
    thread_local std::array<std::uint16_t, 2048> hints{};
    const auto letter = [id](std::size_t index) { return std::size_t(std::uint8_t(id[index])); };
    const std::size_t size = id.size();
    std::uint16_t &hint =
        hints[(((size * 31 + letter(0)) * 31 + letter(size / 2)) * 31 + letter(size - 1))
              % hints.size()];
    if (hint < definitions.size() && definitions[hint].id == id)
        return &definitions[hint];
    for (const Definition &definition : definitions) {
        if (definition.id == id) {
            hint = std::uint16_t(&definition - definitions.data());
            return &definition;
        }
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
