#pragma once

#include "app/storage/DataFolder.h"
#include "app/views/View.h"

#include <span>

namespace hrd::app {

struct RoomCard
{
    HRD_VIEW(RoomCard, roomCard)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, detail)
    HRD_FIELD(QString, invite)
};

/// What there is to go back to.
struct SavesView
{
    HRD_VIEW(SavesView, savesView)
    /// Where each run stands; empty if there is none.
    HRD_FIELD(QString, solo)
    HRD_FIELD(QString, coop)
    /// Where that co-op run was being played, unless it was in this window.
    HRD_FIELD(QString, coopInvite)
    HRD_FIELD(QVariantList, recentRooms)
};

[[nodiscard]] SavesView savesView(const Content &content, const std::optional<SavedRun> &solo,
                                  const std::optional<SavedRun> &coop,
                                  std::span<const RecentRoom> rooms);

} // namespace hrd::app
