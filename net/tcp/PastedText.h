#pragma once

#include <QString>

namespace hrd::net {

/// Undoes what browsers, chat programs and keyboards do to a link: escapes, full-width and
/// look-alike characters, other scripts' digits, and a changed or damaged scheme. Links come out
/// starting with hrd://, and the words around them are kept.
[[nodiscard]] QString repairPastedLinks(const QString &pasted);

} // namespace hrd::net
