#include "app/player/PlayerStore.h"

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
    attempt([this] { m_settings = m_folder.settings(); });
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
