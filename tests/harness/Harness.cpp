#include "tests/harness/Harness.h"

#include <QCoreApplication>

#include <map>

namespace hrd::test {

namespace {

std::map<QString, SuiteFactory> &suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char *name, SuiteFactory make) noexcept
{
    return suites().emplace(name, make).second;
}

int runSuites()
{
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.value(1).startsWith("Test") ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto &[name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace hrd::test
