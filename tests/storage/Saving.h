#pragma once

#include "app/storage/DataFolder.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// The text of the FileError that `work` throws, or nothing.
inline QString failureOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const FileError &error) {
        return error.what();
    }
    return {};
}

inline SavedRun soloSave()
{
    TestRoom room(testContent(), {.mode = Mode::Solo});
    TestPeer &player = room.join("Solo", AccessRight::Owner);
    room.playTo(TestRoom::Stage::Batting);
    player.bat(Try::HomeRun);
    return {player.room(), player.client().claim().token};
}

/// What `test-storage --work JOB FOLDER FIRST` does, so that a test can race or kill it.
/// "lock" prints why it cannot open the solo run. "earn" adds 20 meta points, one at a time.
/// "pay" saves and pays out runs from number FIRST on.
int work(const QString &job, const DataFolder &folder, int first);

} // namespace hrd::test
