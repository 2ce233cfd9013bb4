#pragma once

#include "app/views/CountView.h"
#include "app/views/MapView.h"
#include "app/views/ShopView.h"

#include <vector>

namespace hrd::app {

// Which systems matter on a screen just now, the most pressing first.

/// A line that explains one system.
struct Hint
{
    /// What Profile::hints records.
    std::string name;
    QString line;
};

/// All three need a context whose player is in its run. A `newcomer` has finished no run.
[[nodiscard]] std::vector<Hint> mapHints(const ViewContext &view, const MapView &map,
                                         bool newcomer);
/// `keys` are PlayerInput::prompts().
[[nodiscard]] std::vector<Hint> atBatHints(const ViewContext &view, const CountView &count,
                                           const QVariantMap &keys, bool newcomer);
[[nodiscard]] std::vector<Hint> shopHints(const ViewContext &view, const ShopView &shop,
                                          bool newcomer);

} // namespace hrd::app
