#include "game/run/Profile.h"

#include <algorithm>

namespace hrd::game {

int Profile::xpOf(std::string_view batter) const
{
    const auto found = std::ranges::find(batters, batter, &BatterXp::batterId);
    return found == batters.end() ? 0 : found->xp;
}

const MapRecord *Profile::record(std::string_view parkId, Difficulty difficulty) const
{
    const auto found = std::ranges::find_if(maps, [&](const MapRecord &each) {
        return each.parkId == parkId && each.difficulty == difficulty;
    });
    return found == maps.end() ? nullptr : &*found;
}

bool Profile::hasUnlocked(std::string_view id) const
{
    return std::ranges::find(unlocks, id) != unlocks.end();
}

Level levelAt(const Content &content, int xp)
{
    const LevelTuning &tuning = content.tuning.levels;
    for (int level = 1; level < tuning.cap; ++level) {
        const int step = level * tuning.xpStep;
        if (xp < step)
            return {level, xp, step};
        xp -= step;
    }
    return {tuning.cap, 0, 0};
}

bool isOpen(const Content &content, const Profile &profile, std::string_view parkId,
            Difficulty difficulty)
{
    const auto hasBeaten = [&](std::string_view park, Difficulty atLeast) {
        return std::ranges::any_of(profile.maps, [&](const MapRecord &each) {
            return each.won && each.parkId == park && each.difficulty >= atLeast;
        });
    };
    if (difficulty != Difficulty::Rookie)
        return hasBeaten(parkId, Difficulty(int(difficulty) - 1));
    const auto park = std::ranges::find(content.parks, parkId, &Park::id);
    if (park == content.parks.end())
        return false;
    // A guest may have beaten a park before they could pick it themselves.
    return park == content.parks.begin() || hasBeaten(std::prev(park)->id, difficulty)
           || hasBeaten(parkId, difficulty);
}

bool unlock(const Content &content, Profile &profile, const std::string &id)
{
    const auto costIn = [&](const auto &definitions) {
        const auto *definition = find(definitions, id);
        return definition ? definition->unlockCost : 0;
    };
    const int cost = costIn(content.batters) + costIn(content.items) + costIn(content.cosmetics);
    if (cost == 0 || cost > profile.metaPoints || profile.hasUnlocked(id))
        return false;
    profile.metaPoints -= cost;
    profile.unlocks.push_back(id);
    return true;
}

void toggleCosmetic(const Content &content, Profile &profile, const std::string &id)
{
    const Cosmetic *cosmetic = find(content.cosmetics, id);
    if (std::erase(profile.cosmetics, id) > 0 || !cosmetic || !profile.owns(*cosmetic))
        return;
    std::erase_if(profile.cosmetics, [&](const std::string &wornId) {
        const Cosmetic *worn = find(content.cosmetics, wornId);
        return !worn || worn->slot == cosmetic->slot;
    });
    profile.cosmetics.push_back(id);
}

Entrant entrantOf(const Content &content, const Profile &profile, std::string name, bool assist)
{
    const Batter &chosen = findOrFirst(content.batters, profile.batterId);
    const Batter &batter = profile.owns(chosen) ? chosen : content.batters.front();
    Entrant entrant{.name = std::move(name),
                    .batterId = batter.id,
                    .level = levelAt(content, profile.xpOf(batter.id)).level,
                    .cosmetics = profile.cosmetics,
                    .unlocks = profile.unlocks,
                    .assist = assist};
    std::erase_if(entrant.unlocks, [&](const std::string &id) { return !find(content.items, id); });
    return entrant;
}

} // namespace hrd::game
