#include "tests/harness/Harness.h"

#include <QCoreApplication>
#include <QProcess>

class TestGraphics : public QObject
{
    Q_OBJECT

private slots:
    void judgesADriver_data();
    void judgesADriver();
};

void TestGraphics::judgesADriver_data()
{
    QTest::addColumn<QString>("setting");
    QTest::addColumn<QString>("verdict");

    const QString missing = "0 Home Run Derby needs OpenGL 3.3";
    QTest::newRow("software") << "LIBGL_ALWAYS_SOFTWARE=1" << "0 \n";
    QTest::newRow("too old") << "MESA_GL_VERSION_OVERRIDE=2.1" << missing;
    QTest::newRow("none") << "QT_XCB_GL_INTEGRATION=none" << missing;
    QTest::newRow("unused")
        << "LIBGL_ALWAYS_SOFTWARE=1 QT_QUICK_BACKEND=software"
        << "0 The park cannot be drawn: Qt Quick has been set to draw without OpenGL.";
}

void TestGraphics::judgesADriver()
{
    QFETCH(QString, setting);
    QFETCH(QString, verdict);
    QProcess probe;

    probe.start("env", setting.split(' ') << QCoreApplication::applicationFilePath() << "--probe");

    QVERIFY(probe.waitForFinished());
    QCOMPARE(probe.exitStatus(), QProcess::NormalExit);
    const QString said = probe.readAllStandardOutput();
    QVERIFY2(said.contains(verdict), qPrintable(said));
}

HRD_SUITE(TestGraphics)
#include "TestGraphics.moc"
