#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "net/codec/Json.h"
#include "net/protocol/Update.h"

#include <QFile>

#include <functional>

namespace hrd::app {

class RoomHost;
class ClientDriver;

/// Records each run to a file of its own, event by event, so the file plays even after a crash. A
/// file that already has the name is renamed, never overwritten. Practice is not recorded, and
/// extra innings get a file of their own.
class Recorder : public QObject
{
    Q_OBJECT

public:
    /// Names the next file.
    using Namer = std::function<QString()>;

    /// `content` must outlive it.
    Recorder(const Content &content, Namer nextPath);
    ~Recorder() override;
    Q_DISABLE_COPY_MOVE(Recorder)

    /// `path`, with a dash and `tag` before its extension.
    [[nodiscard]] static QString tagged(const QString &path, const QString &tag);
    /// `path`, then the same tagged 2, 3 and so on.
    [[nodiscard]] static Namer numbered(const QString &path);

    /// Opens the first file without waiting for a run, so that the lobby is in it too, and a bad
    /// path is known at once. Throws FileError.
    void beginNow();

    void follow(ClientDriver &connection);
    /// `saved` is the state that the room was opened with.
    void follow(RoomHost &room, const RoomState &saved = {}, double timeScale = 1);
    void take(const Update &update);

signals:
    /// Writing failed, so the rest of this run is not recorded.
    void failed(const QString &sentence);
    void renamedOldFile(const QString &sentence);

private:
    void take(const Entry &entry);
    void take(const RoomState &snapshot);
    void take(const AtBatPose &pose);
    void take(const Point &point);
    void beginFor(const RunSetup &run);
    void renameOldFile();
    void finish();
    void write(const Json &record);
    void writePoses();

    const Content &m_content;
    Namer m_nextPath;
    QFile m_file;
    RoomState m_room;
    std::string m_runId;
    std::vector<AtBatPose> m_poses;
    /// A Point has no time of its own.
    std::chrono::steady_clock::time_point m_lastEntryAt = std::chrono::steady_clock::now();
    double m_timeScale = 1;
};

} // namespace hrd::app
