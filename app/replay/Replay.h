#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "net/protocol/Messages.h"

#include <QDateTime>

#include <memory>

namespace hrd::app {

/// One thing that a recording holds. A RoomState is a snapshot, which replaces all before it.
using Recorded = std::variant<Entry, RoomState, AtBatPose>;

/// Why a recording stops before its run does.
enum class Flaw {
    None,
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
    std::vector<Recorded> story;
    /// The room when its run was last seen.
    RoomState last;
    Flaw flaw = Flaw::None;
    /// The flaw in a sentence; empty if there is none.
    QString note;
};

/// Folds a snapshot or an entry.
void foldRecorded(RoomState &room, const Recorded &recorded);

enum class Depth {
    Whole,
    /// Leaves `story` empty where the file has an ending to read instead.
    Summary,
};

/// What goes wrong after the header only shortens the story. Throws FileError if nothing can be
/// played; `name` is for its sentence.
[[nodiscard]] Replay parseReplay(QByteArrayView bytes, const QString &name,
                                 Depth depth = Depth::Whole);
[[nodiscard]] Replay loadReplay(const QString &path, Depth depth = Depth::Whole);

} // namespace hrd::app
