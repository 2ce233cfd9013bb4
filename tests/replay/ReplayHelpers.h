#pragma once

#include "app/replay/Recorder.h"
#include "app/replay/Replay.h"
#include "tests/support/TestRoom.h"

#include <QTemporaryDir>

namespace hrd::test {

inline const QString samplePath = HRD_SOURCE_DIR "/tests/replay/sample.hrdreplay";

inline QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

inline std::vector<Entry> entriesOf(const Replay &replay)
{
    std::vector<Entry> entries;
    for (const Recorded &recorded : replay.records) {
        if (const Entry *entry = entryIn(recorded))
            entries.push_back(*entry);
    }
    return entries;
}

/// A spectator who records, from the moment that this is made.
struct RecordingSpectator
{
    explicit RecordingSpectator(TestRoom &room)
        : peer(room.watch("Camera"))
        , recorder(room.content(), Recorder::numbered(path))
    {
        for (const Update &update : peer.updates())
            recorder.take(update);
        peer.onUpdate = [this](const Update &update) { recorder.take(update); };
    }

    QTemporaryDir folder;
    QString path = folder.filePath("run.hrdreplay");
    TestPeer &peer;
    Recorder recorder;
};

} // namespace hrd::test
