#pragma once

#include "tests/support/TestContent.h"

#include <QFileInfoList>

namespace hrd::test {

/// The ten files of the content below: those of builds/, and the test content's for the rest.
[[nodiscard]] QFileInfoList buildsContentFiles();

/// A small content that never changes, with families, bags, tricks and rules for the field, and
/// this goal in every inning. Its pitchers hand out tricks and balls from the first pitch on.
[[nodiscard]] Content buildsContent(int goal);

} // namespace hrd::test
