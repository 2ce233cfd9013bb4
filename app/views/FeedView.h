#pragma once

#include "app/views/Cards.h"

namespace hrd::app {

/// One line of the play-by-play feed.
struct FeedCard
{
    HRD_VIEW(FeedCard, feedCard)
    HRD_FIELD(int, slot)
    HRD_FIELD(QString, text)
    /// Such as "+812", or empty.
    HRD_FIELD(QString, points)
    /// About a player and not a play.
    HRD_FIELD(bool, news)
};

/// Oldest first.
[[nodiscard]] QVariantList feedCards(const Content &content, const RoomState &room);
[[nodiscard]] FeedCard feedCard(const Content &content, const FeedLine &line);

} // namespace hrd::app
