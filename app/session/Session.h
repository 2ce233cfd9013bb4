#pragma once

#include "app/connection/RunAutosave.h"
#include "app/player/LocalPlayer.h"
#include "app/replay/Recorder.h"
#include "app/session/BatControls.h"
#include "app/session/Network.h"
#include "app/show/Show.h"

#include <QLockFile>

namespace hrd::app {

/// What a session uses. All of it outlives the session.
struct SessionServices
{
    const Content &content;
    Network &network;
    PlayerStore &store;
    const LocalPlayer &player;
    PlayerInput &input;
    BatControls::PointerMap pointerMap;
    /// Off with --no-cutscenes, whatever the setting says.
    bool cutscenes = true;
};

/// Owns this window's connection to one room, and its Show. It saves and records the run, and
/// survives reconnects and a change of server. It takes the room over if it is chosen to.
///
/// Destroying it gives up a guest's seat. A room that this window hosts closes, and its run stays
/// saved.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Throws ListenError.
    Session(SessionServices services, const Destination &destination);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    /// Takes the same seat on another server, which may be one in this window. The Show carries on,
    /// as after a reconnect. The destination's `join` only says whether the invite can be passed
    /// on. Throws ListenError, and then nothing has changed.
    void changeServer(const Destination &destination);

    /// Call it once a frame. Returns what has come on screen.
    [[nodiscard]] std::vector<Cue> advance();
    /// Routes input to the bat, to a watcher's cheers and calls, or to the menus.
    void routeInput(bool menuHasKeys);
    /// While set, no new pitch is thrown to this player.
    void setPaused(bool paused);

    void send(const Message &message) { m_seat.connection->send(message); }
    /// Enter advances a cutscene, and Esc skips it.
    void proceed();
    void skip();
    /// These two do nothing while a bot plays the seat.
    void swapPocket();
    void useTrick(int place);
    /// Ends being AWAY.
    void comeBack() { m_seat.connection->act(&Client::comeBack); }
    /// Leaves the results for the lobby.
    void backToLobby();
    /// Deletes the run's save, unpaid.
    void abandon();
    /// When this is destroyed, the host gives up their seat and another player takes the room over.
    void prepareToHandOver();

    /// What the server has confirmed, which is ahead of show().
    [[nodiscard]] const Client &client() const { return m_seat.connection->client(); }
    [[nodiscard]] const Show &show() const { return m_show; }
    [[nodiscard]] Moment moment() const;
    /// The room's game time.
    [[nodiscard]] Instant now() const { return m_seat.connection->now(); }

    [[nodiscard]] const Route &route() const { return m_route; }
    [[nodiscard]] bool holdsRoom() const { return !m_follower.whereabouts().invite; }
    /// Whether another player could take this window's room over.
    [[nodiscard]] bool canHandOver() const { return holdsRoom() && m_follower.hasSuccessor(); }
    /// The gateway that has the room, if any.
    [[nodiscard]] std::optional<GatewayAddress> gateway() const { return m_follower.gateway(); }
    /// This window has resumed a co-op run, so the other players need its new invite.
    [[nodiscard]] bool othersNeedInvite() const { return m_othersNeedInvite; }
    [[nodiscard]] Standing standing() const { return m_seat.standing; }
    [[nodiscard]] const Attendance &attendance() const { return m_attendance; }
    /// A person at this window has a pitch coming.
    [[nodiscard]] bool isFacingPitch() const;
    /// How long this player's charge has been held beyond full, if their pitch allows that.
    [[nodiscard]] double overchargeSeconds() const;
    /// How much longer a lost link will be dialled. Nothing unless it is being dialled.
    [[nodiscard]] std::optional<Millis> reconnectTimeLeft() const;
    [[nodiscard]] const std::optional<Ended> &ended() const { return m_ended; }

signals:
    /// Emitted after the Show has processed the update.
    void updated(const hrd::net::Update &update);
    void routeChanged();
    void resultsLeft();
    /// The profile has been paid for the run that is shown.
    void awarded(const hrd::game::Award &award);
    void swungTooSoon();
    /// As PlayerStore::failed.
    void saveFailed(const QString &sentence, const QString &path);

private:
    /// What each seat at this window needs for itself. The route, the Show and the recorder are the
    /// whole window's.
    struct LocalSeat
    {
        std::unique_ptr<ClientDriver> connection;
        /// Null while a bot plays the seat.
        std::unique_ptr<BatControls> controls;
        std::unique_ptr<RunAutosave> autosave;
        std::unique_ptr<QLockFile> lock;
        Standing standing = Standing::Watching;
    };

    [[nodiscard]] Dialer dialerOf(const Route &route);
    void watchOwnRoom();
    void takeOver(const Takeover &takeover, quint16 port);
    void standDown();
    void noteWhereabouts();
    void take(const Update &update);
    void applySettings();
    void skipWalkUp();

    SessionServices m_services;
    Route m_route;
    RoomFollower m_follower;
    QHostAddress m_bind;
    bool m_wantsSeat;
    bool m_othersNeedInvite;
    Show m_show;
    LocalSeat m_seat;
    Recorder m_recorder;
    Attendance m_attendance;
    std::optional<Ended> m_ended;
};

} // namespace hrd::app
