#include "app/models/AlmanacModel.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace hrd::app {

AlmanacModel::AlmanacModel(const Content &content, PlayerStore &store, const Navigator &navigator,
                           SoloLauncher &solo)
    : m_content(content)
    , m_store(store)
    , m_navigator(navigator)
    , m_solo(solo)
    , m_replays(store.folder().path())
{
    connect(&store, &PlayerStore::changed, this, &AlmanacModel::refresh);
}

AlmanacView AlmanacModel::view()
{
    if (!m_view)
        m_view = almanacView(m_content, m_store.profile());
    return *m_view;
}

QStringList AlmanacModel::replaysOf(const QString &runId) const
{
    const PastRun *run = pastRun(runId);
    if (!run)
        return {QString(), QString()};
    const QString own = m_replays.fileOfRun(run->setup.runId);
    if (const Ruleset &rules = run->setup.rules(); rules.isExtraInnings())
        return {m_replays.fileOfRun(rules.extends), own};
    return {own, QString()};
}

void AlmanacModel::watch(const QString &runId, const QString &path)
{
    emit replayWanted(path);
    if (m_navigator.screen() != Screen::Almanac)
        m_watchedRun = runId;
}

void AlmanacModel::playAgain(const QString &runId)
{
    if (const PastRun *run = pastRun(runId))
        m_solo.askToReplace([this, setup = run->setup] { m_solo.repeat(setup); });
}

void AlmanacModel::playChallenge(const QString &challengeId)
{
    m_solo.askToReplace([this, challengeId] { m_solo.startChallenge(challengeId); });
}

void AlmanacModel::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

const PastRun *AlmanacModel::pastRun(const QString &runId) const
{
    const std::vector<PastRun> &history = m_store.profile().history;
    const auto found = std::ranges::find(history, runId.toStdString(),
                                         [](const PastRun &run) { return run.setup.runId; });
    return found == history.end() ? nullptr : &*found;
}

void AlmanacModel::refresh()
{
    m_view.reset();
    emit viewChanged();
}

} // namespace hrd::app
