#include "game/bots/HittingCache.h"

#include <algorithm>
#include <iterator>

namespace hrd::game {

HittingCache::Entry::Entry(const Matchup &matchup, Build asked, const Approach &swing,
                           const FactOdds &odds)
    : approach(swing)
    , build(std::move(asked))
    , outlook{{}, odds}
{
    build.noteIn(outlook.odds);
    outlook.hitting = expectHitting(matchup, build, approach, outlook.odds);
}

HittingCache::Outlook HittingCache::expect(const Matchup &matchup, const Build &build,
                                           const Approach &approach, const FactOdds &odds)
{
    m_asked.perks.clear();
    std::ranges::copy_if(
        build.perks, std::back_inserter(m_asked.perks), [](const WeighedPerk &each) {
            return each.perk->on == Trigger::Pitch || each.perk->on == Trigger::Swing;
        });
    const bool possessionsMatter = m_asked.asksAbout({Fact::Items, Fact::Coins});
    m_asked.items = possessionsMatter ? build.items : 0;
    m_asked.coins = possessionsMatter ? build.coins : 0;
    const Approach swing{approach.aim, approach.pushDeg};

    auto entry = std::ranges::find_if(m_entries, [&](const Entry &each) {
        return each.approach == swing && each.build == m_asked;
    });
    if (entry == m_entries.end()) {
        m_entries.reserve(16);
        entry = m_entries.emplace(m_entries.end(), matchup, m_asked, swing, odds);
    }
    Outlook outlook = entry->outlook;
    build.noteIn(outlook.odds);
    return outlook;
}

} // namespace hrd::game
