#pragma once

#include "app/connection/ClientDriver.h"
#include "app/input/PlayerInput.h"

namespace hrd::app {

/// Turns the keys, the mouse and the pad into a client's BatInput, each at its own timestamp.
class BatControls : public QObject
{
    Q_OBJECT

public:
    /// Gives the batter's position for a pointer, which runs from −1 to 1 across the window.
    using PointerMap = std::function<double(double)>;

    BatControls(PlayerInput &input, ClientDriver &connection, PointerMap pointerMap);

    /// Lets go of what is held, and bats for that seat from now on.
    void setConnection(ClientDriver &connection);
    /// One press starts a charge and the next swings, in place of holding.
    void setChargeToggle(bool toggle) { m_chargeToggle = toggle; }

signals:
    /// A swing came during the wind-up, so it did not count.
    void swungTooSoon();

private:
    void press(InputAction action, InputTime time);
    void release(InputAction action, InputTime time);
    void swing(Client &client, bool slap, Instant at);
    void cancel();
    void actAt(InputTime time, const std::function<void(Client &, Instant)> &action);

    ClientDriver *m_connection;
    PointerMap m_pointerMap;
    bool m_chargeToggle = false;
    /// The directions that are held, the latest last.
    std::vector<double> m_steering;
};

} // namespace hrd::app
