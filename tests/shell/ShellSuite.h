#pragma once

#include "tests/harness/Harness.h"
#include "tests/shell/rig/Shell.h"

#include <QRegularExpression>

#include <linux/input-event-codes.h>

namespace hrd::test {

using Stage = TestRoom::Stage;

/// Any warning, from QML or from Qt, fails the test that caused it.
class ShellSuite : public QObject
{
    Q_OBJECT

protected:
    [[nodiscard]] static ShellOptions withoutCutscenes(Mode mode = Mode::Coop)
    {
        ShellOptions options{.mode = mode};
        options.settings.cutscenes = false;
        return options;
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }
};

} // namespace hrd::test
