#pragma once

#include "game/bots/Hitting.h"

namespace hrd::game {

/// Keeps expectHitting()'s answers. They are most of a forecast's cost, and most of the builds that
/// a bot compares differ only in what a hit is worth.
class HittingMemory
{
public:
    struct Outlook
    {
        Hitting hitting;
        Odds odds;
    };

    /// `matchup` and `odds` must be the same in every call.
    [[nodiscard]] Outlook expect(const Matchup &matchup, const Build &build,
                                 const Approach &approach, const Odds &odds);

private:
    struct Entry
    {
        Entry(const Matchup &matchup, Build asked, const Approach &swing, const Odds &odds);

        Approach approach;
        Build build;
        Outlook outlook;
    };

    std::vector<Entry> m_entries;
    /// The part of the latest build that bears on the hit. It is a member to spare the allocation.
    Build m_asked;
};

} // namespace hrd::game
