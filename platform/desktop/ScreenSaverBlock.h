#pragma once

#include <QString>

#include <memory>

namespace hrd::platform {

/// While one exists, the screen saver does not start and the monitor does not sleep.
class ScreenSaverBlock
{
public:
    /// A desktop may show `reason` to the user.
    explicit ScreenSaverBlock(const QString &reason);
    ~ScreenSaverBlock();
    Q_DISABLE_COPY_MOVE(ScreenSaverBlock)

private:
    struct Native;
    std::unique_ptr<Native> m_native;
};

} // namespace hrd::platform
