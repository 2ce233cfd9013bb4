#include "app/models/BroadcastModel.h"

#include "net/link/SteadyTime.h"

namespace hrd::app {

BroadcastModel::BroadcastModel(const Content &content, const PlayerInput &input,
                               Soundtrack &soundtrack, Navigator &navigator, Notices &notices,
                               const RoomModel &room, DashboardModel &dashboard,
                               ReplayModel &replay, Overlay &overlay)
    : m_content(content)
    , m_input(input)
    , m_soundtrack(soundtrack)
    , m_navigator(navigator)
    , m_notices(notices)
    , m_room(room)
    , m_dashboard(dashboard)
    , m_replay(replay)
    , m_overlay(overlay)
{
    connect(&room, &RoomModel::advanced, this, [this](const std::vector<Cue> &cues) {
        m_history.take(cues, m_room.session()->show());
        present(liveFrame(), cues);
    });
    connect(&room, &RoomModel::left, this, &BroadcastModel::clear);
    connect(&navigator, &Navigator::screenChanged, this, [this] {
        if (m_navigator.screen() != Screen::Dashboard && m_replay.isOpen()) {
            m_replay.close();
            m_soundtrack.returnToMenus();
            clear();
        }
    });
    connect(&input, &PlayerInput::pressed, this, [this](InputAction action) {
        if (action == InputAction::Camera && m_navigator.screen() == Screen::Dashboard)
            m_dashboard.nextCamera();
    });
}

void BroadcastModel::play(const QString &path)
{
    try {
        m_replay.load(path, m_content.tuning);
    } catch (const FileError &error) {
        m_notices.show({tr("CANNOT PLAY"), error.what()});
        return;
    }
    m_lastFrame = m_input.now();
    advance();
    m_navigator.open(Screen::Dashboard);
}

void BroadcastModel::advance()
{
    if (!m_replay.isOpen())
        return;
    const InputTime now = m_input.now();
    const std::vector<Cue> cues =
        m_replay.advance(std::chrono::round<RealTime>(now - std::exchange(m_lastFrame, now)));
    const BroadcastFrame frame = m_replay.frame();
    // After a seek the soundtrack is updated with its signals blocked, so it catches up without
    // playing.
    const QSignalBlocker silence(m_replay.takeJump() ? &m_soundtrack : nullptr);
    m_soundtrack.follow(frame.show, cues, frame.now);
    present(frame, cues);
}

void BroadcastModel::present(const BroadcastFrame &frame, const std::vector<Cue> &cues)
{
    m_overlay.present(frame.content, frame.show, cues);
    m_dashboard.present(frame, m_content, std::chrono::floor<Millis>(realTimeOf(m_input.now())));
}

void BroadcastModel::clear()
{
    m_history = {};
    m_dashboard.clear();
    m_overlay.clear();
}

BroadcastFrame BroadcastModel::liveFrame() const
{
    return {m_content, m_room.session()->show(), m_history, m_room.session()->now()};
}

std::optional<Moment> BroadcastModel::moment() const
{
    if (m_replay.isOpen())
        return m_dashboard.moment(m_replay.frame());
    if (m_room.session() && m_navigator.roomScreen() == Screen::Dashboard)
        return m_dashboard.moment(liveFrame());
    return std::nullopt;
}

} // namespace hrd::app
