#include "app/replay/Replay.h"

#include "app/replay/Frames.h"
#include "app/replay/Records.h"
#include "app/storage/FileError.h"
#include "net/codec/Reader.h"

#include <QCoreApplication>
#include <QFile>

namespace hrd::app {

namespace {

constexpr qint64 largestReplayBytes = 64 << 20;
constexpr int deepestRecord = 16;

Json recordOf(QByteArrayView payload, Reader &reader)
{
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
    for (const QByteArrayView payload : payloads) {
        const Json record = recordOf(payload, reader);
        if (readEnd(record, reader))
            return true;
        for (Recorded &recorded : readStory(record, reader)) {
            if (const auto *entry = std::get_if<Entry>(&recorded);
                entry && entry->seq != room.seq + 1)
                reader.addProblem(
                    QCoreApplication::translate("Replay", "the log has a gap").toStdString());
            if (!reader.problems().empty())
                break;
            foldRecorded(room, recorded);
            replay.story.push_back(std::move(recorded));
        }
        if (!reader.problems().empty())
            break;
        if (room.run)
            replay.last = room;
    }
    return false;
}

QString noteOn(Flaw flaw, const RoomState &last)
{
    const int inning = last.run ? last.run->inning : 1;
    switch (flaw) {
    case Flaw::Unfinished:
        return QCoreApplication::translate("Replay",
                                           "This recording ends in inning %1, before the run did.")
            .arg(inning);
    case Flaw::Cut:
        return QCoreApplication::translate(
                   "Replay", "This replay is cut short in inning %1, and plays up to there.")
            .arg(inning);
    case Flaw::Damaged:
        return QCoreApplication::translate(
                   "Replay", "This replay is damaged in inning %1, and plays up to there.")
            .arg(inning);
    case Flaw::None:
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

void foldRecorded(RoomState &room, const Recorded &recorded)
{
    if (const auto *entry = std::get_if<Entry>(&recorded))
        apply(room, *entry);
    else if (const auto *snapshot = std::get_if<RoomState>(&recorded))
        room = *snapshot;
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
        replay.flaw = damaged ? Flaw::Damaged : closed ? Flaw::Unfinished : Flaw::Cut;
    replay.note = noteOn(replay.flaw, replay.last);
    return replay;
}

Replay loadReplay(const QString &path, Depth depth)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be read (%2)")
                            .arg(path, file.errorString()));
    if (file.size() > largestReplayBytes)
        throw FileError(
            QCoreApplication::translate("Replay", "%1 is too large to be a replay.").arg(path));
    return parseReplay(file.read(file.size()), path, depth);
}

} // namespace hrd::app
