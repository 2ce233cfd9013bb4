#pragma once

#include "app/models/ReplayModel.h"
#include "app/models/RoomModel.h"
#include "app/overlay/Overlay.h"

namespace hrd::app {

/// Feeds the dashboard and the stream's overlay, from the room or from a replay, in the frame that
/// shows each event.
class BroadcastModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")

public:
    BroadcastModel(const Content &content, const PlayerInput &input, Soundtrack &soundtrack,
                   Navigator &navigator, Notices &notices, const RoomModel &room,
                   DashboardModel &dashboard, ReplayModel &replay, Overlay &overlay);

    /// Once a frame.
    void advance();
    /// Nothing unless the dashboard is up.
    [[nodiscard]] std::optional<Moment> moment() const;

    /// Opens a replay on the dashboard, or says why it cannot.
    Q_INVOKABLE void play(const QString &path);

private:
    void present(const BroadcastFrame &frame, const std::vector<Cue> &cues);
    void clear();
    /// There must be a session.
    [[nodiscard]] BroadcastFrame liveFrame() const;

    const Content &m_content;
    const PlayerInput &m_input;
    Soundtrack &m_soundtrack;
    Navigator &m_navigator;
    Notices &m_notices;
    const RoomModel &m_room;
    DashboardModel &m_dashboard;
    ReplayModel &m_replay;
    Overlay &m_overlay;
    BroadcastHistory m_history;
    InputTime m_lastFrame;
};

} // namespace hrd::app
