#include "tests/harness/Harness.h"
#include "tests/storage/Saving.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--work")
        return hrd::test::work(words.at(2), hrd::app::DataFolder(words.at(3)), words.at(4).toInt());
    return hrd::test::runSuites();
}
