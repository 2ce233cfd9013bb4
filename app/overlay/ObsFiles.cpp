#include "app/overlay/ObsFiles.h"

#include "app/Namespace.h"
#include "app/overlay/Pages.h"
#include "app/storage/FileWriting.h"
#include "game/core/ShortNumber.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>

#include <filesystem>

namespace hrd::app {

namespace {

std::map<QString, QString> textsOf(const QJsonObject &state)
{
    const auto number = [&](const char *key) {
        if (state["inning"].toInt() == 0)
            return QString();
        const qint64 value = state[key].toInteger();
        return QString::fromStdString(shortNumber(double(value)).value_or(std::to_string(value)));
    };
    QString batter;
    int longestFt = 0;
    for (const auto &entry : state["players"].toArray()) {
        const QJsonObject player = entry.toObject();
        longestFt = std::max(longestFt, player["longestFt"].toInt());
        if (player["id"] == state["batter"])
            batter = player["name"].toString();
    }
    QStringList feed;
    for (const auto &line : state["feed"].toArray())
        feed << line.toObject().value("text").toString();
    return {{"inning", number("inning")},
            {"score", number("teamScore")},
            {"goal", number("goal")},
            {"total", number("totalScore")},
            {"outs", number("outsLeft")},
            {"batter", batter},
            {"rule", state["ruleOff"].toBool() ? QString() : state["rule"].toString()},
            {"longest", longestFt > 0
                            ? QCoreApplication::translate("Overlay", "%1 FT").arg(longestFt)
                            : QString()},
            {"last-play", feed.value(feed.size() - 1)},
            {"feed", feed.join('\n')}};
}

} // namespace

ObsFiles::ObsFiles(QString folder)
    : m_folder(std::move(folder))
{
}

QString ObsFiles::pagePath() const
{
    return m_folder + "/overlay.html";
}

void ObsFiles::writePage(const QUrl &server)
{
    write(pagePath(), overlayPage(server));
}

void ObsFiles::writeTexts(const QJsonObject &state)
{
    for (const auto &[name, text] : textsOf(state))
        write(m_folder + '/' + name + ".txt", text.toUtf8());
}

// Not QSaveFile, which waits for the disk: these change as a ball lands, and must not cost a
// frame.
void ObsFiles::write(const QString &path, const QByteArray &bytes)
{
    if (const auto before = m_written.find(path);
        before != m_written.end() && before->second == bytes)
        return;
    makeFolder(m_folder);
    QFile draft(
        QString("%1/.draft-%2").arg(m_folder, QString::number(QCoreApplication::applicationPid())));
    const bool isWritten =
        draft.open(QFile::WriteOnly | QFile::Unbuffered) && writeAll(draft, bytes);
    QString cause = draft.errorString();
    draft.close();
    std::error_code renaming;
    if (isWritten)
        std::filesystem::rename(draft.filesystemFileName(), QFile(path).filesystemFileName(),
                                renaming);
    if (renaming)
        cause = QString::fromStdString(renaming.message());
    if (!isWritten || renaming) {
        draft.remove();
        throw FileError(
            QCoreApplication::translate("Overlay", "%1: cannot be written (%2)").arg(path, cause));
    }
    m_written[path] = bytes;
}

} // namespace hrd::app
