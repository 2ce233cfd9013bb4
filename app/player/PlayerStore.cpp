#include "app/player/PlayerStore.h"

#include <spdlog/spdlog.h>

namespace hrd::app {

PlayerStore::PlayerStore(const Content &content, DataFolder folder)
    : m_folder(std::move(folder))
    , m_payouts(content, m_folder)
{
    connect(&m_payouts, &Payouts::awarded, this, &PlayerStore::reload);
    connect(&m_payouts, &Payouts::failed, this, &PlayerStore::report);
}

void PlayerStore::load()
{
    LoadedSettings loaded{settingsForUnreadableFile()};
    m_hasUnsavedSettings = !attempt([&] { loaded = m_folder.loadSettings(); });
    m_settings = loaded.settings;
    if (!loaded.dropped.isEmpty())
        emit settingsDropped(loaded.dropped);
    attempt([this] { m_payouts.payFinishedSaves(); });
    reload();
}

void PlayerStore::reload()
{
    m_soloRun.reset();
    m_checkpoint.reset();
    attempt([this] { m_profile = m_folder.profile(); });
    attempt([this] { m_soloRun = m_folder.soloRun(); });
    attempt([this] { m_checkpoint = m_folder.checkpoint(); });
    emit changed();
}

void PlayerStore::editProfile(const std::function<void(Profile &)> &edit)
{
    if (!attempt([&] { m_profile = m_folder.editProfile(edit); }))
        edit(m_profile);
    emit changed();
}

void PlayerStore::noteInProfile(const std::function<void(Profile &)> &edit)
{
    edit(m_profile);
    try {
        m_folder.editProfile(edit);
    } catch (const FileError &error) {
        spdlog::debug("The profile took no note: {}", error.what());
    }
}

void PlayerStore::editSettings(const std::function<void(Settings &)> &edit)
{
    // The file overrides other unsaved changes, but losing STREAMER MODE would show addresses.
    const bool keepsStreamerMode = m_hasUnsavedSettings && m_settings.stream.streamerMode;
    m_hasUnsavedSettings = !attempt([&] {
        m_settings = m_folder.editSettings([&](Settings &settings) {
            settings.stream.streamerMode = settings.stream.streamerMode || keepsStreamerMode;
            edit(settings);
        });
    });
    if (m_hasUnsavedSettings)
        edit(m_settings);
    emit changed();
}

void PlayerStore::setAside(const QString &path)
{
    if (!attempt([&] { DataFolder::setAside(path); }))
        return;
    // Starts the new settings file with STREAMER MODE on, as it is now.
    if (m_hasUnsavedSettings)
        editSettings([](Settings &) {});
    attempt([this] { m_payouts.payFinishedSaves(); });
    reload();
}

bool PlayerStore::attempt(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const FileError &error) {
        report(error.what(), error.path());
        return false;
    }
}

void PlayerStore::report(const QString &sentence, const QString &path)
{
    if (m_reported.contains(sentence))
        return;
    m_reported << sentence;
    emit failed(sentence, path);
}

} // namespace hrd::app
