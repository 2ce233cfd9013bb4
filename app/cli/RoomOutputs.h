#pragma once

#include "app/overlay/Overlay.h"
#include "app/process/Process.h"
#include "app/replay/Recorder.h"

namespace hrd::app {

class Connection;

/// Where `hrd serve` and `hrd watch` send a room besides standard output: a replay file, and the
/// overlay. There is no window to follow, so the overlay follows a spectator's Show of its own.
class RoomOutputs
{
public:
    /// --record, and the overlay's.
    static void addFlags(Flags &flags);

    /// The second room of a server, and each after it, takes the next port and a file and folder of
    /// its own. Throws UsageError, FileError and ListenError.
    RoomOutputs(const Flags &flags, std::shared_ptr<const Content> content, int room = 1);

    void follow(Connection &connection);
    /// `saved` is the state that the room was opened with.
    void follow(RoomHost &room, const RoomState &saved, double timeScale);

    /// Empty without an overlay.
    [[nodiscard]] QUrl overlayUrl() const;
    /// Waits for the overlay to show the end of a run that is over in the log. Returns how the
    /// command should exit, which is `status` unless a file could not be written.
    [[nodiscard]] ExitStatus finish(ExitStatus status);

private:
    void take(const Update &update);
    void advance();
    void fail(const QString &sentence);

    std::shared_ptr<const Content> m_content;
    std::optional<Recorder> m_recorder;
    Overlay m_overlay;
    /// As logged. The Show is a little behind it.
    RoomState m_room;
    Show m_show;
    GameClock m_clock;
    QTimer m_timer;
    bool m_runIsOver = false;
    bool m_hasFailed = false;
};

} // namespace hrd::app
