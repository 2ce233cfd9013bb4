#pragma once

#include "tests/support/BuildsContent.h"

namespace hrd::test {

/// All sixteen files: those of team/, and the builds' content's for the rest.
[[nodiscard]] QFileInfoList teamContentFiles();

/// The builds' content with works, dares, leagues, twists, a challenge, feats, encores and gloves,
/// and this goal in every inning. The feat "winner" opens the item "goat".
[[nodiscard]] Content teamContent(int goal);

/// The same with the test content's pitchers, who hand out nothing and leave the field alone, and
/// with one plain wall 330 ft away in each park.
[[nodiscard]] Content calmTeamContent(int goal);

} // namespace hrd::test
