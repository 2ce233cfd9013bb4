#pragma once

#include "app/views/View.h"
#include "app/views/ViewContext.h"

namespace hrd::app {

/// What the team decides on the map.
struct MapView
{
    HRD_VIEW(MapView, mapView)
    /// The choice of no dare, and then those on offer. Empty if the inning offers none.
    HRD_FIELD(QVariantList, dares)
    HRD_FIELD(bool, mayVote)
    /// The players, from whoever leads off.
    HRD_FIELD(QVariantList, order)
    HRD_FIELD(bool, mayReorder)
};

/// `choice` is this player's vote, which the log may not hold yet. The context must hold a run.
[[nodiscard]] MapView mapView(const ViewContext &view, const std::optional<std::string> &choice);

} // namespace hrd::app
