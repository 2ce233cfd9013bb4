#pragma once

#include <QGuiApplication>

// This C header names some fields `explicit`.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define explicit explicitField // NOLINT(readability-identifier-naming)
#include <xcb/xkb.h>
#undef explicit

namespace hrd::platform {

/// For the Linux files only: Qt's own connection to the X server. Null under another of Qt's
/// platforms, such as the offscreen one that tests use.
[[nodiscard]] inline xcb_connection_t *xcbConnection()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->connection() : nullptr;
}

} // namespace hrd::platform
