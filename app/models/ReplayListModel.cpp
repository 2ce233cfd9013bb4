#include "app/models/ReplayListModel.h"

#include "app/replay/Replay.h"
#include "app/storage/FileError.h"
#include "app/views/Words.h"
#include "app/words/Names.h"

#include <QFileInfo>
#include <QLocale>

namespace hrd::app {

namespace {

constexpr int replaysPerPage = 6;

QString resultWords(const Replay &replay, const RunState &run)
{
    if (replay.completeness == Completeness::Complete && run.rules().isExtraInnings())
        return Words::tr("EXTRA INNINGS, TO %1").arg(run.inning);
    if (replay.completeness == Completeness::Complete)
        return run.won() ? Words::tr("MAP BEATEN") : Words::tr("LOST IN INNING %1").arg(run.inning);
    return (replay.completeness == Completeness::Unfinished ? Words::tr("LEFT IN INNING %1")
                                                            : Words::tr("CUT SHORT IN INNING %1"))
        .arg(run.inning);
}

ReplayCard replayCard(const QString &path)
{
    ReplayCard card{path, ReplayLibrary::isStarred(path)};
    try {
        const Replay replay = loadReplay(path, Depth::Summary);
        const ViewContext view{replay.content, replay.last};
        QStringList names;
        for (const Player &player : view.run()->players) {
            names << isolatedName(player.seat.name);
            card.homeRuns += std::min(player.box.homeRuns, 1'000'000);
        }
        card.park = parkCard(replay.content, view.park());
        card.difficulty = Words::of(view.run()->setup.difficulty);
        card.when = QLocale().toString(replay.recordedAt, "d MMM yyyy, HH:mm");
        card.players = names.join(Words::tr(", "));
        card.result = resultWords(replay, *view.run());
        card.won = view.run()->won();
        card.totalScore = view.run()->totalScore();
    } catch (const FileError &error) {
        card.problem = QString(error.what()).replace(path, QFileInfo(path).fileName());
    }
    return card;
}

} // namespace

ReplayListModel::ReplayListModel(const QString &dataFolder, Notices &notices)
    : m_library(dataFolder)
    , m_notices(notices)
{
}

void ReplayListModel::turnTo(int page, bool starredOnly)
{
    QStringList paths = m_library.files();
    if (starredOnly)
        paths.removeIf(std::not_fn(ReplayLibrary::isStarred));
    const int pages = std::max(1, int(paths.size() + replaysPerPage - 1) / replaysPerPage);
    page = std::clamp(page, 1, pages);
    publish(this, m_view,
            {viewsOf(paths.mid(qsizetype(page - 1) * replaysPerPage, replaysPerPage), replayCard),
             page, pages, starredOnly, int(ReplayLibrary::budgetBytes / 1'000'000)},
            &ReplayListModel::viewChanged);
}

void ReplayListModel::setStarred(const QString &path, bool starred)
{
    try {
        ReplayLibrary::setStarred(path, starred);
    } catch (const FileError &error) {
        m_notices.show({tr("NOT SAVED"), error.what()});
    }
    turnTo(m_view.page, m_view.starredOnly);
}

} // namespace hrd::app
