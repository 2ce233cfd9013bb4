#pragma once

#include "app/show/BroadcastHistory.h"
#include "app/views/Cards.h"
#include "net/protocol/Messages.h"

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

/// A work or a dare that the team is deciding on, and who is for it.
struct MotionCard
{
    HRD_VIEW(MotionCard, motionCard)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    /// The pledges so far and the price, or the prize and the stake.
    HRD_FIELD(QString, figure)
    /// The seats that have pledged or voted.
    HRD_FIELD(QVariantList, backers)
    /// Only a work has a picture, and a share of its price that is pledged.
    HRD_FIELD(hrd::app::ItemCard, work)
    HRD_FIELD(double, pledged)
};

/// What the dashboard's lineup says of a player, besides their build.
struct SidelineCard
{
    HRD_VIEW(SidelineCard, sidelineCard)
    HRD_FIELD(int, playerId)
    HRD_FIELD(int, catches)
    /// What they point at, or the swap that they offer. It may be empty.
    HRD_FIELD(QString, doing)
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
    /// The works on offer in the shop, or the dares on the map.
    HRD_FIELD(QVariantList, motions)
    HRD_FIELD(QVariantList, sidelines)
    /// The run's best-paid play, with only its batter, distance and inning, and what it scored.
    HRD_FIELD(hrd::app::HitCard, bestPlay)
    HRD_FIELD(double, bestPoints)
};

/// `view` must be in a run.
[[nodiscard]] ChartsView chartsView(const ViewContext &view, const BroadcastHistory &history,
                                    const std::vector<Point> &pointers = {});

} // namespace hrd::app
