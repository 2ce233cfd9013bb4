#pragma once

#include "app/models/BroadcastModel.h"
#include "app/models/CalibrationModel.h"
#include "app/models/ClipModel.h"
#include "app/models/ClubhouseModel.h"
#include "app/models/CrowdModel.h"
#include "app/models/GatewayModel.h"
#include "app/models/OpenRoomsModel.h"
#include "app/models/PlayerModel.h"
#include "app/models/PracticeModel.h"
#include "app/models/ReplayListModel.h"
#include "app/models/StreamModel.h"
#include "app/models/StrikeZoneModel.h"
#include "app/models/TwitchModel.h"
#include "app/models/WatchPageModel.h"
#include "app/models/WindowActions.h"
#include "app/shell/FileNotices.h"
#include "app/shell/MomentSource.h"
#include "app/shell/PadFeedback.h"

#include <QVariantMap>

namespace hrd::app {

/// What the command line says about the game as a whole.
struct GameOptions
{
    std::shared_ptr<const Content> content;
    DataFolder folder;
    /// Replaces the saved name.
    QString name;
    LaunchOptions launch;
    bool cutscenes = true;
    /// Replaces the overlay's settings.
    std::optional<Endpoint> overlay;
    ClipOptions clips;
};

/// The root: it makes every model and service, and gives each what it uses. Only the window and
/// tests know it.
class Game
{
public:
    /// `input` and `network` must outlive it.
    Game(GameOptions options, PlayerInput &input, Network &network);

    /// Call it once a frame. It advances each part, in dependency order.
    void advance();
    /// The required properties of Main.qml.
    [[nodiscard]] QVariantMap qmlProperties();

    [[nodiscard]] const GameOptions &options() const { return m_options; }
    [[nodiscard]] const Content &content() const { return *m_options.content; }
    [[nodiscard]] Moment moment() const { return m_momentSource.moment(); }

    [[nodiscard]] PlayerStore &store() { return m_store; }
    [[nodiscard]] LocalPlayer *localPlayer() { return &m_localPlayer; }
    [[nodiscard]] PlayerInput *input() { return &m_input; }
    [[nodiscard]] Navigator *navigator() { return &m_navigator; }
    [[nodiscard]] Notices *notices() { return &m_notices; }
    [[nodiscard]] Soundtrack *soundtrack() { return &m_soundtrack; }
    [[nodiscard]] RoomLauncher *launcher() { return &m_launcher; }
    [[nodiscard]] SoloLauncher *solo() { return &m_solo; }
    [[nodiscard]] WindowActions *windowActions() { return &m_windowActions; }
    [[nodiscard]] StrikeZoneModel *strikeZone() { return &m_strikeZone; }
    [[nodiscard]] BackdropModel *backdrop() { return &m_backdrop; }
    [[nodiscard]] PlayerModel *player() { return &m_player; }
    [[nodiscard]] RoomModel *room() { return &m_room; }
    [[nodiscard]] SettingsModel *settings() { return &m_settings; }
    [[nodiscard]] CalibrationModel *calibration() { return &m_calibration; }
    [[nodiscard]] PracticeModel *practice() { return &m_practice; }
    [[nodiscard]] OpenRoomsModel *openRooms() { return &m_openRooms; }
    [[nodiscard]] DashboardModel *dashboard() { return &m_dashboard; }
    [[nodiscard]] ReplayModel *replay() { return &m_replay; }
    [[nodiscard]] StreamModel *stream() { return &m_stream; }
    [[nodiscard]] WatchPageModel *watchPage() { return &m_watchPage; }
    [[nodiscard]] TwitchModel *twitch() { return &m_twitch; }
    [[nodiscard]] BroadcastModel *broadcast() { return &m_broadcast; }

private:
    GameOptions m_options;
    PlayerInput &m_input;
    PlayerStore m_store{content(), m_options.folder};
    LocalPlayer m_localPlayer{content(), m_store, m_options.name};
    Navigator m_navigator;
    Notices m_notices{m_store};
    FileNotices m_fileNotices{m_store, m_notices};
    Soundtrack m_soundtrack;
    StrikeZoneModel m_strikeZone;
    RoomLauncher m_launcher;
    SoloLauncher m_solo{m_launcher, m_store, m_notices};
    WatchPageHost m_watchPageHost{m_launcher, m_notices};

    WindowActions m_windowActions;
    BackdropModel m_backdrop{content(), m_localPlayer, m_options.launch.room.setup.parkId};
    PlayerModel m_player{content(), m_store, m_localPlayer, m_options.launch.room.setup};
    RoomModel m_room{content(), m_store, m_input, m_soundtrack, m_navigator, m_notices};
    SettingsModel m_settings{m_store};
    CalibrationModel m_calibration{m_input, m_settings};
    AlmanacModel m_almanac{content(), m_store, m_navigator, m_solo};
    ClubhouseModel m_clubhouse{content(),    m_store,    m_navigator, m_notices,
                               m_soundtrack, m_backdrop, m_almanac};
    PracticeModel m_practice{content(),    m_store,     m_localPlayer, m_input,
                             m_soundtrack, m_navigator, m_launcher,    *m_room.pause()};
    OpenRoomsModel m_openRooms{content(), m_launcher.gateway(), m_store};
    GatewayModel m_gateway{m_launcher};
    WatchPageModel m_watchPage{m_watchPageHost, m_launcher, m_store};
    TwitchModel m_twitch{m_launcher, m_store};
    CrowdModel m_crowd{m_room, m_store};
    DashboardModel m_dashboard;
    ReplayModel m_replay;
    ClipModel m_clips{m_options.clips, m_store, m_navigator, m_notices, m_room, m_replay};
    ReplayListModel m_replayList{m_options.folder.path(), m_notices};
    StreamModel m_stream{m_store, m_notices, m_options.overlay};
    BroadcastModel m_broadcast{content(), m_input,     m_soundtrack, m_navigator,       m_notices,
                               m_room,    m_dashboard, m_replay,     m_stream.overlay()};

    MomentSource m_momentSource{m_store, m_broadcast, m_room, m_backdrop};
    PadFeedback m_padFeedback{m_store, m_input, m_soundtrack, m_notices, *m_room.pause()};
};

} // namespace hrd::app
