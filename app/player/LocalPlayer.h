#pragma once

#include "app/player/PlayerStore.h"
#include "game/content/Content.h"

namespace hrd::app {

/// The person at this window, as a room should see them: their name, batter and unlocks.
class LocalPlayer : public QObject
{
    Q_OBJECT

public:
    /// `givenName` is from the command line. It replaces the saved name until rename().
    LocalPlayer(const Content &content, PlayerStore &store, const QString &givenName);

    [[nodiscard]] Entrant entrant() const;
    void rename(const QString &typed);
    /// Turns ASSIST on for the lesson, whatever the setting says.
    void forceAssist(bool forced);

signals:
    /// Also after any change in the store.
    void changed();

private:
    const Content &m_content;
    PlayerStore &m_store;
    std::string m_givenName;
    bool m_forcesAssist = false;
};

} // namespace hrd::app
