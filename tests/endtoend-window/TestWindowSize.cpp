#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

#include <QFile>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScreen>
#include <QTemporaryDir>

using namespace hrd::test;

namespace {

/// The place and size in pixels of each window of a process that is on screen.
QList<QRect> windowsOf(const HrdProcess &process)
{
    static const QRegularExpression geometry(R"(X=(-?\d+)\nY=(-?\d+)\nWIDTH=(\d+)\nHEIGHT=(\d+))");
    QProcess tool;
    tool.start("xdotool",
               {"search", "--all", "--onlyvisible", "--pid", QString::number(process.id()),
                "--name", "Home Run Derby", "getwindowgeometry", "--shell", "%@"});
    tool.waitForFinished();
    QList<QRect> windows;
    for (const QRegularExpressionMatch &match : geometry.globalMatch(QString(tool.readAll()))) {
        const auto number = [&](int index) { return match.captured(index).toInt(); };
        windows << QRect(number(1), number(2), number(3), number(4));
    }
    return windows;
}

} // namespace

/// The game's window and the key-colour window, on a screen that scaling makes small.
class TestWindowSize : public QObject
{
    Q_OBJECT

private slots:
    void everyWindowFitsTheScreen_data()
    {
        QTest::addColumn<int>("scale");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<double>("shape");

        QTest::newRow("the usual size") << 3 << QStringList() << 16.0 / 9;
        QTest::newRow("less than the minimum size") << 4 << QStringList() << 16.0 / 9;
        QTest::newRow("--size") << 3 << QStringList{"--size", "400x800"} << 0.5;
    }

    void everyWindowFitsTheScreen()
    {
        QFETCH(int, scale);
        QFETCH(QStringList, arguments);
        QFETCH(double, shape);
        const QRect screen = QGuiApplication::primaryScreen()->geometry();
        const QTemporaryDir data;
        QFile settings(data.filePath("settings.json"));
        QVERIFY(settings.open(QFile::WriteOnly));
        settings.write(R"({"formatVersion": 1, "stream": {"keyWindow": "green"}})");
        settings.close();

        const HrdProcess game(
            arguments + QStringList{"--data-dir", data.path(), "--quality", "low"},
            {"env", "QT_SCALE_FACTOR=" + QString::number(scale)}, "homerun-derby");
        QList<QRect> windows;
        // QTRY would search again after a match, and a search fails if any window closes during it.
        QVERIFY(QTest::qWaitFor([&] { return (windows = windowsOf(game)).size() == 2; }, 60'000));

        for (const QRect &window : windows)
            QCOMPARE(window & screen, window);
        QVERIFY(std::ranges::any_of(windows, [&](const QRect &window) {
            return std::abs(double(window.width()) / window.height() - shape) < 0.02
                   && window.height() > screen.height() * 0.8;
        }));
    }
};

HRD_SUITE(TestWindowSize)
#include "TestWindowSize.moc"
