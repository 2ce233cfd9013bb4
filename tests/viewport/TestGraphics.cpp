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
    QTest::addColumn<bool>("enough");

    QTest::newRow("software") << "LIBGL_ALWAYS_SOFTWARE=1" << true;
    QTest::newRow("too old") << "MESA_GL_VERSION_OVERRIDE=2.1" << false;
    QTest::newRow("none") << "QT_XCB_GL_INTEGRATION=none" << false;
}

void TestGraphics::judgesADriver()
{
    QFETCH(QString, setting);
    QFETCH(bool, enough);
    QProcess probe;

    probe.start("env", {setting, QCoreApplication::applicationFilePath(), "--probe"});

    QVERIFY(probe.waitForFinished());
    QCOMPARE(probe.exitStatus(), QProcess::NormalExit);
    const QString verdict = probe.readAllStandardOutput();
    QVERIFY2(enough ? verdict == "0 " : verdict.startsWith("0 Home Run Derby needs OpenGL 3.3"),
             qPrintable(verdict));
}

HRD_SUITE(TestGraphics)
#include "TestGraphics.moc"
