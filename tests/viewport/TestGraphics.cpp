#include "tests/harness/Harness.h"

#include <QCoreApplication>
#include <QProcess>

/// Starts the graphics in a new process, under one driver or display after another.
class TestGraphics : public QObject
{
    Q_OBJECT

private slots:
    void judgesADriver_data();
    void judgesADriver();
};

void TestGraphics::judgesADriver_data()
{
    QTest::addColumn<QStringList>("launcher");
    QTest::addColumn<QString>("verdict");

    const QString missing = "[Home Run Derby needs OpenGL 3.3";
    QTest::newRow("software") << QStringList{"LIBGL_ALWAYS_SOFTWARE=1"} << "[]";
    QTest::newRow("EGL is preferred") << QStringList{"QT_XCB_GL_INTEGRATION=xcb_egl"} << "[]";
    QTest::newRow("EGL is all there is")
        << QStringList{"xvfb-run", "-a", "-s", "-screen 0 640x480x24 -extension GLX -nolisten tcp"}
        << "[Home Run Derby cannot start its 3D renderer on this display: ";
    QTest::newRow("too old") << QStringList{"MESA_GL_VERSION_OVERRIDE=2.1"} << missing;
    QTest::newRow("none") << QStringList{"QT_XCB_GL_INTEGRATION=none"} << missing;
    QTest::newRow("unused")
        << QStringList{"LIBGL_ALWAYS_SOFTWARE=1", "QT_QUICK_BACKEND=software"}
        << "[The park cannot be drawn: Qt Quick has been set to draw without OpenGL.";
}

void TestGraphics::judgesADriver()
{
    QFETCH(QStringList, launcher);
    QFETCH(QString, verdict);
    QProcess probe;

    probe.start("env", launcher << QCoreApplication::applicationFilePath() << "--probe");

    QVERIFY(probe.waitForFinished());
    QCOMPARE(probe.exitStatus(), QProcess::NormalExit);
    const QString said = probe.readAllStandardOutput();
    QVERIFY2(said.contains(verdict), qPrintable(said));
}

HRD_SUITE(TestGraphics)
#include "TestGraphics.moc"
