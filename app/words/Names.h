#pragma once

#include <QString>

#include <string>

namespace hrd::app {

/// A player's name, ready to go into a sentence on a screen. A name with right-to-left letters is
/// wrapped in Unicode's isolate marks (FSI and PDI), so that it cannot reorder the words around it.
/// Any other name is returned as it is. Not for JSON, files or logs, whose readers want the bare
/// name.
[[nodiscard]] QString isolatedName(const QString &name);
[[nodiscard]] QString isolatedName(const std::string &name);

/// The sentence without the marks that isolatedName() put in it.
[[nodiscard]] QString withoutIsolates(QString sentence);

} // namespace hrd::app
