#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

#include <QUdpSocket>

using namespace hrd::test;

class TestLanPort : public QObject
{
    Q_OBJECT

    static QStringList withPort(const QString &port) { return {"env", "HRD_LAN_PORT=" + port}; }

private slots:
    void aRoomIsAnnouncedOnThePortGiven()
    {
        QUdpSocket listener;
        QVERIFY(listener.bind(QHostAddress("127.255.255.255")));

        const HrdProcess server({"serve", "--port", "0", "--bind", "127.0.0.1"},
                                withPort(QString::number(listener.localPort())));

        QTRY_VERIFY_WITH_TIMEOUT(listener.hasPendingDatagrams(), 30'000);
    }

    void anythingButAPortIsRefused()
    {
        for (const char *port : {"0", "65536", "-1", "many"}) {
            HrdProcess finder({"lan"}, withPort(port));
            QCOMPARE(finder.exitStatus(), 2);
            QVERIFY(finder.errors().contains("HRD_LAN_PORT takes"));
        }
    }
};

HRD_SUITE(TestLanPort)
#include "TestLanPort.moc"
