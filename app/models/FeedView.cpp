#include "app/models/FeedView.h"

#include "app/models/Words.h"

namespace hrd {

namespace {

QString playSentence(const FeedLine &line, const QString &name)
{
    if (line.outcome == Outcome::HomeRun)
        return Words::tr("%1 · HOME RUN · %2 FT").arg(name, QString::number(line.distanceFt));
    const bool struckOut = line.outcome == Outcome::Out && isStrike(line.verdict);
    return Words::tr("%1 · %2").arg(name,
                                    struckOut ? Words::tr("STRUCK OUT") : Words::of(line.verdict));
}

QString feedSentence(const FeedLine &line)
{
    const QString name = text(line.name).toUpper();
    switch (line.kind) {
    case FeedKind::Play:
        return playSentence(line, name);
    case FeedKind::Left:
        return Words::tr("%1 LEFT THE GAME").arg(name);
    case FeedKind::Away:
        return Words::tr("%1 IS AWAY").arg(name);
    case FeedKind::Back:
        return Words::tr("%1 IS BACK").arg(name);
    case FeedKind::Joined:
        return Words::tr("%1 JOINED THE GAME").arg(name);
    case FeedKind::CalledIt:
        return Words::tr("%1 CALLED THE SHOT").arg(name);
    case FeedKind::Gift:
        break;
    }
    return (line.amount == 1 ? Words::tr("%1 GAVE %2 %3 COIN") : Words::tr("%1 GAVE %2 %3 COINS"))
        .arg(name, text(line.other).toUpper(), QString::number(line.amount));
}

} // namespace

FeedCard feedCard(const FeedLine &line)
{
    const bool scored = line.kind == FeedKind::Play && line.amount > 0;
    return {line.slot, feedSentence(line), scored ? '+' + Words::number(line.amount) : QString(),
            line.kind != FeedKind::Play};
}

QVariantList feedCards(const RoomState &room)
{
    return viewsOf(room.feed, feedCard);
}

} // namespace hrd
