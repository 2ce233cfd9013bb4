#include "app/overlay/OverlayState.h"
#include "app/replay/Frames.h"
#include "app/replay/ReplayPlayer.h"
#include "app/storage/FileError.h"
#include "tests/Namespace.h"

#include <QtEndian>

namespace {

using namespace hrd::test;

/// Gives every frame its right checksums, without which no change would get past them.
QByteArray resealed(QByteArrayView bytes)
{
    QByteArray sealed = bytes.first(std::min(bytes.size(), replayPreambleSize)).toByteArray();
    for (bytes = bytes.sliced(sealed.size()); bytes.size() >= frameHeadSize;) {
        const qsizetype size = std::min<qsizetype>(qFromLittleEndian<quint32>(bytes.data()),
                                                   bytes.size() - frameHeadSize);
        sealed += framed(bytes.sliced(frameHeadSize, size));
        bytes = bytes.sliced(frameHeadSize + size);
    }
    return sealed;
}

/// Whatever the reader lets through must play.
void watch(const Replay &replay)
{
    ReplayPlayer replayPlayer(replay.content, timelineOf(replay));
    for (const int percent : {30, 100, 10}) {
        replayPlayer.seek(replayPlayer.timeline().length * percent / 100);
        replayPlayer.advance(std::chrono::milliseconds(700));
        std::ignore = replayPlayer.show().moment(replayPlayer.position());
        std::ignore = overlayState(replay.content, replayPlayer.show().state());
    }
}

bool plays(QByteArrayView bytes, Depth depth)
{
    try {
        const Replay replay = parseReplay(bytes, "input", depth);
        if (depth == Depth::Whole)
            watch(replay);
        return true;
    } catch (const FileError &) {
        return false;
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArrayView bytes(data, qsizetype(size));
    plays(bytes, Depth::Summary);
    plays(resealed(bytes), Depth::Whole);
    return 0;
}
