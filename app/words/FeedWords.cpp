#include "app/words/FeedWords.h"

#include "app/storage/Translation.h"
#include "app/words/Names.h"

#include <QCoreApplication>

namespace hrd::app {

namespace {

/// The translation context of the feed's sentences.
struct Feed
{
    Q_DECLARE_TR_FUNCTIONS(Feed)
};

QString playSentence(const FeedLine &line, const QString &name)
{
    if (line.outcome == Outcome::HomeRun)
        return Feed::tr("%1 · HOME RUN · %2 FT").arg(name, QString::number(line.distanceFt));
    const bool struckOut = line.outcome == Outcome::Out && isStrike(line.verdict);
    return Feed::tr("%1 · %2").arg(name,
                                   struckOut ? Feed::tr("STRUCK OUT") : verdictWords(line.verdict));
}

QString encoreSentence(const FeedLine &line, const QString &name)
{
    if (line.outcome == Outcome::HomeRun)
        return Feed::tr("%1 · ENCORE HOME RUN · %2 FT").arg(name, QString::number(line.distanceFt));
    return Feed::tr("%1 · ENCORE · %2").arg(name, verdictWords(line.verdict));
}

/// The name of the line's trick, item or work. A card that the content has lost goes by its id.
QString cardName(const Content &content, const std::string &id)
{
    const Card *card = find(content.tricks, id);
    if (!card)
        card = find(content.items, id);
    if (!card)
        card = find(content.works, id);
    return contentText(card ? card->name : id).toUpper();
}

} // namespace

QString verdictWords(Verdict verdict)
{
    return QStringList{
        Feed::tr("HOME RUN"),         Feed::tr("SINGLE"),    Feed::tr("CALLED STRIKE"),
        Feed::tr("SWING AND A MISS"), Feed::tr("FOUL BALL"), Feed::tr("BASES FULL"),
        Feed::tr("GROUND OUT"),       Feed::tr("FLY OUT"),   Feed::tr("OFF THE WALL"),
        Feed::tr("OFF THE ROOF"),     Feed::tr("ROBBED"),    Feed::tr("FIELD CLOSED"),
        Feed::tr("RULED OUT"),        Feed::tr("WALK"),      Feed::tr("NO PITCH")}
        .at(qsizetype(verdict));
}

QString feedSentence(const Content &content, const FeedLine &line)
{
    const QString card = cardName(content, line.card);
    const QString name = isolatedName(line.name);
    switch (line.kind) {
    case FeedKind::Play:
        return playSentence(line, name);
    case FeedKind::Left:
        return Feed::tr("%1 LEFT THE GAME").arg(name);
    case FeedKind::Away:
        return Feed::tr("%1 IS AWAY").arg(name);
    case FeedKind::Back:
        return Feed::tr("%1 IS BACK").arg(name);
    case FeedKind::Joined:
        return Feed::tr("%1 JOINED THE GAME").arg(name);
    case FeedKind::CalledIt:
        return Feed::tr("%1 CALLED THE SHOT").arg(name);
    case FeedKind::Trick:
        return Feed::tr("%1 USED %2").arg(name, card);
    case FeedKind::Throw:
        return Feed::tr("%1 THREW %2 TO %3").arg(name, card, isolatedName(line.other));
    case FeedKind::Catch:
        return Feed::tr("%1 MADE THE CATCH").arg(name);
    case FeedKind::PerfectBucket:
        return Feed::tr("%1 · PERFECT BUCKET").arg(name);
    case FeedKind::Swap:
        return Feed::tr("%1 SWAPPED %2 WITH %3").arg(name, card, isolatedName(line.other));
    case FeedKind::Pledge:
        return Feed::tr("%1 PLEDGED %2 FOR %3").arg(name, QString::number(line.amount), card);
    case FeedKind::Work:
        return Feed::tr("THE TEAM BUILT %1").arg(card);
    case FeedKind::Encore:
        return encoreSentence(line, name);
    case FeedKind::Gift:
        break;
    }
    return (line.amount == 1 ? Feed::tr("%1 GAVE %2 %3 COIN") : Feed::tr("%1 GAVE %2 %3 COINS"))
        .arg(name, isolatedName(line.other), QString::number(line.amount));
}

} // namespace hrd::app
