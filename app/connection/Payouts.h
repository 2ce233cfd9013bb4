#pragma once

#include "app/storage/DataFolder.h"
#include "game/run/Rewards.h"

#include <QTimer>

namespace hrd::app {

/// Pays the profile for finished runs, and removes their saves. A payout that fails, as on a full
/// disk, is tried again until it works, so this outlives the rooms that the player visits. The
/// profile lists the runs that have paid, and none pays twice.
class Payouts : public QObject
{
    Q_OBJECT

public:
    static constexpr Millis retryInterval{2000};

    /// `content` must outlive it.
    Payouts(const Content &content, DataFolder folder);
    /// Retries any unpaid run one last time.
    ~Payouts() override;
    Q_DISABLE_COPY_MOVE(Payouts)

    void pay(const RunState &run, PlayerId player);
    /// For runs that an earlier process saved when they were over, but could not pay for.
    void payFinishedSaves();

    [[nodiscard]] const DataFolder &folder() const { return m_folder; }
    [[nodiscard]] bool isOwed() const { return !m_owed.empty(); }

signals:
    void awarded(const hrd::game::Award &award, const std::string &runId);
    /// Once for each cause. `path` is set if DataFolder::setAside() would mend it.
    void failed(const QString &sentence, const QString &path);

private:
    /// A finished run that has not been paid for yet.
    struct Owed
    {
        RunState run;
        PlayerId player = nobody;
    };

    void payWhatIsOwed();
    [[nodiscard]] bool tryToPay(const Owed &owed);

    const Content &m_content;
    DataFolder m_folder;
    std::vector<Owed> m_owed;
    QTimer m_retry{this};
    QString m_lastFailure;
};

} // namespace hrd::app
