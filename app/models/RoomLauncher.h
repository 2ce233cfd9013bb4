#pragma once

#include "app/models/Visit.h"
#include "app/process/Process.h"

#include <QtQml/qqmlregistration.h>

namespace hrd::app {

class Game;

/// Takes the player into rooms and out of them, and says so when that fails.
class RoomLauncher : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(bool rejoining MEMBER m_rejoining NOTIFY rejoiningChanged)

public:
    RoomLauncher(Game &game, VisitOpener opener);

    /// A room of this window's own, with the command line's choices.
    [[nodiscard]] Destination here(Mode mode) const;
    /// Leaves any room for another, or says why it cannot.
    void visit(Destination destination);
    void visit(const Invite &invite, bool watching);
    /// Asks for the checkpoint's seat back. The player did not ask, so is not told of a refusal.
    void rejoin();

    /// An empty `seed` draws one.
    Q_INVOKABLE void startSolo(const QString &parkId, int difficulty, const QString &seed);
    /// The saved run, or a new one if there is none.
    Q_INVOKABLE void continueSolo();
    Q_INVOKABLE void host();
    Q_INVOKABLE void resumeCoop();
    /// Returns what is wrong with the invite, if anything.
    Q_INVOKABLE QString enter(const QString &invite, bool watching);
    /// What was last typed there, if it did not get the player in. It is given once.
    Q_INVOKABLE QString takeRefusedInvite() { return std::exchange(m_refusedInvite, {}); }
    /// SAVE & QUIT and MAIN MENU.
    Q_INVOKABLE void leave();
    /// LEAVE GAME. It asks first if a seat in a run would be lost.
    Q_INVOKABLE void askToLeave();
    Q_INVOKABLE void askToAbandon();
    Q_INVOKABLE void playAgain();

signals:
    void rejoiningChanged();
    void visitBegan();
    /// It could not be opened, or ended against the player's will. They have been told.
    void visitFailed(hrd::app::ExitStatus status, const QString &reason);

private:
    struct Typed
    {
        QString screen;
        QString invite;
    };

    [[nodiscard]] Destination at(const Invite &invite) const;
    void resume(const SavedRun &saved, Mode mode);
    void onEnded(const Ended &ended);
    void rememberRoom();

    Game &m_game;
    VisitOpener m_opener;
    /// Until it has been added to the recent rooms.
    std::optional<Invite> m_newInvite;
    /// Where to go back to, if this visit began with enter() and is turned away.
    std::optional<Typed> m_typed;
    QString m_refusedInvite;
    bool m_holdsRoom = false;
    bool m_rejoining = false;
};

} // namespace hrd::app
