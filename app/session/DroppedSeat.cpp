#include "app/session/DroppedSeat.h"

#include <QDateTime>
#include <QDir>

namespace hrd::app {

namespace {

/// Longer than a whole run.
constexpr std::chrono::seconds freshFor = std::chrono::hours(1);

} // namespace

std::unique_ptr<QLockFile> lockSeat(const DataFolder &folder)
{
    QDir().mkpath(folder.path());
    auto lock = std::make_unique<QLockFile>(folder.path() + "/seat.lock");
    lock->tryLock(0);
    return lock;
}

bool seatMayBeWaiting(const DataFolder &folder, const SavedRun &checkpoint)
{
    return (!checkpoint.invite.empty() || !checkpoint.otherInvites.empty())
           && QDateTime::currentSecsSinceEpoch() - checkpoint.savedAt < freshFor.count()
           && lockSeat(folder)->error() != QLockFile::LockFailedError;
}

} // namespace hrd::app
