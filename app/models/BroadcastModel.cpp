#include "app/models/BroadcastModel.h"

#include "app/models/Game.h"
#include "net/link/SteadyTime.h"

namespace hrd::app {

BroadcastModel::BroadcastModel(Game &game, const std::optional<Endpoint> &overlay)
    : m_game(game)
    , m_replayList(game.store().folder().path())
    , m_stream(game.store(), overlay)
{
    RoomModel *room = game.room();
    connect(room, &RoomModel::advanced, this, [this, room](const std::vector<Cue> &cues) {
        m_history.take(cues, *room->show());
        present({m_game.content(), *room->show(), m_history, room->visit()->now()}, cues);
    });
    connect(room, &RoomModel::screenChanged, this, [this, room] {
        if (!room->visit())
            signOff();
    });
    connect(&game, &Game::screenChanged, this, [this] {
        if (m_game.screen() != "Dashboard" && m_replay.isOpen()) {
            m_replay.close();
            m_game.soundtrack()->rest();
            signOff();
        }
    });
    connect(game.input(), &PlayerInput::pressed, this, [this](InputAction action) {
        if (action == InputAction::Camera && m_game.screen() == "Dashboard")
            m_dashboard.nextCamera();
    });
    connect(room->lobby(), &LobbyModel::watchInviteCopied, this, [this] {
        emit m_game.notices()->toast(tr("A watch invite holds the server’s address. Share it only "
                                        "with people who may know that."));
    });
    connect(&m_stream, &StreamModel::viewChanged, this, &BroadcastModel::keepSecrets);
    connect(&m_stream, &StreamModel::failed, this, [this](const QString &sentence) {
        m_game.notices()->tell({tr("STREAMING"), sentence});
    });
    connect(&m_replayList, &ReplayListModel::failed, this, [this](const QString &sentence) {
        m_game.notices()->tell({tr("NOT SAVED"), sentence});
    });
}

void BroadcastModel::play(const QString &path)
{
    try {
        m_replay.load(path, m_game.content().tuning);
    } catch (const FileError &error) {
        m_game.notices()->tell({tr("CANNOT PLAY"), error.what()});
        return;
    }
    m_lastFrame = m_game.input()->now();
    advance();
    m_game.open("Dashboard");
}

void BroadcastModel::advance()
{
    if (!m_replay.isOpen())
        return;
    const InputTime now = m_game.input()->now();
    const std::vector<Cue> cues =
        m_replay.advance(std::chrono::round<RealTime>(now - std::exchange(m_lastFrame, now)));
    const OnAir air = m_replay.air();
    // The soundtrack still has to learn where a jump has landed.
    const QSignalBlocker silence(m_replay.takeJump() ? m_game.soundtrack() : nullptr);
    m_game.soundtrack()->follow(air.show, cues, air.now);
    present(air, cues);
}

void BroadcastModel::present(const OnAir &air, const std::vector<Cue> &cues)
{
    m_stream.overlay().present(air.content, air.show, cues);
    m_dashboard.present(air, m_game.content(),
                        std::chrono::floor<Millis>(realTimeOf(m_game.input()->now())));
}

void BroadcastModel::signOff()
{
    m_history = {};
    m_dashboard.clear();
    m_stream.overlay().clear();
}

std::optional<Moment> BroadcastModel::moment() const
{
    const RoomModel *room = m_game.room();
    if (m_replay.isOpen())
        return m_dashboard.moment(m_replay.air());
    if (room->screen() == "Dashboard")
        return m_dashboard.moment(
            {m_game.content(), *room->show(), m_history, room->visit()->now()});
    return std::nullopt;
}

// QML hides the rest, by Theme.discreet.
void BroadcastModel::keepSecrets()
{
    const bool on = m_stream.view().streamerMode;
    m_game.room()->chat()->setHidden(on);
    m_game.notices()->setCensor(on ? withoutAddresses : nullptr);
}

} // namespace hrd::app
