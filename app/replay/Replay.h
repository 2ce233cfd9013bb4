#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "net/protocol/Messages.h"

#include <QDateTime>

#include <deque>
#include <memory>

namespace hrd::app {

/// An hour of play takes about 1 MB.
inline constexpr qint64 maxReplayBytes = 64 << 20;
/// A longer record counts as damage. It bounds what is parsed into a tree at once.
inline constexpr qint64 maxRecordBytes = 16 << 20;

/// A player points at a card, this long after the entry before it.
struct RecordedPoint
{
    Point point;
    Millis after{};
};

/// One thing that a recording holds. A RoomState is a snapshot, which replaces all before it. The
/// large kinds are held by pointer, since nearly all are poses of four bytes each.
using Recorded = std::variant<std::shared_ptr<const Entry>, std::shared_ptr<const RoomState>,
                              AtBatPose, std::shared_ptr<const RecordedPoint>>;

/// Each is null if it is of another kind.
[[nodiscard]] const Entry *entryIn(const Recorded &recorded);
[[nodiscard]] const RoomState *snapshotIn(const Recorded &recorded);

/// Whether a recording reaches the end of its run, and why not.
enum class Completeness {
    Complete,
    Unfinished, ///< The recorder left, or the room ended
    Cut,        ///< The file was never closed, or has lost its end
    Damaged,
};

/// A .hrdreplay file, as far as it could be read.
struct Replay
{
    QDateTime recordedAt;
    /// The names, looks and walls of the game that recorded it. It has no perks and no tuning:
    /// events carry outcomes, so a replay needs no rule.
    Content content;
    std::deque<Recorded> records;
    /// The room when its run was last seen.
    RoomState last;
    Completeness completeness = Completeness::Complete;
    /// Why it is not complete, in a sentence. Empty if it is.
    QString note;
};

/// Folds a snapshot or an entry.
void foldRecorded(RoomState &room, const Recorded &recorded);

/// Whether folding it would leave the room with no run.
[[nodiscard]] bool returnsToLobby(const Recorded &recorded);

/// How much of a file to read.
enum class Depth {
    Whole,
    /// Leaves `records` empty where the file has an ending to read instead.
    Summary,
};

/// What goes wrong after the header only shortens the replay. Throws FileError if nothing can be
/// played; `name` is for its sentence.
[[nodiscard]] Replay parseReplay(QByteArrayView bytes, const QString &name,
                                 Depth depth = Depth::Whole);
[[nodiscard]] Replay loadReplay(const QString &path, Depth depth = Depth::Whole);

} // namespace hrd::app
