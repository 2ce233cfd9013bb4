#pragma once

#include "app/show/BroadcastHistory.h"
#include "app/views/Cards.h"

#include <QPointF>

namespace hrd::app {

/// One hit, for the dashboard's panels.
struct HitCard
{
    HRD_VIEW(HitCard, hitCard)
    HRD_FIELD(bool, seen)
    HRD_FIELD(hrd::app::PlayerCard, batter)
    HRD_FIELD(QString, verdict)
    HRD_FIELD(bool, homeRun)
    HRD_FIELD(int, speedMph)
    HRD_FIELD(int, angleDeg)
    HRD_FIELD(int, distanceFt)
    HRD_FIELD(int, inning)
    /// Where it came down, as on the spray chart.
    HRD_FIELD(QPointF, spot)
    /// From the side: each point, and the top of the wall, is feet out and feet up.
    HRD_FIELD(QVariantList, arc)
    HRD_FIELD(QPointF, wall)
};

/// One shop transaction, for the dashboard's list.
struct DealCard
{
    HRD_VIEW(DealCard, dealCard)
    HRD_FIELD(hrd::app::PlayerCard, player)
    HRD_FIELD(QString, text)
    HRD_FIELD(hrd::app::ItemCard, item)
};

/// The data of the dashboard's charts.
struct ChartsView
{
    HRD_VIEW(ChartsView, chartsView)
    /// The inning's score after each play, as outs spent and points. Plays that cost no out are
    /// spread over the out that they came before.
    HRD_FIELD(QVariantList, pace)
    /// How many points the team is ahead of the pace that the goal needs.
    HRD_FIELD(double, aheadBy)
    HRD_FIELD(hrd::app::HitCard, lastHit)
    HRD_FIELD(hrd::app::HitCard, bestHit)
    /// The run's longest hits. Only the batter, the distance and the inning are filled in.
    HRD_FIELD(QVariantList, longest)
    /// The latest first.
    HRD_FIELD(QVariantList, deals)
};

/// `view` must be in a run.
[[nodiscard]] ChartsView chartsView(const ViewContext &view, const BroadcastHistory &history);

} // namespace hrd::app
