#include "app/replay/Recorder.h"

#include "app/connection/ClientDriver.h"
#include "app/replay/Frames.h"
#include "app/replay/Records.h"
#include "app/server/RoomHost.h"
#include "app/storage/FileWriting.h"
#include "game/content/Pacing.h"
#include "game/core/Overloaded.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hrd::app {

namespace {

/// Every other pose, which still interpolates smoothly.
constexpr Millis keptPoseInterval{60};
constexpr std::size_t posesPerRecord = 256;

QString cannotRecord(const QFile &file)
{
    return QCoreApplication::translate("Replay", "%1: the replay cannot be saved (%2)")
        .arg(file.fileName(), file.errorString());
}

} // namespace

Recorder::Recorder(const Content &content, Namer nextPath)
    : m_content(content)
    , m_nextPath(std::move(nextPath))
{
}

Recorder::~Recorder()
{
    blockSignals(true);
    finish();
}

QString Recorder::tagged(const QString &path, const QString &tag)
{
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return QString(path).insert(path.size() - (suffix > 0 ? suffix + 1 : 0), '-' + tag);
}

Recorder::Namer Recorder::numbered(const QString &path)
{
    return [path, count = 0]() mutable {
        return ++count == 1 ? path : tagged(path, QString::number(count));
    };
}

void Recorder::renameOldFile()
{
    // A device, or the empty file that a ReplayLibrary has just made, holds nothing to keep.
    const QFileInfo old(QFileInfo(m_file.fileName()).canonicalFilePath());
    if (!old.isFile() || old.size() == 0)
        return;
    const QString time = old.lastModified().toString("yyyy-MM-dd-HHmmss");
    QString path = tagged(old.filePath(), time);
    for (int count = 2; QFileInfo::exists(path); ++count)
        path = tagged(old.filePath(), time + '-' + QString::number(count));
    if (QFile file(old.filePath()); !file.rename(path))
        throw FileError(
            QCoreApplication::translate("Replay", "%1: the old replay cannot be renamed (%2)")
                .arg(m_file.fileName(), file.errorString()));
    emit renamedOldFile(
        QCoreApplication::translate("Replay", "The old %1 is now %2").arg(m_file.fileName(), path));
}

void Recorder::beginNow()
{
    m_file.setFileName(m_nextPath());
    renameOldFile();
    const QByteArray opening =
        replaySignature.toByteArray() + replayVersion
        + framed(toCbor(headerRecord(m_content, QDateTime::currentDateTime())));
    if (!m_file.open(QFile::WriteOnly | QFile::Unbuffered) || !writeAll(m_file, opening)) {
        const QString sentence = cannotRecord(m_file);
        m_file.close();
        throw FileError(sentence);
    }
    if (m_room.seq > 0)
        write(snapshotRecord(m_room));
}

void Recorder::follow(ClientDriver &connection)
{
    connect(&connection, &ClientDriver::updated, this,
            [this](const Update &update) { take(update); });
    // The server sends the batter's poses to everyone but the batter.
    auto *sampler = new QTimer(this);
    connect(sampler, &QTimer::timeout, &connection, [this, &connection] {
        if (connection.client().turn())
            take(connection.client().batInput().poseAt(connection.now()));
    });
    sampler->start(2 * pacing::poseInterval);
}

void Recorder::follow(RoomHost &room, const RoomState &saved, double timeScale)
{
    m_timeScale = timeScale;
    if (saved.seq > 0)
        take(saved);
    connect(&room, &RoomHost::logged, this, [this](const Entry &entry) { take(entry); });
    connect(&room, &RoomHost::posed, this, [this](const AtBatPose &pose) { take(pose); });
    connect(&room, &RoomHost::audienceFeed, this, [this](const AudienceFeed &feed) {
        for (const Message &message : feed.messages) {
            if (const auto *point = messageAs<Notice, Point>(message))
                take(*point);
        }
    });
}

void Recorder::take(const Update &update)
{
    std::visit(Overloaded{[this](const Logged &logged) { take(logged.entry); },
                          [this](const Resync &resync) {
                              if (resync.fromSnapshot)
                                  take(resync.room);
                          },
                          [this](const AtBatPose &pose) { take(pose); },
                          [this](const Point &point) { take(point); },
                          [this](const Joined &joined) { m_timeScale = joined.timeScale; },
                          [this](const Ended &) { finish(); }, [](const auto &) {}},
               update);
}

void Recorder::take(const Entry &entry)
{
    if (const auto *start = std::get_if<StartRun>(&entry.event))
        beginFor(start->setup);
    else if (std::holds_alternative<BackToLobby>(entry.event) && !m_runId.empty())
        finish();
    writePoses();
    write(entryRecord(entry));
    apply(m_room, entry);
    m_lastEntryAt = std::chrono::steady_clock::now();
}

void Recorder::take(const RoomState &snapshot)
{
    if (!m_runId.empty() && (!snapshot.run || snapshot.run->setup.runId != m_runId))
        finish();
    m_room = snapshot;
    writePoses();
    write(snapshotRecord(m_room));
    // A finished run gets no new file, but must not share one that is open with the next run.
    if (snapshot.run && (snapshot.liveRun() || m_file.isOpen()))
        beginFor(snapshot.run->setup);
}

void Recorder::take(const AtBatPose &pose)
{
    const bool isBackInTime = !m_poses.empty() && pose.time < m_poses.back().time;
    if (isBackInTime || m_poses.size() == posesPerRecord)
        writePoses();
    if (!m_file.isOpen()
        || (!m_poses.empty() && pose.time < m_poses.back().time + keptPoseInterval))
        return;
    m_poses.push_back(pose);
}

void Recorder::take(const Point &point)
{
    const auto after = std::chrono::floor<Millis>(std::chrono::steady_clock::now() - m_lastEntryAt);
    write(pointRecord({point, scaled(after, m_timeScale)}));
}

void Recorder::beginFor(const RunSetup &run)
{
    if (run.runId == m_runId || !run.rules().recorded)
        return;
    if (!m_runId.empty())
        finish();
    // Extra innings follow the won run with no lobby between, and their file must not open on it.
    if (m_room.run && m_room.run->setup.runId != run.runId)
        m_room.run.reset();
    m_runId = run.runId;
    try {
        if (!m_file.isOpen())
            beginNow();
    } catch (const FileError &error) {
        emit failed(error.what());
    }
}

void Recorder::finish()
{
    writePoses();
    write(endRecord(m_room));
    m_file.close();
}

void Recorder::write(const Json &record)
{
    if (!m_file.isOpen())
        return;
    const QByteArray frame = framed(toCbor(record));
    if (writeAll(m_file, frame))
        return;
    const QString sentence = cannotRecord(m_file);
    m_file.close();
    emit failed(sentence);
}

void Recorder::writePoses()
{
    if (!m_poses.empty())
        write(posesRecord(std::exchange(m_poses, {})));
}

} // namespace hrd::app
