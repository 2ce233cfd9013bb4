#include "app/session/BatControls.h"

#include "net/link/SteadyTime.h"

namespace hrd::app {

namespace {

double directionOf(InputAction action)
{
    return action == InputAction::Left ? -1 : action == InputAction::Right ? 1 : 0;
}

} // namespace

BatControls::BatControls(PlayerInput &input, ClientDriver &connection, PointerMap pointerMap)
    : m_connection(&connection)
    , m_pointerMap(std::move(pointerMap))
{
    const auto place = [this](double position, InputTime time) {
        actAt(time, [&](Client &client, Instant at) { client.batInput().place(position, at); });
    };
    connect(&input, &PlayerInput::pressed, this, &BatControls::press);
    connect(&input, &PlayerInput::released, this, &BatControls::release);
    connect(&input, &PlayerInput::cancelled, this, &BatControls::cancel);
    connect(&input, &PlayerInput::stickMoved, this, place);
    connect(&input, &PlayerInput::pointerMoved, this,
            [this, place](double x, InputTime time) { place(m_pointerMap(x), time); });
    connect(&input, &PlayerInput::wheelTurned, this, [this](int notches) {
        m_connection->act([&](Client &client) { client.batInput().stepAim(notches); });
    });
}

void BatControls::setConnection(ClientDriver &connection)
{
    if (m_connection == &connection)
        return;
    cancel();
    m_connection = &connection;
}

void BatControls::press(InputAction action, InputTime time)
{
    actAt(time, [&](Client &client, Instant at) {
        BatInput &batInput = client.batInput();
        if (const double direction = directionOf(action); direction != 0) {
            m_steering.push_back(direction);
            batInput.steer(direction, at);
        } else if (action == InputAction::AimUp || action == InputAction::AimDown) {
            batInput.stepAim(action == InputAction::AimUp ? 1 : -1);
        } else if (action == InputAction::Slap) {
            swing(client, true, at);
        } else if (action == InputAction::Charge && m_chargeToggle && batInput.isCharging()) {
            swing(client, false, at);
        } else if (action == InputAction::Charge) {
            batInput.startCharge(at);
        }
    });
}

void BatControls::release(InputAction action, InputTime time)
{
    actAt(time, [&](Client &client, Instant at) {
        if (std::erase(m_steering, directionOf(action)) > 0)
            client.batInput().steer(m_steering.empty() ? 0 : m_steering.back(), at);
        else if (action == InputAction::Charge && !m_chargeToggle && client.batInput().isCharging())
            swing(client, false, at);
    });
}

void BatControls::swing(Client &client, bool slap, Instant at)
{
    slap ? client.slap(at) : client.releaseCharge(at);
    if (client.turn() && client.turn()->pitch())
        emit swungTooSoon();
}

void BatControls::cancel()
{
    m_steering.clear();
    m_connection->act([this](Client &client) {
        client.batInput().steer(0, m_connection->now());
        client.batInput().dropCharge();
    });
}

void BatControls::actAt(InputTime time, const std::function<void(Client &, Instant)> &action)
{
    m_connection->act([&](Client &client) { action(client, client.clock().at(realTimeOf(time))); });
}

} // namespace hrd::app
