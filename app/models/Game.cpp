#include "app/models/Game.h"

namespace hrd {

Game::Game(GameOptions options, PlayerInput &input, VisitOpener opener)
    : m_options(std::move(options))
    , m_input(input)
    , m_locker(m_options.folder)
    , m_player(content(), m_locker, m_options.name)
    , m_room({content(), m_locker, m_player, input, m_soundtrack, m_options.cutscenes,
              m_options.autoplay.has_value()})
    , m_usher(*this, std::move(opener))
    , m_backdropPark(m_options.room.setup.parkId)
{
    m_age.start();
    connect(&m_locker, &Locker::changed, this, &Game::storedChanged);
    connect(&m_locker, &Locker::failed, this, &Game::tellOfFile);
    connect(&m_notices, &Notices::currentChanged, this, &Game::updateScreen);
    connect(&m_room, &RoomModel::screenChanged, this, &Game::updateScreen);
    connect(&m_room, &RoomModel::news, &m_notices, &Notices::toast);
    connect(&m_soundtrack, &Soundtrack::felt, this, [this](double strength, int milliseconds) {
        if (m_locker.settings().rumble)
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
    m_booth.advance();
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
    std::optional<Moment> inRoom = m_booth.moment();
    if (!inRoom)
        inRoom = m_room.moment();
    Moment moment = inRoom ? std::move(*inRoom) : backdrop();
    if (m_crowded && moment.act == Act::Backdrop)
        moment.lineup.clear();
    moment.ambientSeconds = toSeconds(Millis(m_age.elapsed()));
    moment.shake = m_locker.settings().shake;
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
    return savesView(content(), m_locker.soloRun(), m_locker.checkpoint(),
                     m_locker.settings().recentRooms);
}

void Game::setWindowActive(bool active)
{
    m_room.pause()->setSwitchedAway(!active && m_locker.settings().pauseOnSwitch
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
            [this, path] { m_locker.setAside(path); });
}

} // namespace hrd
