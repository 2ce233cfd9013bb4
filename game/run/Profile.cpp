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

DifficultyRecord Profile::recordOn(Difficulty difficulty) const
{
    const auto found = std::ranges::find(difficulties, difficulty, &DifficultyRecord::difficulty);
    return found == difficulties.end() ? DifficultyRecord{difficulty} : *found;
}

const DailyTry *Profile::dailyOn(std::string_view date) const
{
    const auto found = std::ranges::find(dailies, date, &DailyTry::date);
    return found == dailies.end() ? nullptr : &*found;
}

int Profile::countOf(const Feat &feat) const
{
    if (hasUnlocked(feat.id))
        return feat.deed.count;
    const auto found = std::ranges::find(feats, feat.id, &FeatRecord::featId);
    return found == feats.end() ? 0 : std::min(found->count, feat.deed.count);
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
    if (difficulty == Difficulty::Legend)
        return hasBeaten(parkId, Difficulty::Pro);
    const auto park = std::ranges::find(content.parks, parkId, &Park::id);
    if (park == content.parks.end())
        return false;
    // A guest may have beaten a park before they could pick it themselves.
    return park == content.parks.begin() || hasBeaten(std::prev(park)->id, Difficulty::Rookie)
           || hasBeaten(parkId, Difficulty::Rookie);
}

int openLeagues(const Content &content, const Profile &profile, Difficulty difficulty)
{
    const bool hasWon = std::ranges::any_of(profile.maps, [&](const MapRecord &each) {
        return each.won && each.difficulty == difficulty;
    });
    return std::min(hasWon ? profile.recordOn(difficulty).league + 1 : 0,
                    int(content.leagues.size()));
}

bool isUnlockForARun(const Content &content, std::string_view id)
{
    return find(content.items, id) || find(content.bagBalls, id) || find(content.tricks, id)
           || find(content.feats, id);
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
                    .assist = assist,
                    .newcomer = profile.runs == 0};
    std::erase_if(entrant.unlocks,
                  [&](const std::string &id) { return !isUnlockForARun(content, id); });
    // A card may have been added to the content after its feat was earned.
    forEachKitCard(content, [&](const auto &card) {
        if (!card.feat.empty() && profile.owns(card) && !profile.hasUnlocked(card.id))
            entrant.unlocks.push_back(card.id);
    });
    return entrant;
}

} // namespace hrd::game
