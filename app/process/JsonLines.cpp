#include "app/process/JsonLines.h"

#include "game/core/Overloaded.h"
#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"
#include "net/text/Sentences.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace hrd::app {

void printJsonLine(const QCborMap &line)
{
    std::cout
        << (QJsonDocument(line.toJsonObject()).toJson(QJsonDocument::Compact) + '\n').toStdString()
        << std::flush;
}

QCborMap listeningLine(const Invite &play, const Invite &watch, const QUrl &overlay)
{
    QCborMap line{{"event", "listening"},
                  {"port", play.port},
                  {"invite", play.toString()},
                  {"watchInvite", watch.toString()}};
    if (!overlay.isEmpty())
        line.insert(QLatin1String("overlayUrl"), overlay.toString());
    return line;
}

QCborMap listeningLine(const QUrl &overlay)
{
    return {{"event", "listening"}, {"port", overlay.port()}, {"overlayUrl", overlay.toString()}};
}

QCborMap resultLine(const RunState &run)
{
    return {{"event", "result"},
            {"runId", QString::fromStdString(run.setup.runId)},
            {"won", run.won()},
            {"inningsCleared", run.inningsCleared()},
            {"totalScore", run.totalScore()},
            {"stateHash", QString::fromStdString(stateHash(run))}};
}

QCborMap awardedLine(const Award &award)
{
    return {{"event", "awarded"},
            {"metaPoints", award.metaPoints},
            {"xp", award.xp},
            {"homeRuns", award.homeRuns}};
}

QCborMap endedLine(const QString &reason)
{
    return {{"event", "ended"}, {"reason", reason}};
}

std::optional<QCborMap> lineOf(const Update &update)
{
    using Line = std::optional<QCborMap>;
    return std::visit(
        Overloaded{[](const Joined &joined) -> Line {
                       QCborMap line{{"event", "joined"},
                                     {"playerId", joined.player == nobody
                                                      ? QCborValue(nullptr)
                                                      : QCborValue(int(joined.player))}};
                       if (const std::string note = explain(joined.standing); !note.empty())
                           line.insert(QLatin1String("note"), QString::fromStdString(note));
                       return line;
                   },
                   [](const Resync &resync) -> Line {
                       if (!resync.fromSnapshot)
                           return std::nullopt;
                       return QCborMap{{"event", "snapshot"}, {"atSeq", qint64(resync.room.seq)}};
                   },
                   [](const Logged &logged) -> Line { return namedForm(logged.entry).toMap(); },
                   [](const RunOver &over) -> Line { return resultLine(over.run); },
                   [](const auto &) -> Line { return std::nullopt; }},
        update);
}

} // namespace hrd::app
