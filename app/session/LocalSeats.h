#pragma once

#include "app/session/Couch.h"
#include "app/show/Show.h"

namespace hrd::app {

/// The seats that play at one window: the profile's, which is the first, and the couch's. It says
/// which of them should have the window, and finds each one's connection, glove and devices.
class LocalSeats : public QObject
{
    Q_OBJECT

public:
    /// All the references must outlive it.
    LocalSeats(ClientDriver &first, const Couch &couch, const Show &show);

    /// The first seat, and then the couch's. Empty for a spectator.
    [[nodiscard]] std::vector<PlayerId> all() const;
    /// The batter if they are local, or else the shopper whose turn it is, or else the one last
    /// chosen, or else the first.
    [[nodiscard]] PlayerId seatForTheWindow();
    /// Holds until the phase changes, or until that seat is done shopping.
    void choose(PlayerId player);

    [[nodiscard]] ClientDriver &first() const { return m_first; }
    /// These three give the first seat's, for anyone who is not on the couch.
    [[nodiscard]] ClientDriver &connectionOf(PlayerId player) const;
    [[nodiscard]] GloveControls &gloveOf(PlayerId player);
    [[nodiscard]] InputSource sourceOf(PlayerId player) const;
    /// The seat that a source plays for while it is not batting.
    [[nodiscard]] PlayerId fielderOf(InputSource source) const;

    void forEachClient(const std::function<void(Client &)> &action);
    /// Ends being AWAY, for the couch's seats that play with this source.
    void bringBack(InputSource source);

signals:
    /// seatForTheWindow() may have changed, by choose().
    void chosen();

private:
    ClientDriver &m_first;
    const Couch &m_couch;
    const Show &m_show;
    GloveControls m_firstGlove{m_first};
    PlayerId m_chosen = nobody;
    bool m_chosenWasShopping = false;
    std::optional<Phase> m_shownPhase;
};

} // namespace hrd::app
