#include "app/replay/Records.h"

#include "net/codec/Codec.h"
#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"
#include "net/protocol/ContentLayouts.h"
#include "net/protocol/MessageLayouts.h"

#include <QCoreApplication>

namespace hrd::app {

namespace {

constexpr QLatin1String contentKey("content");
constexpr QLatin1String recordedAtKey("recordedAt");
constexpr QLatin1String snapshotKey("snapshot");
constexpr QLatin1String posesKey("poses");
constexpr QLatin1String endKey("end");
constexpr qsizetype numbersPerPose = 4;

/// Calls `visit(field)` for each list of definitions: all of the content but its tuning.
void forEachKind(auto visit)
{
    layout<Content>.forEach([&](const auto &kind) {
        if constexpr (ListType<std::remove_cvref_t<decltype(kind.of(std::declval<Content &>()))>>)
            visit(kind);
    });
}

QCborArray withoutPerks(const QCborArray &definitions)
{
    QCborArray stripped;
    for (const auto &definition : definitions) {
        QCborMap fields = definition.toMap();
        fields.remove(QLatin1String("perks"));
        stripped.append(fields);
    }
    return stripped;
}

template <typename... Types>
void readNamedEvent(std::variant<Types...> &event, const QString &name, const QCborMap &fields,
                    Reader &reader)
{
    const auto read = [&](auto &value) {
        readInto(value, fields, Form::Named, reader);
        return true;
    };
    if (!((name == QLatin1String(layout<Types>.name) && read(event.template emplace<Types>()))
          || ...))
        reader.complain(
            QCoreApplication::translate("Replay", "it is no event that this version knows"));
}

std::vector<Recorded> readPoses(const QCborArray &numbers, Reader &reader)
{
    std::vector<Recorded> poses;
    Instant time{};
    for (qsizetype at = 0; at + numbersPerPose <= numbers.size(); at += numbersPerPose) {
        AtBatPose pose;
        const QCborArray row{numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]};
        readInto(pose, row, Form::Compact, reader);
        pose.time = time = std::min(time + pose.time, Instant(qint64(aLongCount.max)));
        poses.emplace_back(pose);
    }
    return poses;
}

} // namespace

QCborMap headerRecord(const Content &content, const QDateTime &recordedAt)
{
    QCborMap kinds;
    forEachKind([&](const auto &kind) {
        kinds.insert(QLatin1String(kind.name),
                     withoutPerks(written(kind.of(content), Form::Named).toArray()));
    });
    return {{QLatin1String("gameVersion"), QString::fromUtf8(gameVersion())},
            {recordedAtKey, recordedAt.toSecsSinceEpoch()},
            {contentKey, kinds}};
}

QCborMap entryRecord(const Entry &entry)
{
    return namedForm(entry).toMap();
}

QCborMap snapshotRecord(const RoomState &room)
{
    return {{snapshotKey, namedForm(room)}};
}

QCborMap posesRecord(std::span<const AtBatPose> poses)
{
    QCborArray numbers;
    Instant before{};
    for (const AtBatPose &pose : poses)
        numbers << qint64((pose.time - std::exchange(before, pose.time)).count())
                << pose.position.raw << pose.charge.raw << int(pose.aim);
    return {{posesKey, numbers}};
}

QCborMap endRecord(const RoomState &last)
{
    return {{endKey, namedForm(last)}};
}

void readHeader(const QCborMap &record, Replay &replay, Reader &reader)
{
    replay.recordedAt =
        QDateTime::fromSecsSinceEpoch(reader.wholeNumber(record[recordedAtKey], 0, 1e11));
    forEachKind([&](const auto &kind) {
        const Reader::Step step(reader, kind.name);
        readInto(kind.of(replay.content), record[contentKey][QLatin1String(kind.name)], Form::Named,
                 reader, kind.limits);
    });
    // The field's geometry divides by the distance between posts.
    for (const Park &park : replay.content.parks) {
        if (std::ranges::adjacent_find(park.wall, std::greater_equal(), &WallPost::bearingDeg)
            != park.wall.end())
            reader.complain(
                QCoreApplication::translate("Replay", "a wall's posts are out of order"));
    }
}

std::optional<RoomState> readEnd(const QCborMap &record, Reader &reader)
{
    return record.contains(endKey) ? std::optional(readRoom(record[endKey], reader)) : std::nullopt;
}

std::vector<Recorded> readStory(QCborMap record, Reader &reader)
{
    if (record.contains(snapshotKey))
        return {readRoom(record.value(snapshotKey), reader)};
    if (record.contains(posesKey))
        return readPoses(record.value(posesKey).toArray(), reader);
    Entry entry;
    readInto(entry.seq, record.take(QLatin1String("seq")), Form::Named, reader, aLongCount);
    readInto(entry.time, record.take(QLatin1String("timeMs")), Form::Named, reader, aLongCount);
    const QString name = record.take(QLatin1String("event")).toString();
    readNamedEvent(entry.event, name, record, reader);
    return {std::move(entry)};
}

} // namespace hrd::app
