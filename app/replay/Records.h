#pragma once

#include "app/replay/Replay.h"
#include "net/codec/Reader.h"

#include <span>

// The payload of a frame: a CBOR map. Keys and enums are spelt out, unlike on the wire, so that a
// later build may add to or reorder any of them.
namespace hrd::app {

[[nodiscard]] Json headerRecord(const Content &content, const QDateTime &recordedAt);
[[nodiscard]] Json entryRecord(const Entry &entry);
[[nodiscard]] Json snapshotRecord(const RoomState &room);
/// In the order of their times.
[[nodiscard]] Json posesRecord(std::span<const AtBatPose> poses);
[[nodiscard]] Json pointRecord(const RecordedPoint &recorded);
/// Closes a file, and lets a list say how the run went without reading it all.
[[nodiscard]] Json endRecord(const RoomState &last);

void readHeader(const Json &record, Replay &replay, Reader &reader);
/// Nothing unless it is an end record.
[[nodiscard]] std::optional<RoomState> readEnd(const Json &record, Reader &reader);
/// Any other record.
[[nodiscard]] std::vector<Recorded> readRecords(Json record, Reader &reader);

} // namespace hrd::app
