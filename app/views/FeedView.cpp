#include "app/views/FeedView.h"

#include "app/views/Words.h"
#include "app/words/FeedWords.h"

namespace hrd::app {

FeedCard feedCard(const Content &content, const FeedLine &line)
{
    const bool scored = line.kind == FeedKind::Play && line.amount > 0;
    return {line.slot, feedSentence(content, line),
            scored ? '+' + Words::number(line.amount) : QString(), line.kind != FeedKind::Play};
}

QVariantList feedCards(const Content &content, const RoomState &room)
{
    return viewsOf(room.feed, [&](const FeedLine &line) { return feedCard(content, line); });
}

} // namespace hrd::app
