#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <utility>

namespace hrd::app {

/// Collects the reasons why this player is not ready for a pitch. A pause begins after the pitch in
/// flight, so the menu waits for it too, and no strike is lost to Esc.
class PauseModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("RoomModel holds it")
    Q_PROPERTY(bool menuWanted MEMBER m_menuWanted NOTIFY changed)
    Q_PROPERTY(bool menuShown READ isMenuShown NOTIFY changed)
    /// The sheet of everyone's cards, which waits and pauses as the menu does.
    Q_PROPERTY(bool cardsWanted MEMBER m_cardsWanted NOTIFY changed)
    Q_PROPERTY(bool cardsShown READ areCardsShown NOTIFY changed)
    /// Another window has the focus. That pause ends by itself.
    Q_PROPERTY(bool switchedAway MEMBER m_switchedAway NOTIFY changed)

public:
    void setMenuWanted(bool wanted) { set(m_menuWanted, wanted); }
    void setCardsWanted(bool wanted) { set(m_cardsWanted, wanted); }
    void setSwitchedAway(bool away) { set(m_switchedAway, away); }
    /// A dialog or another screen lies over the game.
    void setCovered(bool covered) { set(m_covered, covered); }
    /// The lesson is explaining something.
    void setCoached(bool coached) { set(m_coached, coached); }
    void setFacingPitch(bool facing) { set(m_facingPitch, facing); }

    [[nodiscard]] bool isMenuShown() const { return m_menuWanted && !m_facingPitch; }
    [[nodiscard]] bool areCardsShown() const { return m_cardsWanted && !m_facingPitch; }
    [[nodiscard]] bool holdsPitches() const
    {
        return m_menuWanted || m_cardsWanted || m_switchedAway || m_covered || m_coached;
    }
    [[nodiscard]] bool takesKeys() const { return isMenuShown() || areCardsShown() || m_covered; }

signals:
    void changed();

private:
    void set(bool &flag, bool value)
    {
        if (std::exchange(flag, value) != value)
            emit changed();
    }

    bool m_menuWanted = false;
    bool m_cardsWanted = false;
    bool m_switchedAway = false;
    bool m_covered = false;
    bool m_coached = false;
    bool m_facingPitch = false;
};

} // namespace hrd::app
