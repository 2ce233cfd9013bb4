#include "app/session/FielderControls.h"

#include "net/link/SteadyTime.h"

namespace hrd::app {

FielderControls::FielderControls(LocalSeats &seats, const Show &show, const PlayerInput &input,
                                 const PlayerStore &store)
    : m_seats(seats)
    , m_show(show)
    , m_input(input)
    , m_store(store)
{
    connect(&input, &PlayerInput::fielded, this, &FielderControls::take);
    connect(&input, &PlayerInput::sourceUsed, this,
            [this](InputSource source) { m_seats.bringBack(source); });
    connect(&input, &PlayerInput::cancelled, this, [this] {
        for (const PlayerId player : m_seats.all())
            m_seats.gloveOf(player).letGo();
    });
    // Whoever shares the batter's devices catches with them too.
    connect(&input, &PlayerInput::pressed, this, [this](InputAction action, InputTime at) {
        if (action == InputAction::Charge || action == InputAction::Slap)
            tryToCatch(m_seats.sourceOf(m_show.me()), at);
    });
}

void FielderControls::advance()
{
    const InputTime time = m_input.now();
    for (const PlayerId player : m_seats.all())
        m_seats.gloveOf(player).advance(m_show, seenAt(time), time);
}

void FielderControls::placeGlove(int section)
{
    const bool isBatting = m_seats.connectionOf(m_show.me()).client().turn() != nullptr;
    m_seats.gloveOf(isBatting ? m_seats.fielderOf(sharedDevices) : m_show.me()).place(section);
}

void FielderControls::tryToCatch(InputSource source, InputTime at)
{
    for (const PlayerId player : m_seats.all()) {
        if (m_seats.sourceOf(player) == source
            && m_seats.gloveOf(player).tryToCatch(m_show, seenAt(at)))
            return;
    }
}

Instant FielderControls::seenAt(InputTime time) const
{
    return m_seats.first().client().clock().at(realTimeOf(time)) - m_store.settings().lag;
}

void FielderControls::take(InputSource source, InputAction action, bool down, InputTime at)
{
    const PlayerId player = m_seats.fielderOf(source);
    if (player == nobody)
        return;
    GloveControls &glove = m_seats.gloveOf(player);
    if (action == InputAction::Left || action == InputAction::Right) {
        const int direction = action == InputAction::Left ? -1 : 1;
        down ? glove.hold(direction, at) : glove.letGo(direction);
    }
    if (!down)
        return;

    ClientDriver &connection = m_seats.connectionOf(player);
    // The screens have already been told of the lead's cheers and tricks.
    const bool isLead = source == m_seats.sourceOf(m_show.me());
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

void FielderControls::passSharedDevices()
{
    std::vector<PlayerId> seats = m_seats.all();
    std::erase_if(seats,
                  [this](PlayerId player) { return m_seats.sourceOf(player) != sharedDevices; });
    if (seats.size() < 2)
        return;
    const PlayerId holder = m_seats.fielderOf(sharedDevices);
    m_seats.gloveOf(holder).letGo();
    const std::ptrdiff_t place = std::ranges::find(seats, holder) - seats.begin();
    m_seats.choose(seats[std::size_t((place + 1) % std::ssize(seats))]);
}

} // namespace hrd::app
