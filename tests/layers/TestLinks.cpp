#include "tests/harness/Harness.h"

#include <QProcess>
#include <QRegularExpression>

namespace {

/// All that a program loads at its start, directly or through other libraries.
QStringList librariesOf(const QString &program)
{
    QProcess ldd;
    ldd.start("ldd", {HRD_BIN_DIR "/" + program});
    ldd.waitForFinished();
    return QString(ldd.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

QStringList guiAmong(const QStringList &libraries)
{
    return libraries.filter(QRegularExpression(
        R"(^\s*lib(Qt6(Gui|Quick|Widgets|Svg|OpenGL)|Ogre|SDL|E?GL|OpenGL|X11|xcb|wayland))"));
}

} // namespace

class TestLinks : public QObject
{
    Q_OBJECT

private slots:
    void hrdLinksNoGuiLibrary();
    void theWindowsGuiLibrariesAreRecognised();
    void theWayFromBytesToASceneLinksNoQt();
};

void TestLinks::hrdLinksNoGuiLibrary()
{
    const QStringList libraries = librariesOf("hrd");

    QVERIFY2(!libraries.isEmpty(), "bin/hrd has not been built.");
    QCOMPARE(guiAmong(libraries).join('\n'), QString());
}

void TestLinks::theWindowsGuiLibrariesAreRecognised()
{
    const QString found = guiAmong(librariesOf("homerun-derby")).join('\n');

    QVERIFY(found.contains("libQt6Gui"));
    QVERIFY(found.contains("libOgreMain"));
    QVERIFY(found.contains("libSDL2"));
}

void TestLinks::theWayFromBytesToASceneLinksNoQt()
{
    const QStringList libraries = librariesOf("../tests/test-portable");

    QVERIFY2(!libraries.isEmpty(), "test-portable has not been built.");
    QCOMPARE(libraries.filter("libQt").join('\n'), QString());
}

HRD_SUITE(TestLinks)
#include "TestLinks.moc"
