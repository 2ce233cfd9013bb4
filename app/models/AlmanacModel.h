#pragma once

#include "app/launcher/SoloLauncher.h"
#include "app/replay/ReplayLibrary.h"
#include "app/views/AlmanacView.h"

#include <QObject>

namespace hrd::app {

/// The ALMANAC: what the player has met, earned and played, and ways to play it again.
class AlmanacModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ClubhouseModel holds it")
    Q_PROPERTY(hrd::app::AlmanacView view READ view NOTIFY viewChanged)

public:
    AlmanacModel(const Content &content, PlayerStore &store, const Navigator &navigator,
                 SoloLauncher &solo);

    /// It holds every card, so it is worked out only when it is read.
    [[nodiscard]] AlmanacView view();

    /// The paths of the run's replay and of its extra innings'. Each is empty if there is none.
    /// It reads the replay files.
    Q_INVOKABLE QStringList replaysOf(const QString &runId) const;
    Q_INVOKABLE void watch(const QString &runId, const QString &path);
    /// The run that was watched last, so that the screen can return to it. It is returned once.
    Q_INVOKABLE QString takeWatchedRun() { return std::exchange(m_watchedRun, {}); }
    /// These two start a solo run, and ask first if it would replace a saved one.
    Q_INVOKABLE void playAgain(const QString &runId);
    Q_INVOKABLE void playChallenge(const QString &challengeId);
    Q_INVOKABLE static void copy(const QString &text);

signals:
    void viewChanged();
    void replayWanted(const QString &path);

private:
    /// Null if it has left the history.
    [[nodiscard]] const PastRun *pastRun(const QString &runId) const;
    void refresh();

    const Content &m_content;
    PlayerStore &m_store;
    const Navigator &m_navigator;
    SoloLauncher &m_solo;
    ReplayLibrary m_replays;
    std::optional<AlmanacView> m_view;
    QString m_watchedRun;
};

} // namespace hrd::app
