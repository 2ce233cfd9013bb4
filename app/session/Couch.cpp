#include "app/session/Couch.h"

#include "app/words/Names.h"
#include "net/codec/SeatToken.h"
#include "net/text/PlayerText.h"

namespace hrd::app {

namespace {

/// How often a seat that is being claimed again dials before it is given up.
constexpr int maxFailedDials = 3;

QString nameOf(const CouchSeat &seat)
{
    return isolatedName(seat.player.name);
}

std::string defaultName(int number)
{
    return Couch::tr("Player %1").arg(number + 2).toStdString();
}

} // namespace

Couch::Couch(ClientDriver &first, PlayerStore &store, PlayerInput &input, Connector connector)
    : m_first(first)
    , m_store(store)
    , m_input(input)
    , m_connector(std::move(connector))
    , m_firstPad(input.padInUse())
{
    input.setSparePadHandler(
        [this](PadId pad, PadButton button) { return takeSparePad(pad, button); });
    connect(&input, &PlayerInput::padAdded, this, &Couch::givePad);
    connect(&input, &PlayerInput::padRemoved, this, &Couch::losePad);
    connect(&input, &PlayerInput::padConnected, this, &Couch::changed);
    connect(&input, &PlayerInput::padDisconnected, this, &Couch::changed);
}

Couch::~Couch()
{
    m_input.setSparePadHandler({});
    m_input.setOwnedPads({});
}

void Couch::restore(const SavedRun &checkpoint)
{
    for (const SavedCouchSeat &saved : checkpoint.couch) {
        if (const Seat *seat = checkpoint.room.seat(holderOf(checkpoint.room, saved.token)))
            m_seats.push_back({.number = int(m_seats.size()),
                               .player = {seat->name, seat->batterId, seat->assist},
                               .awaitsPad = saved.ownPad,
                               .token = saved.token,
                               .broughtBy = checkpoint.token});
    }
    announce();
}

void Couch::advance()
{
    for (auto seat = m_seats.begin(); seat != m_seats.end();) {
        if (!keepConnected(*seat)) {
            remove((seat++)->number);
            continue;
        }
        if (seat->connection) {
            seat->connection->tick();
            followFirstSeat(*seat);
        }
        ++seat;
    }
}

bool Couch::keepConnected(CouchSeat &seat)
{
    const Client &first = m_first.client();
    if (first.hasEnded() || !first.link().isUp() || first.room().seq == 0)
        return true;
    if (first.me() == nobody)
        return false;
    const bool wasIn = seat.connection != nullptr;
    if (const std::optional<Ended> ended = seat.ended) {
        if (ended->ending != Ending::NeverIn || ++seat.failedDials >= maxFailedDials) {
            emit news(tr("%1 is out of the room. %2")
                          .arg(nameOf(seat), QString::fromStdString(ended->reason)));
            return false;
        }
        close(seat);
    } else if (wasIn && seat.broughtBy != first.claim().token) {
        // A lobby gives a dropped player a new seat, and the couch must then name that one.
        seat.connection->leave();
        close(seat);
        seat.token.clear();
    }
    if (seat.connection)
        return true;
    if (!seat.token.empty() && holderOf(first.room(), seat.token) == nobody)
        return false;
    if (!wasIn && seat.awaitsPad)
        emit news(tr("%1: press Y on your pad.").arg(nameOf(seat)));
    open(seat);
    return true;
}

void Couch::open(CouchSeat &seat)
{
    seat.broughtBy = m_first.client().claim().token;
    seat.connection = m_connector(
        {.entrant = entrantOf(seat), .claim = {seat.token}, .couchToken = seat.broughtBy});
    seat.glove = std::make_unique<GloveControls>(*seat.connection);
    connect(seat.connection.get(), &ClientDriver::updated, this,
            [this, &seat](const Update &update) { take(seat, update); });
    announce();
}

void Couch::close(CouchSeat &seat)
{
    if (!seat.connection)
        return;
    seat.connection->disconnect(this);
    seat.glove.reset();
    const std::unique_ptr<ClientDriver> connection = std::move(seat.connection);
    seat.ended.reset();
    seat.position = {};
    seat.followedAt = -1;
    emit closing(connection->client().me());
}

void Couch::take(CouchSeat &seat, const Update &update)
{
    emit updated(seat, update);
    if (const auto *ended = std::get_if<Ended>(&update)) {
        seat.ended = *ended;
    } else if (const auto *joined = std::get_if<Joined>(&update)) {
        if (joined->standing == Standing::RoomFull)
            seat.ended = {Ending::RoomEnded, tr("Every seat is taken.").toStdString()};
        seat.token = seat.connection->client().claim().token;
        announce();
    }
}

void Couch::followFirstSeat(CouchSeat &seat) const
{
    const RoomState &room = seat.connection->client().room();
    const Seat *own = room.seat(seat.id());
    const Seat *first = room.seat(m_first.client().me());
    if (!own || !first || std::exchange(seat.followedAt, room.seq) == room.seq)
        return;
    const auto lists = [](const std::vector<PlayerId> &players, const Seat *each) {
        return std::ranges::count(players, each->id) > 0;
    };
    // The host has START RUN in place of READY.
    const bool isReady = first->ready || first->id == room.roster.host;
    if (!room.run && own->ready != isReady)
        seat.connection->send(LobbyRequest(LobbyReady{isReady}));
    else if (lists(room.playingOn, first) && !lists(room.playingOn, own))
        seat.connection->send(LobbyRequest(PlayOn()));
    else if (room.run && room.run->phase == Phase::Intro && first->isIn()
             && lists(room.run->reading, own) && !lists(room.run->reading, first))
        seat.connection->send(Command(IntroDone()));
}

void Couch::changeServer(const Dialer &dialer)
{
    for (const CouchSeat &seat : m_seats) {
        if (seat.connection)
            seat.connection->changeServer(dialer);
    }
}

void Couch::followMove(const Dialer &dialer)
{
    const std::optional<Succession> &first = m_first.client().succession();
    for (const CouchSeat &seat : m_seats) {
        if (!seat.connection || !first)
            continue;
        const std::optional<Succession> &own = seat.connection->client().succession();
        // One whose link is down is already dialling every place that the first seat knows.
        if (seat.connection->client().link().isUp() && own && own->tenure != first->tenure)
            seat.connection->changeServer(dialer);
    }
}

void Couch::leave()
{
    for (const CouchSeat &seat : m_seats) {
        if (seat.connection) {
            seat.connection->disconnect(this);
            seat.connection->leave();
        }
    }
}

bool Couch::mayAdd() const
{
    const Client &first = m_first.client();
    const RoomState &room = first.room();
    if (m_refusesSeats || room.run || !room.seat(first.me()) || !first.link().isUp()
        || m_seats.size() >= maxCouchSeats)
        return false;
    // A person takes a bot's seat.
    const auto people = std::ranges::count(room.roster.players, false, &Seat::bot);
    const auto coming = std::ranges::count_if(
        m_seats, [&](const CouchSeat &seat) { return !room.seat(seat.id()); });
    return people + coming < maxPlayers;
}

CouchPlayer Couch::newPlayer(int number) const
{
    if (const std::vector<CouchPlayer> &known = m_store.settings().couch;
        number < std::ssize(known) && !known[std::size_t(number)].name.empty())
        return known[std::size_t(number)];
    const std::vector<Seat> &seats = m_first.client().room().roster.players;
    const std::vector<Batter> &batters = m_first.content().batters;
    const auto unused = std::ranges::find_if(batters, [&](const Batter &batter) {
        return m_store.profile().owns(batter)
               && std::ranges::count(seats, batter.id, &Seat::batterId) == 0;
    });
    return {defaultName(number), (unused == batters.end() ? batters.front() : *unused).id};
}

void Couch::add(std::optional<PadId> pad)
{
    if (!mayAdd())
        return;
    int number = 0;
    while (numbered(number))
        ++number;
    m_seats.push_back({.number = number, .player = newPlayer(number), .pad = pad});
    announce();
}

void Couch::remove(int number)
{
    CouchSeat *seat = numbered(number);
    if (!seat)
        return;
    if (seat->connection)
        seat->connection->leave();
    close(*seat);
    m_seats.remove_if([number](const CouchSeat &each) { return each.number == number; });
    announce();
}

void Couch::edit(int number, const std::function<void(CouchPlayer &)> &change)
{
    CouchSeat *seat = numbered(number);
    if (!seat)
        return;
    CouchPlayer &player = seat->player;
    change(player);
    player.name = QString::fromStdString(player.name).trimmed().isEmpty() ? defaultName(number)
                                                                          : cleanName(player.name);
    m_store.editSettings([&](Settings &settings) {
        settings.couch.resize(std::max(settings.couch.size(), std::size_t(number) + 1));
        settings.couch[std::size_t(number)] = player;
    });
    announce();
}

void Couch::stepBatter(int number, int step)
{
    std::vector<std::string> owned;
    for (const Batter &batter : m_first.content().batters) {
        if (m_store.profile().owns(batter))
            owned.push_back(batter.id);
    }
    if (owned.empty())
        return;
    edit(number, [&](CouchPlayer &player) {
        const std::ptrdiff_t place = std::ranges::find(owned, player.batterId) - owned.begin();
        player.batterId =
            owned[std::size_t((place + step + std::ssize(owned)) % std::ssize(owned))];
    });
}

bool Couch::hasSparePad() const
{
    const auto owned =
        std::ranges::count_if(m_seats, [](const CouchSeat &seat) { return seat.pad.has_value(); });
    return m_input.padCount() > owned + (m_firstPad ? 1 : 0);
}

void Couch::setOwnPad(int number, bool own)
{
    CouchSeat *seat = numbered(number);
    if (!seat || (own && seat->pad))
        return;
    seat->pad.reset();
    seat->awaitsPad = own;
    announce();
}

bool Couch::takeSparePad(PadId pad, PadButton button)
{
    // Unless the first player is known to hold another pad, A and Start may be theirs.
    const bool asks = button == PadButton::Y
                      || (m_firstPad && (button == PadButton::A || button == PadButton::Start));
    if (!asks || pad == m_firstPad)
        return false;
    if (givePad(pad))
        return true;
    if (!mayAdd())
        return false;
    add(pad);
    return true;
}

bool Couch::givePad(PadId pad)
{
    const auto seat = std::ranges::find_if(m_seats, &CouchSeat::awaitsPad);
    if (seat == m_seats.end())
        return false;
    seat->pad = pad;
    seat->awaitsPad = false;
    announce();
    emit news(tr("%1 has a pad of their own.").arg(nameOf(*seat)));
    return true;
}

void Couch::losePad(PadId pad)
{
    if (m_firstPad == pad)
        m_firstPad.reset();
    const auto seat = std::ranges::find(m_seats, pad, &CouchSeat::source);
    if (seat == m_seats.end())
        return;
    seat->pad.reset();
    seat->awaitsPad = true;
    announce();
    emit news(tr("%1 shares the controls until a pad is plugged in.").arg(nameOf(*seat)));
}

void Couch::announce()
{
    std::set<PadId> pads;
    for (const CouchSeat &seat : m_seats) {
        if (seat.pad)
            pads.insert(*seat.pad);
    }
    m_input.setOwnedPads(pads);
    emit changed();
}

CouchSeat *Couch::numbered(int number)
{
    const auto seat = std::ranges::find(m_seats, number, &CouchSeat::number);
    return seat == m_seats.end() ? nullptr : &*seat;
}

const CouchSeat *Couch::seatOf(PlayerId player) const
{
    const auto seat = std::ranges::find(m_seats, player, &CouchSeat::id);
    return player == nobody || seat == m_seats.end() ? nullptr : &*seat;
}

Entrant Couch::entrantOf(const CouchSeat &seat) const
{
    Profile profile = m_store.profile();
    profile.batterId = seat.player.batterId;
    return game::entrantOf(m_first.content(), profile, seat.player.name, seat.player.assist);
}

std::vector<SavedCouchSeat> Couch::saved() const
{
    std::vector<SavedCouchSeat> seats;
    for (const CouchSeat &seat : m_seats) {
        if (!seat.token.empty())
            seats.push_back({seat.token, seat.pad.has_value() || seat.awaitsPad});
    }
    return seats;
}

} // namespace hrd::app
