#include "app/models/ClubhouseModel.h"

#include "app/views/Words.h"

namespace hrd::app {

ClubhouseModel::ClubhouseModel(const Content &content, PlayerStore &store,
                               const Navigator &navigator, Notices &notices, Soundtrack &soundtrack,
                               BackdropModel &backdrop, AlmanacModel &almanac)
    : m_content(content)
    , m_store(store)
    , m_navigator(navigator)
    , m_notices(notices)
    , m_soundtrack(soundtrack)
    , m_backdrop(backdrop)
    , m_almanac(almanac)
{
    connect(&store, &PlayerStore::changed, this, &ClubhouseModel::refresh);
    connect(&navigator, &Navigator::screenChanged, this, &ClubhouseModel::refresh);
}

void ClubhouseModel::tryOn(const QString &wareId)
{
    m_tried = wareId.toStdString();
    refresh();
}

void ClubhouseModel::take(const UnlockCard &ware)
{
    if (!ware.owned) {
        const QString question = tr("%1\n\nIt costs %2 of your %3 meta points.")
                                     .arg(ware.text, Words::number(ware.cost),
                                          Words::number(m_store.profile().metaPoints));
        m_notices.show({ware.name, question, tr("UNLOCK")}, [this, ware] { buy(ware); });
        return;
    }
    // What has been taken off must leave the turntable too.
    if (ware.inUse)
        m_tried.clear();
    m_store.editProfile([&](Profile &profile) { use(profile, ware.wareId.toStdString()); });
}

void ClubhouseModel::buy(const UnlockCard &ware)
{
    const std::string id = ware.wareId.toStdString();
    m_store.editProfile([&](Profile &profile) {
        if (unlock(m_content, profile, id))
            use(profile, id);
    });
    // Another window may have spent the points since this one looked.
    const bool bought = m_store.profile().hasUnlocked(id);
    m_soundtrack.play(bought ? Sound::Buy : Sound::Refuse);
    m_notices.toast(
        (bought ? tr("%1 is unlocked") : tr("Not enough meta points for %1")).arg(ware.name));
}

void ClubhouseModel::use(Profile &profile, const std::string &id) const
{
    if (find(m_content.batters, id))
        profile.batterId = id;
    else
        toggleCosmetic(m_content, profile, id);
}

void ClubhouseModel::refresh()
{
    Profile fitting = m_store.profile();
    publish(this, m_view, clubhouseView(m_content, fitting), &ClubhouseModel::viewChanged);
    if (m_navigator.screen() != Screen::Clubhouse) {
        m_backdrop.setTurntableFigure(std::nullopt);
        return;
    }
    fitting.unlocks.push_back(m_tried);
    std::erase(fitting.cosmetics, m_tried);
    use(fitting, m_tried);
    const Entrant dressed = entrantOf(m_content, fitting, {}, false);
    const Item *item = find(m_content.items, m_tried);
    const bool triesBat = item && item->kind == ItemKind::Bat;
    m_backdrop.setTurntableFigure(
        Figure{dressed.batterId,
               triesBat ? m_tried : findOrFirst(m_content.batters, dressed.batterId).batId,
               dressed.cosmetics});
}

} // namespace hrd::app
