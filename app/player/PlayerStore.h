#pragma once

#include "app/connection/Payouts.h"
#include "app/storage/DataFolder.h"

#include <QObject>

namespace hrd::app {

/// The player's profile and settings, as last read from their data folder. A file that cannot be
/// read or written is reported, and the game goes on from what is in memory.
class PlayerStore : public QObject
{
    Q_OBJECT

public:
    /// `content` must outlive it.
    PlayerStore(const Content &content, DataFolder folder);

    /// Reads every file, and pays for any run that an earlier process could not.
    void load();
    /// Reads all but the settings again: a run may have paid out, or another window may have spent
    /// meta points.
    void reload();

    [[nodiscard]] const DataFolder &folder() const { return m_folder; }
    [[nodiscard]] Payouts &payouts() { return m_payouts; }
    [[nodiscard]] const Profile &profile() const { return m_profile; }
    [[nodiscard]] const Settings &settings() const { return m_settings; }
    [[nodiscard]] const std::optional<SavedRun> &soloRun() const { return m_soloRun; }
    [[nodiscard]] const std::optional<SavedRun> &checkpoint() const { return m_checkpoint; }

    /// `edit` may be called twice: on the file's value, and then on the one in memory if saving
    /// fails.
    void editProfile(const std::function<void(Profile &)> &edit);
    /// For what the profile notes during a run. Nothing that a menu shows depends on it, so it
    /// emits nothing, and a failure is left for the run's payout to report.
    void noteInProfile(const std::function<void(Profile &)> &edit);
    void editSettings(const std::function<void(Settings &)> &edit);
    /// Moves an unreadable file out of the way.
    void setAside(const QString &path);

signals:
    void changed();
    /// Once for each sentence. `path` is set if setAside() would fix it.
    void failed(const QString &sentence, const QString &path);
    /// A sentence for each value in the settings file that was replaced by its default.
    void settingsDropped(const QStringList &sentences);

private:
    bool attempt(const std::function<void()> &work);
    void report(const QString &sentence, const QString &path);

    DataFolder m_folder;
    Payouts m_payouts;
    Profile m_profile;
    Settings m_settings;
    /// The settings file could not be read or written, so it may disagree with m_settings.
    bool m_hasUnsavedSettings = false;
    std::optional<SavedRun> m_soloRun;
    std::optional<SavedRun> m_checkpoint;
    QStringList m_reported;
};

} // namespace hrd::app
