#include "app/player/LocalPlayer.h"

#include "game/run/Rewards.h"
#include "net/text/PlayerText.h"

#include <utility>

namespace hrd::app {

LocalPlayer::LocalPlayer(const Content &content, PlayerStore &store, const QString &givenName)
    : m_content(content)
    , m_store(store)
    , m_givenName(givenName.toStdString())
{
    connect(&store, &PlayerStore::changed, this, &LocalPlayer::changed);
}

Entrant LocalPlayer::entrant() const
{
    const Settings &settings = m_store.settings();
    return entrantOf(m_content, m_store.profile(),
                     cleanName(m_givenName.empty() ? settings.name : m_givenName),
                     settings.assist || m_forcesAssist);
}

void LocalPlayer::rename(const QString &typed)
{
    m_givenName.clear();
    m_store.editSettings(
        [&](Settings &settings) { settings.name = cleanName(typed.toStdString()); });
}

void LocalPlayer::forceAssist(bool forced)
{
    if (std::exchange(m_forcesAssist, forced) != forced)
        emit changed();
}

} // namespace hrd::app
