#include "app/models/Game.h"

namespace hrd::app {

Game::Game(GameOptions options, PlayerInput &input, VisitOpener opener)
    : m_options(std::move(options))
    , m_input(input)
    , m_store(m_options.folder)
    , m_player(content(), m_store, m_options.name)
    , m_room({content(), m_store, m_player, input, m_soundtrack, m_options.cutscenes,
              m_options.autoplay.has_value()})
    , m_launcher(*this, std::move(opener))
    , m_backdropPark(m_options.room.setup.parkId)
{
    m_age.start();
    connect(&m_store, &PlayerStore::changed, this, &Game::storedChanged);
    connect(&m_store, &PlayerStore::failed, this, &Game::tellOfFile);
    connect(&m_notices, &Notices::currentChanged, this, &Game::updateScreen);
    connect(&m_room, &RoomModel::screenChanged, this, &Game::updateScreen);
    connect(&m_room, &RoomModel::news, &m_notices, &Notices::toast);
    connect(&m_soundtrack, &Soundtrack::felt, this, [this](double strength, int milliseconds) {
        if (m_store.settings().rumble)
            m_input.rumble(strength, milliseconds);
    });
    connect(&input, &PlayerInput::padConnected, this,
            [this](const QString &name) { emit m_notices.toast(tr("%1 is connected").arg(name)); });
    connect(&input, &PlayerInput::padDisconnected, this, [this](const QString &name) {
        emit m_notices.toast(tr("%1 was disconnected").arg(name));
        if (m_input.isEnabled())
            m_room.pause()->setMenuWanted(true);
    });
}

void Game::advance()
{
    m_room.advance();
    m_broadcast.advance();
    m_practice.advance();
    m_calibration.advance();
}

Moment Game::moment() const
{
    const auto backdrop = [this] {
        const Entrant me = m_player.entrant();
        const Figure figure{me.batterId, findOrFirst(content().batters, me.batterId).batId,
                            me.cosmetics};
        return Moment{.act = m_showcase ? Act::Turntable : Act::Backdrop,
                      .actSeconds = m_showcase ? toSeconds(Millis(m_sinceShowcase.elapsed())) : 0,
                      .parkId = m_backdropPark,
                      .lineup = {m_showcase.value_or(figure)}};
    };
    std::optional<Moment> inRoom = m_broadcast.moment();
    if (!inRoom)
        inRoom = m_room.moment();
    Moment moment = inRoom ? std::move(*inRoom) : backdrop();
    if (m_hidesFigure && moment.act == Act::Backdrop)
        moment.lineup.clear();
    moment.ambientSeconds = toSeconds(Millis(m_age.elapsed()));
    moment.shake = m_store.settings().shake;
    return moment;
}

void Game::showcase(const std::optional<Figure> &figure)
{
    // The turntable starts again from the face.
    if (std::exchange(m_showcase, figure) != figure)
        m_sinceShowcase.start();
}

void Game::setPlate(const QRectF &zone, BatControls::PointerMap pointerMap)
{
    m_pointerMap = std::move(pointerMap);
    publish(this, m_plateZone, zone, &Game::plateZoneChanged);
}

BatControls::PointerMap Game::pointerMap() const
{
    return [this](double x) { return m_pointerMap(x); };
}

SavesView Game::saves() const
{
    return savesView(content(), m_store.soloRun(), m_store.checkpoint(),
                     m_store.settings().recentRooms);
}

void Game::setWindowActive(bool active)
{
    m_room.pause()->setSwitchedAway(!active && m_store.settings().pauseOnSwitch
                                    && !m_options.autoplay);
}

void Game::open(const QString &screen)
{
    m_pages << screen;
    updateScreen();
}

void Game::back()
{
    if (!m_pages.isEmpty())
        m_pages.removeLast();
    updateScreen();
}

void Game::closePages()
{
    m_pages.clear();
    updateScreen();
}

void Game::updateScreen()
{
    m_room.pause()->setCovered(!m_pages.isEmpty() || !m_notices.current().title.isEmpty());
    const QString under = m_room.screen().isEmpty() ? QString("Title") : m_room.screen();
    publish(this, m_screen, m_pages.isEmpty() ? under : m_pages.last(), &Game::screenChanged);
}

void Game::tellOfFile(const QString &sentence, const QString &path)
{
    if (path.isEmpty())
        m_notices.tell({tr("NOT SAVED"), sentence});
    else
        m_notices.tell(
            {tr("A FILE CANNOT BE READ"),
             tr("%1\n\nSET ASIDE renames it, so that a new one can be saved.").arg(sentence),
             tr("SET ASIDE"), true},
            [this, path] { m_store.setAside(path); });
}

} // namespace hrd::app
