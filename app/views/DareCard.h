#pragma once

#include "app/views/View.h"
#include "app/views/ViewContext.h"

namespace hrd::app {

/// A dare that is on offer or has been taken. With no id, it is the choice of taking none.
struct DareCard
{
    HRD_VIEW(DareCard, dareCard)
    HRD_FIELD(QString, dareId)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    HRD_FIELD(int, stake)
    HRD_FIELD(int, prize)
    /// Such as "1 OF 3", "DONE" or "FAILED".
    HRD_FIELD(QString, progress)
    /// It would be won if the inning were cleared now.
    HRD_FIELD(bool, met)
    /// It can no longer be won.
    HRD_FIELD(bool, failed)
    /// The seats that voted for it, and whether this player's or the host's is among them.
    HRD_FIELD(QVariantList, voteSlots)
    HRD_FIELD(bool, mine)
    HRD_FIELD(bool, hosts)
};

/// Without votes. Its progress is that of `inning`.
[[nodiscard]] DareCard dareCard(const Content &content, const Inning &inning,
                                const std::string &dareId);

} // namespace hrd::app
