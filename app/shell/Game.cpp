#include "app/shell/Game.h"

namespace hrd::app {

Game::Game(GameOptions options, PlayerInput &input, Network &network)
    : m_options(std::move(options))
    , m_input(input)
    , m_launcher({content(), network, m_store, m_localPlayer, input, m_strikeZone.pointerMap(),
                  m_options.cutscenes},
                 m_options.launch, m_store, m_navigator, m_notices)
{
    QObject::connect(&m_launcher, &RoomLauncher::sessionChanged, &m_room, &RoomModel::setSession);
    QObject::connect(&m_almanac, &AlmanacModel::replayWanted, &m_broadcast, &BroadcastModel::play);
    // Load last, so that every part is notified of the files' contents and of any errors.
    m_store.load();
}

void Game::advance()
{
    m_room.advance();
    m_launcher.advance();
    m_broadcast.advance();
    m_practice.advance();
    m_calibration.advance();
}

QVariantMap Game::qmlProperties()
{
    return {{"backdrop", QVariant::fromValue(&m_backdrop)},
            {"board", QVariant::fromValue(&m_dashboard)},
            {"broadcast", QVariant::fromValue(&m_broadcast)},
            {"calibration", QVariant::fromValue(&m_calibration)},
            {"clips", QVariant::fromValue(&m_clips)},
            {"clubhouse", QVariant::fromValue(&m_clubhouse)},
            {"crowd", QVariant::fromValue(&m_crowd)},
            {"gateway", QVariant::fromValue(&m_gateway)},
            {"input", QVariant::fromValue(&m_input)},
            {"openRooms", QVariant::fromValue(&m_openRooms)},
            {"launcher", QVariant::fromValue(&m_launcher)},
            {"navigator", QVariant::fromValue(&m_navigator)},
            {"notices", QVariant::fromValue(&m_notices)},
            {"player", QVariant::fromValue(&m_player)},
            {"practice", QVariant::fromValue(&m_practice)},
            {"replay", QVariant::fromValue(&m_replay)},
            {"replayList", QVariant::fromValue(&m_replayList)},
            {"room", QVariant::fromValue(&m_room)},
            {"settings", QVariant::fromValue(&m_settings)},
            {"solo", QVariant::fromValue(&m_solo)},
            {"soundtrack", QVariant::fromValue(&m_soundtrack)},
            {"stream", QVariant::fromValue(&m_stream)},
            {"strikeZone", QVariant::fromValue(&m_strikeZone)},
            {"twitch", QVariant::fromValue(&m_twitch)},
            {"watchPage", QVariant::fromValue(&m_watchPage)},
            {"windowActions", QVariant::fromValue(&m_windowActions)}};
}

} // namespace hrd::app
