#pragma once

#include "app/launcher/BroadcastChoice.h"
#include "app/launcher/GatewayChoice.h"
#include "app/launcher/RoomFinder.h"
#include "app/launcher/RunLock.h"
#include "app/navigation/Navigator.h"
#include "app/navigation/Notices.h"
#include "app/process/Process.h"
#include "app/session/Session.h"

namespace hrd::app {

/// What the command line says about the rooms that this window enters.
struct LaunchOptions
{
    /// For the rooms that this window hosts.
    RoomOptions room;
    Endpoint endpoint;
    /// A bot of this skill plays the window's seat.
    std::optional<Skill> autoplay;
    GatewayFlags gateway;
    BroadcastFlags broadcast;
};

/// Takes the player into rooms and out of them, and says why when that fails. It owns the Session.
class RoomLauncher : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool rejoining MEMBER m_rejoining NOTIFY rejoiningChanged)
    /// The run on screen is won, and this player may still ask for extra innings.
    Q_PROPERTY(bool mayPlayOn MEMBER m_mayPlayOn NOTIFY mayPlayOnChanged)

public:
    RoomLauncher(SessionServices services, LaunchOptions options, PlayerStore &store,
                 Navigator &navigator, Notices &notices);

    /// Null outside a room.
    [[nodiscard]] Session *session() const { return m_session.get(); }
    [[nodiscard]] const LaunchOptions &options() const { return m_options; }
    [[nodiscard]] GatewayChoice &gateway() { return m_gateway; }
    [[nodiscard]] BroadcastChoice &broadcast() { return m_broadcast; }
    /// What a co-op room of this window's tells its gateway. Nothing if there is none.
    [[nodiscard]] std::optional<GatewayOptions> registration() const;
    /// Call it once a frame, after the session has advanced.
    void advance();

    /// A room of this window's own, with the command line's choices.
    [[nodiscard]] Destination ownRoom(Mode mode) const;
    /// Leaves the current room, if any, and enters `destination`, or tells the player why it
    /// cannot.
    void launch(Destination destination);
    void join(const Invite &invite, bool watching);
    /// Asks the gateway for the invite first. Returns what stands in the way, if anything.
    QString joinByShortCode(const QString &code, bool watching);
    /// Asks for the checkpoint's seat back. The player did not ask, so a refusal is not shown.
    void rejoin();
    /// Opens a room on a saved run. If the run needs content that is missing, it asks first.
    void resume(const SavedRun &saved, Mode mode);

    Q_INVOKABLE void host();
    /// If another player may have taken the run over, it looks for them first.
    Q_INVOKABLE void resumeCoop();
    /// Takes the best open seat in a public room, or opens a public room.
    Q_INVOKABLE void quickPlay();
    /// Joins by an invite or a short code as typed. Returns what is wrong with it, if anything.
    Q_INVOKABLE QString enter(const QString &invite, bool watching);
    /// Keeps what the player has typed while they set a gateway up.
    Q_INVOKABLE void keepInvite(const QString &invite) { m_keptInvite = invite; }
    /// That, or what was last given to enter() if it did not get the player in. It is returned
    /// once.
    Q_INVOKABLE QString takeKeptInvite() { return std::exchange(m_keptInvite, {}); }
    /// SAVE & QUIT and MAIN MENU.
    Q_INVOKABLE void leave();
    /// LEAVE GAME. It asks first if a seat in a run would be lost, or the room could be handed
    /// over.
    Q_INVOKABLE void askToLeave() { askToLeaveThen({}); }
    void askToLeaveThen(const std::function<void()> &then);
    Q_INVOKABLE void askToAbandon();
    /// From a team's results.
    Q_INVOKABLE void backToLobby();
    /// Asks for extra innings.
    Q_INVOKABLE void playOn();

signals:
    void rejoiningChanged();
    void mayPlayOnChanged();
    /// Null just before a session is destroyed.
    void sessionChanged(hrd::app::Session *session);
    /// A session could not be opened, or ended against the player's will. A dialog says so.
    void failed(hrd::app::ExitStatus status, const QString &reason);

private:
    /// An invite, and the screen on which it was typed.
    struct TypedInvite
    {
        Screen screen;
        QString invite;
    };

    [[nodiscard]] Destination roomAt(const Invite &invite) const;
    /// Shows a dialog if the data folder cannot be written, and then returns false.
    [[nodiscard]] bool checkWritable();
    void closeSession();
    void reportEnd(const Ended &ended);
    void hostInPublic();
    void rememberRoom();

    SessionServices m_services;
    LaunchOptions m_options;
    PlayerStore &m_store;
    Navigator &m_navigator;
    Notices &m_notices;
    GatewayChoice m_gateway;
    BroadcastChoice m_broadcast;
    RoomFinder m_finder;
    /// The finder has been asked for a room to watch.
    bool m_findsToWatch = false;
    /// Kept until it has been added to the recent rooms.
    std::optional<Invite> m_newInvite;
    /// Where to go back to, if the session began with enter() and is refused.
    std::optional<TypedInvite> m_typed;
    QString m_keptInvite;
    bool m_rejoining = false;
    /// The rejoining was for RESUME CO-OP RUN, which goes ahead if it finds no room.
    bool m_resumesUnlessFound = false;
    bool m_mayPlayOn = false;
    /// It outlives the session's last save.
    RunLock m_runLock{m_store};
    std::unique_ptr<Session> m_session;
};

} // namespace hrd::app
