#include "app/models/PlayerStore.h"

namespace hrd::app {

PlayerStore::PlayerStore(DataFolder folder)
    : m_folder(std::move(folder))
{
}

void PlayerStore::load()
{
    attempt([this] { m_settings = m_folder.settings(); });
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

void PlayerStore::editSettings(const std::function<void(Settings &)> &edit)
{
    if (!attempt([&] { m_settings = m_folder.editSettings(edit); }))
        edit(m_settings);
    emit changed();
}

void PlayerStore::setAside(const QString &path)
{
    if (attempt([&] { DataFolder::setAside(path); }))
        reload();
}

bool PlayerStore::attempt(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const FileError &error) {
        if (!m_told.contains(error.what())) {
            m_told << error.what();
            emit failed(error.what(), error.path());
        }
        return false;
    }
}

} // namespace hrd::app
