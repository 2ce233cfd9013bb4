#include "app/models/PlayerModel.h"

#include "app/views/Words.h"
#include "net/text/PlayerText.h"

namespace hrd::app {

PlayerModel::PlayerModel(const Content &content, PlayerStore &store, const QString &givenName)
    : m_content(content)
    , m_store(store)
    , m_givenName(givenName.toStdString())
{
    connect(&store, &PlayerStore::changed, this, &PlayerModel::changed);
}

Entrant PlayerModel::entrant() const
{
    const Settings &settings = m_store.settings();
    return entrantOf(m_content, m_store.profile(),
                     cleanName(m_givenName.empty() ? settings.name : m_givenName),
                     settings.assist || m_assistLent);
}

QString PlayerModel::name() const
{
    return text(entrant().name);
}

BatterCard PlayerModel::batter() const
{
    return batterCard(m_content, m_store.profile(),
                      findOrFirst(m_content.batters, entrant().batterId));
}

QVariantList PlayerModel::batters() const
{
    return viewsOf(m_content.batters, [this](const Batter &batter) {
        return batterCard(m_content, m_store.profile(), batter);
    });
}

QVariantList PlayerModel::parks() const
{
    return viewsOf(m_content.parks, [this](const Park &park) {
        return parkCard(m_content, m_store.profile(), park);
    });
}

void PlayerModel::rename(const QString &typed)
{
    m_givenName.clear();
    m_store.editSettings(
        [&](Settings &settings) { settings.name = cleanName(typed.toStdString()); });
}

void PlayerModel::chooseBatter(const QString &batterId)
{
    m_store.editProfile([&](Profile &profile) { profile.batterId = batterId.toStdString(); });
}

void PlayerModel::stepBatter(int step)
{
    QStringList owned;
    for (const Batter &each : m_content.batters) {
        if (m_store.profile().owns(each))
            owned << text(each.id);
    }
    if (!owned.isEmpty())
        chooseBatter(
            owned.at((owned.indexOf(batter().batterId) + step + 2 * owned.size()) % owned.size()));
}

} // namespace hrd::app
