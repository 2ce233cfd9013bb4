#include "app/models/ClubhouseModel.h"

#include "app/models/Game.h"
#include "app/views/Words.h"

namespace hrd::app {

ClubhouseModel::ClubhouseModel(Game &game)
    : m_game(game)
{
    connect(&game.store(), &PlayerStore::changed, this, &ClubhouseModel::refresh);
    connect(&game, &Game::screenChanged, this, &ClubhouseModel::refresh);
}

void ClubhouseModel::tryOn(const QString &wareId)
{
    m_tried = wareId.toStdString();
    refresh();
}

void ClubhouseModel::take(const WareCard &ware)
{
    if (!ware.owned) {
        const QString question = tr("%1\n\nIt costs %2 of your %3 meta points.")
                                     .arg(ware.text, Words::number(ware.cost),
                                          Words::number(m_game.player()->metaPoints()));
        m_game.notices()->tell({ware.name, question, tr("UNLOCK")}, [this, ware] { buy(ware); });
        return;
    }
    // What has been taken off must leave the turntable too.
    if (ware.inUse)
        m_tried.clear();
    m_game.store().editProfile([&](Profile &profile) { use(profile, ware.wareId.toStdString()); });
}

void ClubhouseModel::buy(const WareCard &ware)
{
    const std::string id = ware.wareId.toStdString();
    m_game.store().editProfile([&](Profile &profile) {
        if (unlock(m_game.content(), profile, id))
            use(profile, id);
    });
    // Another window may have spent the points since this one looked.
    const bool bought = m_game.store().profile().hasUnlocked(id);
    emit m_game.soundtrack()->played(bought ? Sound::Buy : Sound::Refuse, 0);
    emit m_game.notices()->toast(
        (bought ? tr("%1 is unlocked") : tr("Not enough meta points for %1")).arg(ware.name));
}

void ClubhouseModel::use(Profile &profile, const std::string &id) const
{
    if (find(m_game.content().batters, id))
        profile.batterId = id;
    else
        toggleCosmetic(m_game.content(), profile, id);
}

void ClubhouseModel::refresh()
{
    const Content &content = m_game.content();
    Profile fitting = m_game.store().profile();
    publish(this, m_view, clubhouseView(content, fitting), &ClubhouseModel::viewChanged);
    if (m_game.screen() != "Clubhouse") {
        m_game.showcase(std::nullopt);
        return;
    }
    fitting.unlocks.push_back(m_tried);
    std::erase(fitting.cosmetics, m_tried);
    use(fitting, m_tried);
    const Entrant dressed = entrantOf(content, fitting, {}, false);
    const Item *item = find(content.items, m_tried);
    const bool triesBat = item && item->kind == ItemKind::Bat;
    m_game.showcase(Figure{
        dressed.batterId, triesBat ? m_tried : findOrFirst(content.batters, dressed.batterId).batId,
        dressed.cosmetics});
}

} // namespace hrd::app
