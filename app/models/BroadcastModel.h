#pragma once

#include "app/input/InputAction.h"
#include "app/models/ReplayListModel.h"
#include "app/models/ReplayModel.h"
#include "app/models/StreamModel.h"

namespace hrd::app {

class Game;

/// The broadcast side of the window. Whatever is on air, the room or a replay, goes from here to
/// the dashboard and to the stream in the frame that shows it.
class BroadcastModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(hrd::app::DashboardModel *dashboard READ dashboard CONSTANT)
    Q_PROPERTY(hrd::app::ReplayModel *replay READ replay CONSTANT)
    Q_PROPERTY(hrd::app::ReplayListModel *replayList READ replayList CONSTANT)
    Q_PROPERTY(hrd::app::StreamModel *stream READ stream CONSTANT)

public:
    BroadcastModel(Game &game, const std::optional<Endpoint> &overlay);

    /// Once a frame.
    void advance();
    /// Nothing unless the dashboard is up.
    [[nodiscard]] std::optional<Moment> moment() const;
    /// Empty unless it is being served.
    [[nodiscard]] QUrl overlayUrl() const { return m_stream.view().url; }

    [[nodiscard]] DashboardModel *dashboard() { return &m_dashboard; }
    [[nodiscard]] ReplayModel *replay() { return &m_replay; }
    [[nodiscard]] ReplayListModel *replayList() { return &m_replayList; }
    [[nodiscard]] StreamModel *stream() { return &m_stream; }

    /// Opens a replay on the dashboard, or says why it cannot.
    Q_INVOKABLE void play(const QString &path);

private:
    void present(const OnAir &air, const std::vector<Cue> &cues);
    void signOff();
    void keepSecrets();

    Game &m_game;
    DashboardModel m_dashboard;
    ReplayModel m_replay;
    ReplayListModel m_replayList;
    StreamModel m_stream;
    BroadcastHistory m_history;
    InputTime m_lastFrame;
};

} // namespace hrd::app
