#include "platform/desktop/ScreenSaverBlock.h"
#include "platform/desktop/Xcb.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

#include <xcb/screensaver.h>

// Both ways are needed. The X server has a screen saver and a monitor timer of its own, while GNOME
// and KDE, and any desktop on Wayland, run theirs and listen on D-Bus.
namespace hrd::platform {

namespace {

/// The server counts these, so each suspension must be ended once.
void suspendServersScreenSaver(bool suspend)
{
    xcb_connection_t *server = xcbConnection();
    // xcb closes the connection on a request to an extension that the server lacks.
    const xcb_query_extension_reply_t *extension =
        server ? xcb_get_extension_data(server, &xcb_screensaver_id) : nullptr;
    if (!extension || extension->present == 0)
        return;
    xcb_screensaver_suspend(server, suspend ? 1 : 0);
    xcb_flush(server);
}

QDBusPendingCall callDesktopsScreenSaver(const QString &method, const QVariantList &arguments)
{
    QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                       "/org/freedesktop/ScreenSaver",
                                                       "org.freedesktop.ScreenSaver", method);
    call.setArguments(arguments);
    call.setAutoStartService(false);
    return QDBusConnection::sessionBus().asyncCall(call);
}

} // namespace

struct ScreenSaverBlock::Native
{
    /// Its reply is the cookie that ends the block.
    QDBusPendingCall inhibit;
};

ScreenSaverBlock::ScreenSaverBlock(const QString &reason)
    : m_native(std::make_unique<Native>(Native{
          callDesktopsScreenSaver("Inhibit", {QCoreApplication::applicationName(), reason})}))
{
    suspendServersScreenSaver(true);
}

ScreenSaverBlock::~ScreenSaverBlock()
{
    suspendServersScreenSaver(false);
    // The reply may still be on its way. If the program ends first, the desktop drops the block.
    auto *watcher = new QDBusPendingCallWatcher(m_native->inhibit, qGuiApp);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher] {
        if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
            callDesktopsScreenSaver("UnInhibit", {cookie.value()});
        watcher->deleteLater();
    });
}

} // namespace hrd::platform
