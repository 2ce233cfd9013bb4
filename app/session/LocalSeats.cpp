#include "app/session/LocalSeats.h"

namespace hrd::app {

namespace {

bool isAmong(const std::vector<PlayerId> &players, PlayerId player)
{
    return std::ranges::count(players, player) > 0;
}

} // namespace

LocalSeats::LocalSeats(ClientDriver &first, const Couch &couch, const Show &show)
    : m_first(first)
    , m_couch(couch)
    , m_show(show)
{
}

std::vector<PlayerId> LocalSeats::all() const
{
    std::vector<PlayerId> players{m_first.client().me()};
    players.reserve(maxPlayers);
    for (const CouchSeat &seat : m_couch.seats())
        players.push_back(seat.id());
    std::erase(players, nobody);
    return players;
}

void LocalSeats::choose(PlayerId player)
{
    if (!isAmong(all(), player))
        return;
    m_chosen = player;
    m_chosenWasShopping = false;
    emit chosen();
}

PlayerId LocalSeats::seatForTheWindow()
{
    const PlayerId first = m_first.client().me();
    if (m_couch.seats().empty())
        return first;
    const RunState *run = m_show.state().liveRun();
    const std::vector<PlayerId> seats = all();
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

ClientDriver &LocalSeats::connectionOf(PlayerId player) const
{
    const CouchSeat *seat = m_couch.seatOf(player);
    return seat ? *seat->connection : m_first;
}

GloveControls &LocalSeats::gloveOf(PlayerId player)
{
    const CouchSeat *seat = m_couch.seatOf(player);
    return seat ? *seat->glove : m_firstGlove;
}

InputSource LocalSeats::sourceOf(PlayerId player) const
{
    const CouchSeat *seat = m_couch.seatOf(player);
    return seat ? seat->source() : sharedDevices;
}

PlayerId LocalSeats::fielderOf(InputSource source) const
{
    if (m_chosen != nobody && sourceOf(m_chosen) == source)
        return m_chosen;
    for (const PlayerId player : all()) {
        if (sourceOf(player) == source)
            return player;
    }
    return nobody;
}

void LocalSeats::forEachClient(const std::function<void(Client &)> &action)
{
    m_first.act(action);
    for (const CouchSeat &seat : m_couch.seats()) {
        if (seat.connection)
            seat.connection->act(action);
    }
}

void LocalSeats::bringBack(InputSource source)
{
    for (const CouchSeat &seat : m_couch.seats()) {
        const Seat *own =
            seat.connection ? seat.connection->client().room().seat(seat.id()) : nullptr;
        if (own && own->presence == PresenceState::Away && seat.source() == source)
            seat.connection->act(&Client::comeBack);
    }
}

} // namespace hrd::app
