#include "app/connection/Payouts.h"

#include "app/storage/Today.h"

#include <utility>

namespace hrd::app {

Payouts::Payouts(const Content &content, DataFolder folder)
    : m_content(content)
    , m_folder(std::move(folder))
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, &Payouts::payWhatIsOwed);
}

Payouts::~Payouts()
{
    blockSignals(true);
    payWhatIsOwed();
}

void Payouts::pay(const RunState &run, PlayerId player)
{
    m_owed.push_back({run, player});
    payWhatIsOwed();
}

void Payouts::payFinishedSaves()
{
    for (const SavedRun &saved : m_folder.finishedRuns())
        m_owed.push_back({*saved.room.run, seatOf(saved)});
    payWhatIsOwed();
}

void Payouts::payWhatIsOwed()
{
    // A slot connected to an award may request another payout.
    for (Owed &owed : std::exchange(m_owed, {})) {
        if (!tryToPay(owed))
            m_owed.push_back(std::move(owed));
    }
    if (isOwed())
        m_retry.start(retryInterval);
}

bool Payouts::tryToPay(const Owed &owed)
{
    std::optional<Award> award;
    bool isPaid = false;
    try {
        m_folder.editProfile([&](Profile &profile) {
            award = payOut(m_content, profile, owed.run, owed.player, utcToday());
        });
        isPaid = true;
        m_folder.forget(owed.run.setup);
        m_lastFailure.clear();
    } catch (const FileError &error) {
        if (std::exchange(m_lastFailure, error.what()) != error.what())
            emit failed(error.what(), error.path());
    }
    if (isPaid && award)
        emit awarded(*award, owed.run.setup.runId);
    return isPaid;
}

} // namespace hrd::app
