#include "tests/shell/rig/ScreenlessPlayer.h"

#include <QTest>

namespace hrd::test {

namespace {

DataFolder folderWith(const QString &path, const Settings &settings)
{
    DataFolder folder(path);
    folder.editSettings([&](Settings &stored) { stored = settings; });
    return folder;
}

} // namespace

ScreenlessPlayer::ScreenlessPlayer(const ShellOptions &options)
    : m_content(std::make_shared<const Content>(options.content))
    , m_game({.content = m_content,
              .folder = folderWith(m_directory.path(), options.settings),
              .name = options.name,
              .launch = {.endpoint = {QHostAddress::LocalHost, 0}}},
             m_input, m_network)
{
    m_frames.callOnTimeout([this] { m_game.advance(); });
    m_frames.start(20);
}

QString ScreenlessPlayer::shortCode()
{
    const RoomAccessView &access = m_game.room()->lobby()->access()->view();
    if (!QTest::qWaitFor([&] { return !access.shortCode.isEmpty(); }, 30'000))
        throw std::runtime_error("The room has no short code");
    return access.shortCode;
}

} // namespace hrd::test
