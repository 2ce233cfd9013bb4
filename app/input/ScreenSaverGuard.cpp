#include "app/input/ScreenSaverGuard.h"

#include <QCoreApplication>

namespace hrd::app {

void ScreenSaverGuard::update(bool showingPlay, InputTime now)
{
    if (!showingPlay && now >= m_padBusyUntil)
        m_block.reset();
    else if (!m_block)
        m_block.emplace(QCoreApplication::translate("ScreenSaverGuard", "A game is in progress"));
}

} // namespace hrd::app
