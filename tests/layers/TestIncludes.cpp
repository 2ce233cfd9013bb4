#include "tests/harness/Harness.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace {

/// A folder may include itself and those before it.
const QStringList layers{
    "game/core/",    "game/content/", "game/physics/", "game/run/",      "game/bots/",

    "net/wire/",     "net/room/",     "net/client/",   "net/transport/", "net/relay/",

    "app/sdl/",      "app/audio/",    "app/input/",    "app/storage/",   "app/runtime/",
    "app/show/",     "app/replay/",   "app/overlay/",  "app/coach/",     "app/scene/",
    "app/viewport/", "app/views/",    "app/models/",   "app/desktop/",   "app/cli/",
    "qml/",          "tests/",
};

qsizetype layerOf(const QString &path)
{
    const auto found =
        std::ranges::find_if(layers, [&](const QString &layer) { return path.startsWith(layer); });
    return found == layers.end() ? -1 : found - layers.begin();
}

bool isUnder(const QString &path, const QStringList &folders)
{
    return std::ranges::any_of(folders, [&](const QString &one) { return path.startsWith(one); });
}

/// Why `file` may not include `header`, or nothing if it may.
QString objection(const QString &file, const QString &header)
{
    static const QRegularExpression qt(R"(^(Q[A-Zt]|q\w+\.h$|private/q))");
    static const QRegularExpression ogre("(^|/)(Ogre|OGRE)");

    if (header.contains("../"))
        return "includes are written from the repository's root";
    if (layerOf(header) > layerOf(file))
        return "it points back";
    if (header.contains(qt) && isUnder(file, {"game/", "app/scene/"}))
        return "this folder knows no Qt";
    if (layerOf(header) < 0 && header.contains(ogre)
        && !isUnder(file, {"app/viewport/", "tests/benchmarks/"}))
        return "only the viewport knows Ogre";
    return {};
}

QStringList faultsIn(const QString &file, const QString &text)
{
    static const QRegularExpression include(R"(^\s*#\s*include\s*["<](.+?)[">])",
                                            QRegularExpression::MultilineOption);
    if (layerOf(file) < 0)
        return {file + " is in no layer: give its folder a place in TestIncludes.cpp"};
    QStringList faults;
    for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
        if (const QString why = objection(file, match.captured(1)); !why.isEmpty())
            faults << file + " may not include " + match.captured(1) + ": " + why;
    }
    return faults;
}

} // namespace

class TestIncludes : public QObject
{
    Q_OBJECT

private slots:
    void judgesAnInclude_data();
    void judgesAnInclude();
    void sourcesKeepToTheirLayers();
};

void TestIncludes::judgesAnInclude_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("header");
    QTest::addColumn<bool>("allowed");

    const auto row = [](const char *file, const char *header, bool allowed) {
        QTest::addRow("%s %s", file, header) << QString(file) << QString(header) << allowed;
    };
    row("net/room/A.h", "\"game/run/B.h\"", true);
    row("net/room/A.h", "\"net/room/B.h\"", true);
    row("net/room/A.h", "\"net/client/B.h\"", false);
    row("game/core/A.h", "\"app/show/B.h\"", false);
    row("game/core/A.h", "\"../run/B.h\"", false);
    row("app/cli/A.h", "\"tests/harness/Harness.h\"", false);
    row("game/run/A.h", "<queue>", true);
    row("game/run/A.h", "<QString>", false);
    row("game/run/A.h", "<qglobal.h>", false);
    row("app/scene/A.h", "<QtCore/QString>", false);
    row("app/models/A.h", "<QString>", true);
    row("app/viewport/A.h", "<OgreRoot.h>", true);
    row("tests/benchmarks/A.h", "<Ogre.h>", true);
    row("app/desktop/A.h", "\"app/viewport/OgreHost.h\"", true);
    row("app/desktop/A.h", "<OGRE/OgreRoot.h>", false);
    row("tests/viewport/A.h", "<Ogre.h>", false);
    row("app/unheard-of/A.h", "<vector>", false);
}

void TestIncludes::judgesAnInclude()
{
    QFETCH(QString, file);
    QFETCH(QString, header);
    QFETCH(bool, allowed);

    QCOMPARE(faultsIn(file, "#pragma once\n#include " + header + "\n").isEmpty(), allowed);
}

void TestIncludes::sourcesKeepToTheirLayers()
{
    const QDir root(HRD_SOURCE_DIR);
    QStringList faults;
    int filesRead = 0;
    for (const char *top : {"game", "net", "app", "qml", "tests"}) {
        QDirIterator sources(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                             QDirIterator::Subdirectories);
        while (sources.hasNext()) {
            QFile source(sources.next());
            QVERIFY(source.open(QIODevice::ReadOnly));
            faults << faultsIn(root.relativeFilePath(source.fileName()), source.readAll());
            ++filesRead;
        }
    }

    QVERIFY(filesRead > 0);
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
}

HRD_SUITE(TestIncludes)
#include "TestIncludes.moc"
