#pragma once

#include "app/input/PlayerInput.h"
#include "app/player/PlayerStore.h"
#include "app/session/CouchSeat.h"

#include <list>

namespace hrd::app {

/// The seats at a window beside its first: who plays them, with which pad, and their connections.
/// They join once the first seat has, and follow its READY, its reading of the intro and its PLAY
/// ON.
class Couch : public QObject
{
    Q_OBJECT

public:
    /// Opens a connection to wherever the room is now.
    using Connector = std::function<std::unique_ptr<ClientDriver>(const Join &)>;

    /// All the references must outlive it.
    Couch(ClientDriver &first, PlayerStore &store, PlayerInput &input, Connector connector);
    ~Couch() override;
    Q_DISABLE_COPY_MOVE(Couch)

    /// Brings back the seats of a checkpoint, if the room still has them.
    void restore(const SavedRun &checkpoint);
    /// For a window whose seat a bot plays, and whose devices therefore bat for nobody.
    void refuseSeats() { m_refusesSeats = true; }
    /// Call it once a frame.
    void advance();
    void changeServer(const Dialer &dialer);
    /// Redials for each seat that has not reached the host whom the first seat has.
    void followMove(const Dialer &dialer);
    /// Gives up every seat for good.
    void leave();

    /// Whether the room is in its lobby, and has a seat for another player from this window.
    [[nodiscard]] bool mayAdd() const;
    [[nodiscard]] bool hasSparePad() const;
    void add(std::optional<PadId> pad = {});
    /// These four take a seat's `number`, and ignore one that names none.
    void remove(int number);
    void edit(int number, const std::function<void(CouchPlayer &)> &change);
    /// To the previous (−1) or next (1) of the batters that the profile owns.
    void stepBatter(int number, int step);
    /// Off, the seat shares the devices. On, it waits for a spare pad.
    void setOwnPad(int number, bool own);

    [[nodiscard]] const std::list<CouchSeat> &seats() const { return m_seats; }
    [[nodiscard]] const CouchSeat *seatOf(PlayerId player) const;
    [[nodiscard]] Entrant entrantOf(const CouchSeat &seat) const;
    [[nodiscard]] std::vector<SavedCouchSeat> saved() const;

signals:
    /// A seat has come or gone, its player, pad or token has changed, or the pads have.
    void changed();
    /// A seat's connection is about to be destroyed.
    void closing(hrd::game::PlayerId player);
    void updated(hrd::app::CouchSeat &seat, const hrd::net::Update &update);
    /// A sentence for the players.
    void news(const QString &sentence);

private:
    void open(CouchSeat &seat);
    void close(CouchSeat &seat);
    void take(CouchSeat &seat, const Update &update);
    /// False if the seat is gone for good.
    [[nodiscard]] bool keepConnected(CouchSeat &seat);
    void followFirstSeat(CouchSeat &seat) const;
    [[nodiscard]] bool takeSparePad(PadId pad, PadButton button);
    /// False unless a seat was waiting for one.
    bool givePad(PadId pad);
    void losePad(PadId pad);
    void announce();
    [[nodiscard]] CouchSeat *numbered(int number);
    [[nodiscard]] CouchPlayer newPlayer(int number) const;

    ClientDriver &m_first;
    PlayerStore &m_store;
    PlayerInput &m_input;
    Connector m_connector;
    /// The pad with which the room was entered, which is never a spare one.
    std::optional<PadId> m_firstPad;
    bool m_refusesSeats = false;
    std::list<CouchSeat> m_seats;
};

} // namespace hrd::app
