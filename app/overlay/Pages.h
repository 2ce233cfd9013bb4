#pragma once

#include "app/overlay/Http.h"

#include <QUrl>

namespace hrd::app {

/// The overlay in one file. Without `server` it talks to wherever it was loaded from.
[[nodiscard]] QByteArray overlayPage(const QUrl &server = {});

/// The page, a card's picture or a font; 404 for anything else.
[[nodiscard]] HttpReply overlayFile(const QString &path);

} // namespace hrd::app
