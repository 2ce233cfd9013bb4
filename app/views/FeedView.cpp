#include "app/views/FeedView.h"

#include "app/views/Words.h"
#include "app/words/FeedWords.h"

namespace hrd::app {

FeedCard feedCard(const Content &content, const FeedLine &line)
{
    const bool scored = line.kind == FeedKind::Play && line.amount > 0;
    const bool isAPlay = line.kind == FeedKind::Play || line.kind == FeedKind::Encore;
    return {line.slot, feedSentence(content, line),
            scored ? '+' + Words::number(line.amount) : QString(), !isAPlay};
}

QVariantList feedCards(const Content &content, const RoomState &room)
{
    return viewsOf(room.feed, [&](const FeedLine &line) { return feedCard(content, line); });
}

} // namespace hrd::app
