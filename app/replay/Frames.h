#pragma once

#include <QByteArray>

#include <vector>

// The container of a replay file: a signature, a version, then frames that each carry their own
// checksums. docs/replays.md describes it.
namespace hrd::app {

inline constexpr QByteArrayView replaySignature = "HRDREPLAY\n";
/// Raise it when a recording gains anything, so that an older build says why it cannot play one.
inline constexpr char replayVersion = 4;
inline constexpr qsizetype replayPreambleSize = replaySignature.size() + 1;
inline constexpr qsizetype frameHeadSize = 8;

[[nodiscard]] QByteArray framed(QByteArrayView payload);

/// The frames of a file.
struct Frames
{
    /// The payloads of the intact frames, up to the first bad one.
    std::vector<QByteArrayView> payloads;
    /// False if the file was only truncated.
    bool damaged = false;
};

/// `bytes` is what follows the preamble.
[[nodiscard]] Frames splitFrames(QByteArrayView bytes);

} // namespace hrd::app
