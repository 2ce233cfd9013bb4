#pragma once

#include "app/storage/DataFolder.h"
#include "app/views/View.h"

#include <span>

namespace hrd::app {

/// A room in a list, from the LAN, a gateway or the recent ones.
struct RoomCard
{
    HRD_VIEW(RoomCard, roomCard)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, detail)
    HRD_FIELD(QString, invite)
    /// Where it is listed, if the list mixes places.
    HRD_FIELD(QString, source)
};

/// The saved runs and the recent rooms.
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
