#include "app/replay/Records.h"

#include "net/codec/Codec.h"
#include "net/codec/NamedForm.h"
#include "net/codec/Protocol.h"
#include "net/protocol/ContentLayouts.h"
#include "net/protocol/MessageLayouts.h"

#include <QCoreApplication>

namespace hrd::app {

namespace {

constexpr const char *contentKey = "content";
constexpr const char *recordedAtKey = "recordedAt";
constexpr const char *snapshotKey = "snapshot";
constexpr const char *posesKey = "poses";
constexpr const char *pointKey = "point";
constexpr const char *afterKey = "afterMs";
constexpr const char *endKey = "end";
constexpr std::size_t numbersPerPose = 4;

/// Calls `visit(field)` for each list of definitions: all of the content but its tuning.
void forEachKind(auto visit)
{
    layout<Content>.forEach([&](const auto &kind) {
        if constexpr (ListType<std::remove_cvref_t<decltype(kind.of(std::declval<Content &>()))>>)
            visit(kind);
    });
}

/// Leaves out the perks of cards, and the conditions of dares and feats.
Json withoutRules(Json definitions)
{
    for (Json &definition : definitions) {
        definition.erase("perks");
        definition.erase("when");
    }
    return definitions;
}

std::vector<Recorded> readPoses(const Json &numbers, Reader &reader)
{
    static_assert(layout<AtBatPose>.fieldCount == numbersPerPose,
                  "A pose with another field needs a new kind of record.");
    std::vector<Recorded> poses;
    if (!numbers.is_array())
        return poses;
    const auto &list = numbers.get_ref<const Json::array_t &>();
    poses.reserve(list.size() / numbersPerPose);
    Instant time{};
    for (std::size_t at = 0; at + numbersPerPose <= list.size();) {
        AtBatPose pose;
        layout<AtBatPose>.forEach([&](const auto &each) {
            readInto(each.of(pose), list[at++], Form::Compact, reader, each.limits);
        });
        pose.time = time = std::min(time + pose.time, Instant(qint64(aLongCount.max)));
        if (!reader.problems().empty())
            break;
        poses.emplace_back(pose);
    }
    return poses;
}

} // namespace

Json headerRecord(const Content &content, const QDateTime &recordedAt)
{
    Json kinds;
    forEachKind([&](const auto &kind) {
        kinds[kind.name] = withoutRules(written(kind.of(content), Form::Named));
    });
    return {{"gameVersion", gameVersion()},
            {recordedAtKey, recordedAt.toSecsSinceEpoch()},
            {contentKey, kinds}};
}

Json entryRecord(const Entry &entry)
{
    return namedEntry(entry);
}

Json snapshotRecord(const RoomState &room)
{
    return {{snapshotKey, namedRoom(room)}};
}

Json posesRecord(std::span<const AtBatPose> poses)
{
    Json numbers = Json::array();
    Instant before{};
    for (const AtBatPose &pose : poses) {
        numbers.push_back((pose.time - std::exchange(before, pose.time)).count());
        for (const int number : {pose.position.raw, pose.charge.raw, int(pose.aim)})
            numbers.push_back(number);
    }
    return {{posesKey, numbers}};
}

Json pointRecord(const RecordedPoint &recorded)
{
    return {{pointKey, written(recorded.point, Form::Named)},
            {afterKey, qint64(recorded.after.count())}};
}

Json endRecord(const RoomState &last)
{
    return {{endKey, namedRoom(last)}};
}

void readHeader(const Json &record, Replay &replay, Reader &reader)
{
    replay.recordedAt =
        QDateTime::fromSecsSinceEpoch(reader.wholeNumber(memberOf(record, recordedAtKey), 0, 1e11));
    forEachKind([&](const auto &kind) {
        const Reader::Step step(reader, kind.name);
        const Json &definitions = memberOf(memberOf(record, contentKey), kind.name);
        if (kind.limits.required || !definitions.is_null())
            readInto(kind.of(replay.content), definitions, Form::Named, reader, kind.limits);
    });
    // The field's geometry divides by the distance between posts.
    for (const Park &park : replay.content.parks) {
        if (std::ranges::adjacent_find(park.wall, std::greater_equal(), &WallPost::bearingDeg)
            != park.wall.end())
            reader.addProblem(
                QCoreApplication::translate("Replay", "a wall's posts are out of order")
                    .toStdString());
    }
}

std::optional<RoomState> readEnd(const Json &record, Reader &reader)
{
    return record.contains(endKey) ? std::optional(readRoom(memberOf(record, endKey), reader))
                                   : std::nullopt;
}

std::vector<Recorded> readRecords(Json record, Reader &reader)
{
    if (record.contains(snapshotKey))
        return {std::make_shared<const RoomState>(readRoom(memberOf(record, snapshotKey), reader))};
    if (record.contains(posesKey))
        return readPoses(memberOf(record, posesKey), reader);
    if (record.contains(pointKey)) {
        RecordedPoint recorded{
            .after = Millis(reader.wholeNumber(memberOf(record, afterKey), 0, aLongCount.max))};
        readInto(recorded.point, memberOf(record, pointKey), Form::Named, reader);
        return {std::make_shared<const RecordedPoint>(std::move(recorded))};
    }
    return {std::make_shared<const Entry>(readEntry(std::move(record), reader))};
}

} // namespace hrd::app
