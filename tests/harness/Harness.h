#pragma once

#include "tests/Namespace.h"

#include <QObject>
#include <QTest>

#include <memory>

namespace hrd::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool addSuite(const char *name, SuiteFactory make) noexcept;

/// Runs the suite that the first argument names, or all of them. Qt Test reads the other arguments.
/// A folder's main() makes the kind of application that its tests need, then calls this.
int runSuites();

} // namespace hrd::test

/// Ends a Test*.cpp file, and lets one program hold all the suites of a folder.
#define HRD_SUITE(Suite)                                                                           \
    const bool added##Suite = hrd::test::addSuite(                                                 \
        #Suite, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
