#pragma once

#include "game/bots/HittingEstimate.h"

namespace hrd::game {

/// Caches expectHitting()'s answers. They are most of a forecast's cost, and most of the builds
/// that a bot compares differ only in what a hit is worth.
class HittingCache
{
public:
    /// A result of expectHitting(), with the odds that it wrote.
    struct Outlook
    {
        HittingEstimate hitting;
        FactOdds odds;
    };

    /// `matchup` and `odds` must be the same in every call.
    [[nodiscard]] Outlook expect(const Matchup &matchup, const Build &build,
                                 const Approach &approach, const FactOdds &odds);

private:
    /// One cached result, and the approach and build that it is for.
    struct Entry
    {
        Entry(const Matchup &matchup, Build asked, const Approach &swing, const FactOdds &odds);

        Approach approach;
        Build build;
        Outlook outlook;
    };

    std::vector<Entry> m_entries;
    /// The perks of the latest build that affect the hit. It is a member to avoid an allocation.
    Build m_asked;
};

} // namespace hrd::game
