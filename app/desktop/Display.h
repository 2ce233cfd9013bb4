#pragma once

#include <QString>

namespace hrd::app {

/// One sentence on why no window can be opened, or nothing. Qt would abort instead.
[[nodiscard]] QString displayProblem();

} // namespace hrd::app
