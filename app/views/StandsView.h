#pragma once

#include "app/views/View.h"
#include "app/views/ViewContext.h"

namespace hrd::app {

/// One of the places in the stands, and who holds a glove there.
struct SectionCard
{
    HRD_VIEW(SectionCard, sectionCard)
    HRD_FIELD(QVariantList, gloveSlots)
    HRD_FIELD(QString, names)
    HRD_FIELD(bool, mine)
};

/// Where the batter's teammates stand.
struct StandsView
{
    HRD_VIEW(StandsView, standsView)
    /// From the left foul pole to the right. Empty while gloves play no part.
    HRD_FIELD(QVariantList, sections)
    HRD_FIELD(int, gloves)
    /// What a home run into a glove adds to its mult.
    HRD_FIELD(double, addMult)
};

/// A home run on its way into the glove of a player at this window, and then what became of it.
struct CatchView
{
    HRD_VIEW(CatchView, catchView)
    HRD_FIELD(bool, coming)
    /// Such as "CATCH IT!" or "CAUGHT!". Empty if there is nothing to show.
    HRD_FIELD(QString, title)
    HRD_FIELD(QString, detail)
    HRD_FIELD(bool, caught)
    HRD_FIELD(int, slot)
};

/// All three need a context that holds a run.
[[nodiscard]] StandsView standsView(const ViewContext &view);
[[nodiscard]] CatchView catchPrompt(const ViewContext &view, PlayerId holder);
[[nodiscard]] CatchView catchResult(const ViewContext &view, const game::Catch &result);

} // namespace hrd::app
