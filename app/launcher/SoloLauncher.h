#pragma once

#include "app/launcher/RoomLauncher.h"

namespace hrd::app {

/// Sets up solo runs of each kind, and guards the one that is saved.
class SoloLauncher : public QObject
{
    Q_OBJECT

public:
    SoloLauncher(RoomLauncher &rooms, PlayerStore &store, Notices &notices);

    /// An empty `seed` picks a random one.
    Q_INVOKABLE void start(const QString &parkId, int difficulty, const QString &seed,
                           int league = 0);
    /// `date` is YYYY-MM-DD.
    Q_INVOKABLE void startDaily(const QString &date);
    Q_INVOKABLE void startChallenge(const QString &challengeId);
    /// With the park, difficulty, rules and seed of an earlier run.
    void repeat(const RunSetup &run);
    /// Another run of the kind that is on screen.
    Q_INVOKABLE void playAgain();

    /// The saved run, whatever its kind.
    Q_INVOKABLE void resume();
    /// For --solo: the saved run, or a new one if there is none. If the command line asks for
    /// another kind of run than the saved one, the player chooses.
    void resumeOrStart();
    /// Calls `then` at once if no solo run is saved, and otherwise if the player agrees.
    void askToReplace(const std::function<void()> &then);

private:
    /// For an ordinary run, whatever kind the command line asks for.
    [[nodiscard]] Destination ordinaryRoom() const;
    [[nodiscard]] Destination roomLike(const RunSetup &run) const;

    RoomLauncher &m_rooms;
    PlayerStore &m_store;
    Notices &m_notices;
};

} // namespace hrd::app
