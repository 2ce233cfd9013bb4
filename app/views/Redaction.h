#pragma once

#include "app/storage/Settings.h"

#include <QString>

namespace hrd::app {

/// Replaces each invite, address and host name with a port by "(hidden)".
[[nodiscard]] QString withoutAddresses(QString sentence);

/// The same in STREAMER MODE, and otherwise the sentence as it is. Every sentence that may quote
/// the network, a file or what was typed goes through this on its way to the screen.
[[nodiscard]] QString redacted(const QString &sentence, const Settings &settings);

} // namespace hrd::app
