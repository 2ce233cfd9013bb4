#include "tests/storage/Saving.h"

#include "game/run/Rewards.h"

#include <QLockFile>

namespace hrd::test {

int work(const QString &job, const DataFolder &folder, int first)
{
    if (job == "lock") {
        const QString refusal =
            failureOf([&] { std::ignore = folder.lockRun({.mode = Mode::Solo}); });
        std::puts(qPrintable(refusal));
        return 0;
    }
    if (job == "earn") {
        for (int count = 0; count < 20; ++count)
            folder.editProfile([](Profile &profile) { profile.metaPoints += 1; });
        return 0;
    }
    const SavedRun saved = folder.soloRun().value();
    RunState run = saved.room.run.value();
    run.phase = Phase::Over;
    run.innings[0] = {.cleared = true};
    for (int number = first; number < 900; ++number) {
        run.setup.runId = std::to_string(number);
        folder.save(saved);
        folder.editProfile(
            [&](Profile &profile) { payOut(testContent(), profile, run, PlayerId(0)); });
    }
    return 0;
}

} // namespace hrd::test
