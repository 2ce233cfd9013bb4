#include "app/replay/Replay.h"

#include "app/replay/Frames.h"
#include "app/replay/Records.h"
#include "app/storage/FileError.h"
#include "net/codec/Reader.h"

#include <QCoreApplication>
#include <QFile>

namespace hrd::app {

namespace {

constexpr int deepestRecord = 16;

Json recordOf(QByteArrayView payload, Reader &reader)
{
    if (payload.size() > maxRecordBytes) {
        reader.addProblem(
            QCoreApplication::translate("Replay", "a record is too large").toStdString());
        return {};
    }
    if (std::optional<Json> record =
            parseCbor({payload.data(), std::size_t(payload.size())}, deepestRecord);
        record && record->is_object())
        return std::move(*record);
    reader.addProblem(QCoreApplication::translate("Replay", "it is no record").toStdString());
    return {};
}

void checkPreamble(QByteArrayView bytes, const QString &name)
{
    if (!bytes.startsWith(replaySignature) || bytes.size() < replayPreambleSize)
        throw FileError(
            QCoreApplication::translate("Replay", "%1 is not a Home Run Derby replay.").arg(name));
    if (quint8(bytes[replaySignature.size()]) > replayVersion)
        throw FileError(
            QCoreApplication::translate(
                "Replay", "%1 was recorded by a newer version of the game. Update to play it.")
                .arg(name));
}

/// Stops at the first record that is wrong. True if it met the end record.
bool readAll(std::span<const QByteArrayView> payloads, Replay &replay, Reader &reader)
{
    RoomState room;
    bool metEnd = false;
    for (const QByteArrayView payload : payloads) {
        Json record = recordOf(payload, reader);
        metEnd = readEnd(record, reader).has_value();
        if (metEnd)
            break;
        for (Recorded &recorded : readRecords(std::move(record), reader)) {
            if (const Entry *entry = entryIn(recorded); entry && entry->seq != room.seq + 1)
                reader.addProblem(
                    QCoreApplication::translate("Replay", "the log has a gap").toStdString());
            if (!reader.problems().empty())
                break;
            // The state is large, so it is copied only when its run is about to go.
            if (room.run && returnsToLobby(recorded))
                replay.last = room;
            foldRecorded(room, recorded);
            replay.records.push_back(std::move(recorded));
        }
        if (!reader.problems().empty())
            break;
    }
    if (room.run)
        replay.last = std::move(room);
    return metEnd;
}

QString noteOn(Completeness completeness, const RoomState &last)
{
    const int inning = last.run ? last.run->inning : 1;
    switch (completeness) {
    case Completeness::Unfinished:
        return QCoreApplication::translate("Replay",
                                           "This recording ends in inning %1, before the run did.")
            .arg(inning);
    case Completeness::Cut:
        return QCoreApplication::translate(
                   "Replay", "This replay is cut short in inning %1, and plays up to there.")
            .arg(inning);
    case Completeness::Damaged:
        return QCoreApplication::translate(
                   "Replay", "This replay is damaged in inning %1, and plays up to there.")
            .arg(inning);
    case Completeness::Complete:
        break;
    }
    return {};
}

QString whyNoRun(bool damaged, bool closed)
{
    if (damaged)
        return QCoreApplication::translate(
            "Replay", "%1 is damaged before its run begins, and cannot be played.");
    if (closed)
        return QCoreApplication::translate("Replay",
                                           "%1 holds no run: the recording ended in the lobby.");
    return QCoreApplication::translate(
        "Replay", "%1 is cut short before its run begins, and cannot be played.");
}

} // namespace

const Entry *entryIn(const Recorded &recorded)
{
    const auto *entry = std::get_if<std::shared_ptr<const Entry>>(&recorded);
    return entry ? entry->get() : nullptr;
}

const RoomState *snapshotIn(const Recorded &recorded)
{
    const auto *snapshot = std::get_if<std::shared_ptr<const RoomState>>(&recorded);
    return snapshot ? snapshot->get() : nullptr;
}

void foldRecorded(RoomState &room, const Recorded &recorded)
{
    if (const Entry *entry = entryIn(recorded))
        apply(room, *entry);
    else if (const RoomState *snapshot = snapshotIn(recorded))
        room = *snapshot;
}

bool returnsToLobby(const Recorded &recorded)
{
    if (const Entry *entry = entryIn(recorded))
        return std::holds_alternative<BackToLobby>(entry->event);
    const RoomState *snapshot = snapshotIn(recorded);
    return snapshot && !snapshot->run;
}

Replay parseReplay(QByteArrayView bytes, const QString &name, Depth depth)
{
    checkPreamble(bytes, name);
    const Frames frames = splitFrames(bytes.sliced(replayPreambleSize));
    Replay replay;
    Reader reader;
    bool closed = false;
    if (!frames.payloads.empty()) {
        readHeader(recordOf(frames.payloads.front(), reader), replay, reader);
        if (!reader.problems().empty())
            throw FileError(
                QCoreApplication::translate("Replay", "%1 is damaged, and cannot be played (%2).")
                    .arg(name, QString::fromStdString(reader.problems().front())));
        const std::optional<RoomState> ending =
            depth == Depth::Summary ? readEnd(recordOf(frames.payloads.back(), reader), reader)
                                    : std::nullopt;
        replay.last = ending.value_or(RoomState());
        closed = ending || readAll(std::span(frames.payloads).subspan(1), replay, reader);
    }

    const bool damaged = frames.damaged || !reader.problems().empty();
    if (!replay.last.run)
        throw FileError(whyNoRun(damaged, closed).arg(name));
    if (replay.last.liveRun())
        replay.completeness = damaged  ? Completeness::Damaged
                              : closed ? Completeness::Unfinished
                                       : Completeness::Cut;
    replay.note = noteOn(replay.completeness, replay.last);
    return replay;
}

Replay loadReplay(const QString &path, Depth depth)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be read (%2)")
                            .arg(path, file.errorString()));
    if (file.size() > maxReplayBytes)
        throw FileError(QCoreApplication::translate(
                            "Replay", "%1 is too large: a replay may have at most %2 MiB.")
                            .arg(path, QString::number(maxReplayBytes >> 20)));
    return parseReplay(file.read(file.size()), path, depth);
}

} // namespace hrd::app
