#pragma once

#include "app/connection/RunAutosave.h"
#include "app/player/LocalPlayer.h"
#include "app/replay/Recorder.h"
#include "app/session/BatControls.h"
#include "app/session/FielderControls.h"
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
/// Up to four seats play at the window. The first is the profile's: it is saved and paid, and its
/// log feeds the Show. One seat at a time is active, and is show().me().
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
    /// Routes input to the bat, to the gloves and cheers of those who wait, or to the menus. The
    /// dashboard has no gloves.
    void routeInput(bool menuHasKeys, bool onDashboard = false);
    /// While set, no new pitch is thrown to this player.
    void setPaused(bool paused);

    /// As the active seat. The first seat sends what is for the lobby, and what only a host may.
    void send(const Message &message);
    /// From the first seat, so that the room counts this window's chat once.
    void reportCrowd(const CrowdTotals &totals) { m_seat.connection->reportCrowd(totals); }
    /// Enter advances a cutscene, and Esc skips it.
    void proceed();
    void skip();
    /// These two do nothing while a bot plays the seat.
    void swapPocket();
    void useTrick(int place);
    /// Moves the active seat's glove, or that of the shared devices while a local seat bats.
    void placeGlove(int section);
    /// Ends being AWAY, for every local seat.
    void comeBack();
    /// Holds until the phase changes, or until that seat is done shopping. A local batter comes
    /// first.
    void setActiveSeat(PlayerId player) { m_seats.choose(player); }
    /// Leaves the results for the lobby.
    void backToLobby();
    /// Deletes the run's save, unpaid.
    void abandon();
    /// When this is destroyed, the host gives up their seat and another player takes the room over.
    void prepareToHandOver();

    /// The active seat's. It has what the server has confirmed, which is ahead of show().
    [[nodiscard]] const Client &client() const { return active().client(); }
    /// The first seat, and then the couch's. Empty for a spectator.
    [[nodiscard]] std::vector<PlayerId> localSeats() const { return m_seats.all(); }
    [[nodiscard]] Couch &couch() { return m_couch; }
    /// False while a bot plays the first seat.
    [[nodiscard]] bool isPlayedByPerson() const { return m_controls != nullptr; }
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
    /// show().me() has changed.
    void activeSeatChanged();
    /// A sentence about a couch player's pad or seat.
    void couchNews(const QString &sentence);
    void resultsLeft();
    /// The profile has been paid for the run that is shown.
    void awarded(const hrd::game::Award &award);
    void swungTooSoon();
    /// As PlayerStore::failed.
    void saveFailed(const QString &sentence, const QString &path);

private:
    /// The seat of the profile's owner.
    struct FirstSeat
    {
        std::unique_ptr<ClientDriver> connection;
        std::unique_ptr<RunAutosave> autosave;
        std::unique_ptr<QLockFile> lock;
        Standing standing = Standing::Watching;
    };

    [[nodiscard]] Dialer dialerOf(const Route &route);
    [[nodiscard]] Dialer couchDialerOf(const Route &route) const;
    void watchOwnRoom();
    void takeOver(const Takeover &takeover, quint16 port);
    void standDown();
    void noteWhereabouts();
    void take(const Update &update);
    void applySettings();
    void skipWalkUp();
    void setUpCouch(const Destination &destination);
    void takeFromCouch(CouchSeat &seat, const Update &update);
    void present(const std::vector<Update> &updates);
    void chooseActiveSeat();
    [[nodiscard]] ClientDriver &active() const { return m_seats.connectionOf(m_show.me()); }

    SessionServices m_services;
    Route m_route;
    RoomFollower m_follower;
    QHostAddress m_bind;
    bool m_wantsSeat;
    bool m_othersNeedInvite;
    Show m_show;
    FirstSeat m_seat;
    Couch m_couch;
    CouchPredictions m_predictions;
    LocalSeats m_seats{*m_seat.connection, m_couch, m_show};
    /// Both are empty while a bot plays the first seat.
    std::unique_ptr<BatControls> m_controls;
    std::optional<FielderControls> m_fielders;
    Recorder m_recorder;
    Attendance m_attendance;
    std::optional<Ended> m_ended;
};

} // namespace hrd::app
