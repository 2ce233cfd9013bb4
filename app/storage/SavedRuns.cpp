#include "app/storage/DataFolder.h"

#include "app/storage/VersionedFile.h"
#include "net/codec/Digest.h"
#include "net/codec/NamedForm.h"
#include "net/codec/SeatToken.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QLockFile>

// The part of DataFolder that keeps solo saves and co-op checkpoints.

namespace hrd::app {

namespace {

/// Raise it when the file gains anything, so that an older build leaves it alone. Version 2 added
/// `savedAt` and `saveNumber`, version 3 `otherInvites`, version 4 bags, tricks and the field, and
/// version 5 `couch`, team play and the kinds of run.
constexpr int runFormat = 5;
constexpr std::size_t keptCheckpoints = 4;

/// A saved run, and the file that it was read from.
struct RunFile
{
    QString path;
    SavedRun saved;
    /// Above that of every other checkpoint when it was written. Dates do not order checkpoints,
    /// since copying a folder and setting the clock both change them.
    std::int64_t saveNumber = 0;

    /// Version 0.1 could leave a finished run with no token behind, after paying for it.
    [[nodiscard]] bool isSpent() const { return saved.token.empty() && !saved.room.liveRun(); }
};

std::vector<SavedCouchSeat> readCouch(const Json &list, Reader &reader)
{
    const Reader::Step step(reader, "couch");
    std::vector<SavedCouchSeat> seats;
    for (const Json &each : reader.list(list, atMost(maxCouchSeats)))
        seats.push_back(
            {reader.text(memberOf(each, "token"), 1000), memberOf(each, "ownPad") == true});
    return seats;
}

Json namedCouch(const std::vector<SavedCouchSeat> &seats)
{
    Json list = Json::array();
    for (const SavedCouchSeat &seat : seats)
        list.push_back({{"token", seat.token}, {"ownPad", seat.ownPad}});
    return list;
}

std::optional<RunFile> readRunFile(const QString &path)
{
    const std::optional<Json> object = readVersioned(path, runFormat);
    if (!object)
        return std::nullopt;

    Reader reader;
    const auto text = [&](const char *key) {
        const Reader::Step step(reader, key);
        return object->contains(key) ? reader.text(memberOf(*object, key), 1000) : std::string();
    };
    const auto numberOr = [&](const char *key, std::int64_t absent) {
        const Reader::Step step(reader, key);
        return object->contains(key) ? reader.wholeNumber(memberOf(*object, key), -9e15, 9e15)
                                     : absent;
    };
    RunFile file{path,
                 {readRoom(memberOf(*object, "room"), reader), text("token"), text("invite"),
                  numberOr("savedAt", QFileInfo(path).lastModified().toSecsSinceEpoch())},
                 numberOr("saveNumber", 0)};
    if (object->contains("otherInvites")) {
        const Reader::Step step(reader, "otherInvites");
        for (const Json &each : reader.list(memberOf(*object, "otherInvites"), {}))
            file.saved.otherInvites.push_back(reader.text(each, 1000));
    }
    if (object->contains("couch"))
        file.saved.couch = readCouch(memberOf(*object, "couch"), reader);
    const RoomState &room = file.saved.room;
    if (!room.run || (!file.isSpent() && seatOf(file.saved) == nobody))
        reader.addProblem("it holds no run with a seat for this player");
    if (!reader.problems().empty())
        throwDamaged(path, reader.problems().front());
    return file;
}

/// The co-op saves that were found on disk.
struct Checkpoints
{
    /// The newest first.
    std::vector<RunFile> files;
    /// Set if the file that was written last cannot be read.
    std::optional<FileError> newestError;
};

Checkpoints readCheckpoints(const QString &dataFolder)
{
    Checkpoints found;
    for (const QFileInfo &info :
         QDir(dataFolder + "/coop").entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        try {
            if (std::optional<RunFile> file = readRunFile(info.filePath()))
                found.files.push_back(std::move(*file));
        } catch (const FileError &error) {
            if (found.files.empty() && !found.newestError)
                found.newestError = error;
        }
    }
    // Files of version 1 all have the number 0, and stay in the order of their dates.
    std::ranges::stable_sort(found.files, std::greater(), [](const RunFile &file) {
        return file.isSpent() ? -1 : file.saveNumber;
    });
    return found;
}

} // namespace

PlayerId seatOf(const SavedRun &saved)
{
    return holderOf(saved.room, saved.token);
}

SeatClaim claimOf(const SavedRun &saved)
{
    return {saved.token, saved.room.run ? saved.room.run->setup.runId : std::string()};
}

std::optional<SavedRun> DataFolder::soloRun() const
{
    const std::optional<RunFile> file = readRunFile(fileOf({.mode = Mode::Solo}));
    return file && !file->isSpent() ? std::optional(file->saved) : std::nullopt;
}

std::optional<SavedRun> DataFolder::checkpoint() const
{
    const auto [files, newestError] = readCheckpoints(m_path);
    if (newestError)
        throw FileError(*newestError);
    return files.empty() || files.front().isSpent() ? std::nullopt
                                                    : std::optional(files.front().saved);
}

std::vector<SavedRun> DataFolder::finishedRuns() const
{
    std::vector<RunFile> files = readCheckpoints(m_path).files;
    try {
        if (std::optional<RunFile> solo = readRunFile(fileOf({.mode = Mode::Solo})))
            files.push_back(std::move(*solo));
    } catch (const FileError &) { // NOLINT(bugprone-empty-catch): soloRun() reports it.
    }
    std::vector<SavedRun> finished;
    for (RunFile &file : files) {
        if (!file.saved.room.liveRun() && !file.isSpent())
            finished.push_back(std::move(file.saved));
    }
    return finished;
}

std::unique_ptr<QLockFile> DataFolder::lockRun(const RunSetup &run) const
{
    std::unique_ptr<QLockFile> lock = lockFile(fileOf(run), {});
    if (!lock)
        throw RunIsOpenElsewhere(QCoreApplication::translate(
            "Files", "This run is open in another window. Close it there first."));
    return lock;
}

void DataFolder::save(const SavedRun &saved) const
{
    // A save with no run or no seat could not be loaded again.
    if (!saved.room.run || seatOf(saved) == nobody)
        return;
    const RunSetup &run = saved.room.run->setup;
    const QString path = fileOf(run);
    // Throws if the existing file is damaged or too new, and so must not be overwritten.
    std::ignore = readRunFile(path);

    std::vector<RunFile> others =
        run.rules().multiplayer ? readCheckpoints(m_path).files : std::vector<RunFile>();
    writeVersioned(path,
                   {{"room", namedRoom(saved.room)},
                    {"token", saved.token},
                    {"invite", saved.invite},
                    {"otherInvites", saved.otherInvites},
                    {"couch", namedCouch(saved.couch)},
                    {"savedAt", QDateTime::currentSecsSinceEpoch()},
                    {"saveNumber", others.empty() ? 1 : others.front().saveNumber + 1}},
                   runFormat);

    // A finished run that is still here has yet to pay.
    std::erase_if(others, [&](const RunFile &file) {
        return file.path == path || (!file.saved.room.liveRun() && !file.isSpent());
    });
    for (std::size_t index = 0; index < others.size(); ++index) {
        if (index + 1 >= keptCheckpoints || others[index].isSpent())
            QFile::remove(others[index].path);
    }
}

void DataFolder::forget(const RunSetup &run) const
{
    const std::optional<RunFile> file = readRunFile(fileOf(run));
    if (!file || file->saved.room.run->setup.runId != run.runId)
        return;
    if (QFile doomed(file->path); !doomed.remove() && doomed.exists())
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be removed (%2)")
                            .arg(file->path, doomed.errorString()));
}

QString DataFolder::fileOf(const RunSetup &run) const
{
    // A server chooses the run's id, so it never becomes a file name as it is.
    return m_path
           + (run.rules().multiplayer
                  ? "/coop/" + QString::fromStdString(digest(run.runId)) + ".json"
                  : "/run.json");
}

} // namespace hrd::app
