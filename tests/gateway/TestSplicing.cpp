#include "app/gateway/Gateway.h"
#include "net/gateway/Opening.h"
#include "tests/harness/Harness.h"
#include "tests/rawpeers/ClientHello.h"
#include "tests/rawpeers/RawHost.h"

#include <prometheus/registry.h>

#include <QRandomGenerator>
#include <QTcpSocket>

using namespace hrd::test;

/// A real gateway, between sockets that behave badly.
class TestSplicing : public QObject
{
    Q_OBJECT

    static constexpr int timeoutMs = 30'000;

    struct Rig
    {
        Rig()
        {
            heartbeats.callOnTimeout([this] { host.sendHeartbeat(); });
            heartbeats.start(gateway::heartbeatInterval);
        }

        void dial(QTcpSocket &socket, const std::string &opening) const
        {
            socket.connectToHost(QHostAddress::LocalHost, server.port());
            socket.waitForConnected();
            socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
            socket.write(QByteArray::fromStdString(opening));
            socket.flush();
        }

        /// Joins `guestEnd` to `hostEnd`, and reads the ClientHello off the latter.
        [[nodiscard]] bool splice()
        {
            dial(guestEnd, hello);
            dial(hostEnd, host.awaitGuest());
            return receive(hostEnd, qsizetype(hello.size())).toStdString() == hello;
        }

        const std::string hello = clientHello("route");
        prometheus::Registry metrics;
        Gateway server{{.endpoint = {QHostAddress::LocalHost, 0}, .roomBytesPerSecond = 1e9},
                       metrics};
        RawHost host{{"127.0.0.1", server.port(), server.fingerprint()}, "route"};
        QTimer heartbeats;
        QTcpSocket guestEnd;
        QTcpSocket hostEnd;
    };

    static QByteArray receive(QTcpSocket &socket, qsizetype size)
    {
        QByteArray bytes;
        (void)QTest::qWaitFor([&] { return (bytes += socket.readAll()).size() >= size; },
                              timeoutMs);
        return bytes;
    }

    static bool closes(const QTcpSocket &socket)
    {
        return QTest::qWaitFor([&] { return socket.state() == QAbstractSocket::UnconnectedState; },
                               timeoutMs);
    }

    static QByteArray noise(qsizetype size)
    {
        QList<quint32> words(size / 4);
        QRandomGenerator(1).fillRange(words.data(), words.size());
        return {reinterpret_cast<const char *>(words.constData()), size};
    }

private slots:
    void aClientHelloThatComesAByteAtATimeIsRouted()
    {
        Rig rig;
        rig.dial(rig.guestEnd, "");
        for (const char byte : rig.hello) {
            rig.guestEnd.write(&byte, 1);
            QVERIFY(rig.guestEnd.waitForBytesWritten());
            QTest::qWait(2); // the pace of the sender
        }
        rig.dial(rig.hostEnd, rig.host.awaitGuest());
        QCOMPARE(receive(rig.hostEnd, qsizetype(rig.hello.size())).toStdString(), rig.hello);
    }

    void aClientHelloThatNeverEndsIsDropped()
    {
        Rig rig;
        const std::string endless = clientHello(std::string(10'000, 'a'));
        rig.dial(rig.guestEnd, "");
        QTimer drip;
        drip.callOnTimeout(
            [&, sent = 0U]() mutable { rig.guestEnd.write(&endless.at(sent++), 1); });
        drip.start(100);

        QVERIFY(closes(rig.guestEnd));
        QVERIFY(!rig.host.hasGuest());
    }

    void aGuestIsToldWhyThereIsNoRoom()
    {
        Rig rig;
        QTcpSocket lost;
        rig.dial(lost, clientHello("example.org"));
        rig.dial(rig.guestEnd, rig.hello);

        QVERIFY(closes(lost) && closes(rig.guestEnd));
        QCOMPARE(lost.readAll().toStdString(), gateway::alertRecord(gateway::Alert::UnknownRoute));
        QCOMPARE(rig.guestEnd.readAll().toStdString(),
                 gateway::alertRecord(gateway::Alert::HostAbsent));
    }

    void aTicketServesOnce()
    {
        Rig rig;
        rig.dial(rig.guestEnd, rig.hello);
        const std::string ticket = rig.host.awaitGuest();
        QTcpSocket guesser;
        rig.dial(guesser,
                 std::string(gateway::ticketMark) + std::string(gateway::ticketLength, '0'));
        QVERIFY(closes(guesser));
        rig.dial(rig.hostEnd, ticket);
        QCOMPARE(receive(rig.hostEnd, qsizetype(rig.hello.size())).toStdString(), rig.hello);

        QTcpSocket repeater;
        rig.dial(repeater, ticket);

        QVERIFY(closes(repeater));
        QCOMPARE(guesser.bytesAvailable() + repeater.bytesAvailable(), 0);
    }

    void theLastBytesArriveWhenOneEndCloses_data()
    {
        QTest::addColumn<bool>("isHost");
        QTest::newRow("host") << true;
        QTest::newRow("guest") << false;
    }

    void theLastBytesArriveWhenOneEndCloses()
    {
        QFETCH(bool, isHost);
        Rig rig;
        QVERIFY(rig.splice());
        QTcpSocket &leaver = isHost ? rig.hostEnd : rig.guestEnd;
        QTcpSocket &stayer = isHost ? rig.guestEnd : rig.hostEnd;
        const QByteArray bytes = noise(300'000);

        leaver.write(bytes);
        leaver.disconnectFromHost();

        QVERIFY(receive(stayer, bytes.size()) == bytes);
        QVERIFY(closes(stayer));
    }

    void anEndThatStopsReadingHoldsBackTheOther()
    {
        Rig rig;
        QVERIFY(rig.splice());
        rig.guestEnd.setReadBufferSize(1);
        const QByteArray bytes = noise(24'000'000);

        // In pieces, because Windows takes the whole of one write, however large.
        constexpr qsizetype piece = 100'000;
        qsizetype offered = 0;
        for (; offered < bytes.size() && rig.hostEnd.bytesToWrite() == 0; offered += piece) {
            rig.hostEnd.write(bytes.sliced(offered, piece));
            while (rig.hostEnd.bytesToWrite() > 0 && rig.hostEnd.waitForBytesWritten(300)) {
            }
        }

        // What was taken is in the kernel's buffers for the test's own two sockets.
        QVERIFY(offered < bytes.size() / 2);
        rig.hostEnd.write(bytes.sliced(offered));
        rig.guestEnd.setReadBufferSize(0);
        QVERIFY(receive(rig.guestEnd, 1'000'000).startsWith(bytes.first(1'000'000)));
    }
};

HRD_SUITE(TestSplicing)
#include "TestSplicing.moc"
