#include "tests/harness/Harness.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    return hrd::test::runSuites();
}
