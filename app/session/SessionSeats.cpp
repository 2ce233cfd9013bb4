// The half of Session that shares one window among its seats.

#include "app/session/Session.h"

#include "net/link/SteadyTime.h"

namespace hrd::app {

namespace {

bool isAmong(const std::vector<PlayerId> &players, PlayerId player)
{
    return std::ranges::count(players, player) > 0;
}

/// Whether anyone in a saved room plays at another machine.
bool hasOnlinePlayers(const SavedRun &saved)
{
    const PlayerId first = seatOf(saved);
    return std::ranges::any_of(saved.room.roster.players, [first](const Seat &seat) {
        return !seat.bot && seat.id != first && seat.couchOf != first;
    });
}

} // namespace

void Session::setUpCouch(const Destination &destination)
{
    if (!m_controls) {
        m_couch.refuseSeats();
        return;
    }
    connect(&m_couch, &Couch::news, this, &Session::couchNews);
    connect(&m_couch, &Couch::updated, this, &Session::takeFromCouch);
    connect(&m_couch, &Couch::closing, this, [this](PlayerId player) {
        present(m_predictions.withdraw(player, m_seat.connection->client().room()));
    });
    if (const std::optional<SavedRun> &saved = m_services.store.checkpoint();
        saved && saved->token == destination.join.claim.token) {
        m_couch.restore(*saved);
        m_seat.autosave->setCouch(m_couch.saved());
        m_othersNeedInvite =
            m_othersNeedInvite && (saved->couch.empty() || hasOnlinePlayers(*saved));
    }
    connect(&m_couch, &Couch::changed, this, [this] {
        m_seat.autosave->setCouch(m_couch.saved());
        applySettings();
    });

    const PlayerInput *input = &m_services.input;
    connect(input, &PlayerInput::fielded, this, &Session::field);
    connect(input, &PlayerInput::sourceUsed, this, &Session::bringBack);
    connect(input, &PlayerInput::cancelled, this, [this] {
        for (const PlayerId player : localSeats())
            gloveOf(player).letGo();
    });
    // Whoever shares the batter's devices catches with them too.
    connect(input, &PlayerInput::pressed, this, [this](InputAction action, InputTime at) {
        if (action == InputAction::Charge || action == InputAction::Slap)
            tryToCatch(sourceOf(m_show.me()), at);
    });
}

void Session::takeFromCouch(CouchSeat &seat, const Update &update)
{
    const Client &first = m_seat.connection->client();
    std::optional<Update> moved;
    if (const auto *predicted = std::get_if<Predicted>(&update)) {
        // Each seat has set its clock by its own Welcome, and the Show runs on the first seat's.
        const RealTime time = m_seat.connection->realNow();
        const Millis offset = first.clock().at(time) - seat.connection->client().clock().at(time);
        moved = Predicted{predicted->event, predicted->at + offset};
    }
    const std::vector<Update> updates = m_predictions.fromCouchSeat(
        seat.id(), seat.position, moved ? *moved : update, first.room());
    present(updates);
    for (const Update &each : updates)
        emit updated(each);
}

void Session::present(const std::vector<Update> &updates)
{
    for (const Update &update : updates)
        m_show.take(update, now());
    chooseActiveSeat();
}

std::vector<PlayerId> Session::localSeats() const
{
    std::vector<PlayerId> players{m_seat.connection->client().me()};
    players.reserve(maxPlayers);
    for (const CouchSeat &seat : m_couch.seats())
        players.push_back(seat.id());
    std::erase(players, nobody);
    return players;
}

void Session::setActiveSeat(PlayerId player)
{
    if (!isAmong(localSeats(), player))
        return;
    m_chosen = player;
    m_chosenWasShopping = false;
    chooseActiveSeat();
}

PlayerId Session::seatForTheWindow()
{
    const PlayerId first = m_seat.connection->client().me();
    const RunState *run = m_show.state().liveRun();
    const std::vector<PlayerId> seats = localSeats();
    const auto firstOf = [&seats](const std::vector<PlayerId> &players, PlayerId otherwise) {
        const auto found = std::ranges::find_first_of(seats, players);
        return found == seats.end() ? otherwise : *found;
    };
    const std::optional<Phase> phase = run ? std::optional(run->phase) : std::nullopt;
    if (std::exchange(m_shownPhase, phase) != phase || !isAmong(seats, m_chosen))
        m_chosen = nobody;
    if (!run)
        return first;

    // The log is ahead of the picture, and a turn that has begun there needs the devices.
    for (const PlayerId player : seats) {
        if (connectionOf(player).client().turn())
            return player;
    }
    if (isAmong(seats, run->batter()))
        return run->batter();
    if (run->phase == Phase::Intro)
        return firstOf(run->reading, first);
    if (run->phase == Phase::Shop) {
        if (m_chosen == nobody || (m_chosenWasShopping && !isAmong(run->shop.shopping, m_chosen)))
            m_chosen = firstOf(run->shop.shopping, m_chosen);
        m_chosenWasShopping = isAmong(run->shop.shopping, m_chosen);
    }
    return m_chosen == nobody ? first : m_chosen;
}

void Session::chooseActiveSeat()
{
    const Client &first = m_seat.connection->client();
    const PlayerId player = m_couch.seats().empty() ? first.me() : seatForTheWindow();
    if (m_controls)
        m_controls->setConnection(connectionOf(player));
    if (player == m_show.me())
        return;
    m_show.take(Joined{player, m_seat.standing, first.clock().scale}, now());
    emit activeSeatChanged();
}

ClientDriver &Session::connectionOf(PlayerId player) const
{
    const CouchSeat *seat = m_couch.seatOf(player);
    return seat ? *seat->connection : *m_seat.connection;
}

GloveControls &Session::gloveOf(PlayerId player)
{
    const CouchSeat *seat = m_couch.seatOf(player);
    return seat ? *seat->glove : m_seat.glove;
}

InputSource Session::sourceOf(PlayerId player) const
{
    const CouchSeat *seat = m_couch.seatOf(player);
    return seat ? seat->source() : sharedDevices;
}

PlayerId Session::fielderOf(InputSource source) const
{
    if (m_chosen != nobody && sourceOf(m_chosen) == source)
        return m_chosen;
    for (const PlayerId player : localSeats()) {
        if (sourceOf(player) == source)
            return player;
    }
    return nobody;
}

void Session::forEachClient(const std::function<void(Client &)> &action)
{
    m_seat.connection->act(action);
    for (const CouchSeat &seat : m_couch.seats()) {
        if (seat.connection)
            seat.connection->act(action);
    }
}

void Session::send(const Message &message)
{
    const Client &first = m_seat.connection->client();
    const bool isTheHosts =
        first.me() == first.room().roster.host
        && (messageAs<Command, PlayBall>(message) || messageAs<Command, OrderChange>(message));
    if (isTheHosts || std::holds_alternative<LobbyRequest>(message))
        m_seat.connection->send(message);
    else
        active().send(message);
}

void Session::comeBack()
{
    forEachClient(&Client::comeBack);
}

void Session::bringBack(InputSource source)
{
    for (const CouchSeat &seat : m_couch.seats()) {
        const Seat *own =
            seat.connection ? seat.connection->client().room().seat(seat.id()) : nullptr;
        if (own && own->presence == PresenceState::Away && seat.source() == source)
            seat.connection->act(&Client::comeBack);
    }
}

void Session::placeGlove(int section)
{
    if (m_controls)
        gloveOf(client().turn() ? fielderOf(sharedDevices) : m_show.me()).place(section);
}

void Session::tryToCatch()
{
    tryToCatch(std::nullopt, m_services.input.now());
}

void Session::tryToCatch(std::optional<InputSource> source, InputTime at)
{
    for (const PlayerId player : localSeats()) {
        if (m_controls && (!source || sourceOf(player) == *source)
            && gloveOf(player).tryToCatch(m_show, seenAt(at)))
            return;
    }
}

Instant Session::seenAt(InputTime time) const
{
    return m_seat.connection->client().clock().at(realTimeOf(time))
           - m_services.store.settings().lag;
}

void Session::advanceGloves()
{
    // A bot answers for its own seat.
    if (!m_controls)
        return;
    const InputTime time = m_services.input.now();
    for (const PlayerId player : localSeats())
        gloveOf(player).advance(m_show, seenAt(time), time);
}

void Session::field(InputSource source, InputAction action, bool down, InputTime at)
{
    const PlayerId player = fielderOf(source);
    if (player == nobody)
        return;
    GloveControls &glove = gloveOf(player);
    if (action == InputAction::Left || action == InputAction::Right) {
        const int direction = action == InputAction::Left ? -1 : 1;
        down ? glove.hold(direction, at) : glove.letGo(direction);
    }
    if (!down)
        return;

    ClientDriver &connection = connectionOf(player);
    // The screens have already been told of the lead's cheers and tricks.
    const bool isLead = source == sourceOf(m_show.me());
    if (action == InputAction::Charge || action == InputAction::Slap) {
        tryToCatch(source, at);
    } else if (action >= InputAction::CallLeft && action <= InputAction::CallRight) {
        constexpr int perThird = sectionCount / 3;
        glove.place(perThird * (int(action) - int(InputAction::CallLeft)) + perThird / 2);
    } else if (action == InputAction::SwapPocket && source == sharedDevices) {
        passSharedDevices();
    } else if (action == InputAction::Cheer && !isLead) {
        connection.send(Notice(Cheer()));
    } else if (action >= InputAction::Trick1 && action <= InputAction::Trick4 && !isLead) {
        connection.act([&](Client &client) {
            client.useTrick(int(action) - int(InputAction::Trick1), connection.now());
        });
    }
}

void Session::passSharedDevices()
{
    std::vector<PlayerId> seats = localSeats();
    std::erase_if(seats, [this](PlayerId player) { return sourceOf(player) != sharedDevices; });
    if (seats.size() < 2)
        return;
    const PlayerId holder = fielderOf(sharedDevices);
    gloveOf(holder).letGo();
    const std::ptrdiff_t place = std::ranges::find(seats, holder) - seats.begin();
    setActiveSeat(seats[std::size_t((place + 1) % std::ssize(seats))]);
}

} // namespace hrd::app
