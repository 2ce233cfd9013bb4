#include "app/replay/Frames.h"
#include "app/replay/Records.h"
#include "net/tcp/Announcement.h"
#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

#include <QTcpSocket>
#include <QTemporaryFile>

using namespace hrd::test;

/// Each input is tried at ten times its usual size and past its limit. Every process has a cap on
/// its memory, and HrdProcess has one on time.
class TestInputLimits : public QObject
{
    Q_OBJECT

    /// A server needs a larger cap, since each thread reserves address space that it never uses.
    const QStringList m_capped{"prlimit", "--as=400000000"};
    const QStringList m_cappedServer{"prlimit", "--as=1500000000"};
    const QStringList m_serve{"serve", "--bind", "127.0.0.1", "--port", "0"};
    const QByteArray m_ball = R"({"exitSpeedMph": 100, "launchAngleDeg": 28, "directionDeg": 0})";

    static void expectRefusal(HrdProcess &&process, const QString &cause)
    {
        QCOMPARE(process.exitStatus(), 2);
        QVERIFY2(process.errors().contains(cause), qPrintable(process.errors().left(500)));
    }

    /// The sample's frames as far as its middle, where the state is large and the run is live.
    static QByteArray firstHalfOfSample()
    {
        QFile file(HRD_SOURCE_DIR "/tests/replay/sample.hrdreplay");
        const QByteArray half = file.open(QFile::ReadOnly) ? file.read(file.size() / 2) : "";
        const Frames frames = splitFrames(QByteArrayView(half).sliced(replayPreambleSize));
        return half.first(frames.payloads.back().end() - half.constData());
    }

    static QByteArray frameOf(const Json &record) { return framed(toCbor(record)); }

private slots:
    void aPaddedReplayOpens_data()
    {
        QTest::addColumn<QString>("padding");
        QTest::addColumn<int>("bytes");
        QTest::newRow("poses") << "poses" << 8'600'000;
        QTest::newRow("tiny events") << "events" << 3'000'000;
        QTest::newRow("tiny snapshots") << "snapshots" << 3'000'000;
    }

    void aPaddedReplayOpens()
    {
        QFETCH(QString, padding);
        QFETCH(int, bytes);
        QByteArray replay = firstHalfOfSample();
        const RoomState last = parseReplay(replay, {}).last;
        const QByteArray poses = frameOf(posesRecord(std::vector<AtBatPose>(256)));
        const QByteArray snapshot = frameOf(snapshotRecord({.setup = last.setup}));
        for (std::int64_t seq = last.seq + 1; replay.size() < bytes; ++seq) {
            replay += padding == "poses"       ? poses
                      : padding == "snapshots" ? snapshot
                                               : frameOf(entryRecord({seq, last.time, Waiting()}));
        }
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(replay) == replay.size() && file.flush());

        HrdProcess process({"replay", file.fileName()},
                           m_capped + QStringList{"sh", "-c", R"(exec "$@" >/dev/null)", "sh"});

        QCOMPARE(process.exitStatus(), 0);
        QVERIFY2(process.errors().contains("is cut short"), qPrintable(process.errors()));
    }

    void aReplayOrARecordPastItsLimitIsRefused()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(maxReplayBytes + 1));
        expectRefusal(HrdProcess({"replay", file.fileName()}, m_capped), "at most 64 MiB");

        // A list of empty maps, each of which would take about 80 times its one byte.
        const QByteArray record = '\x9F' + QByteArray(maxRecordBytes, '\xA0') + '\xFF';
        QVERIFY(file.resize(0) && file.write(firstHalfOfSample() + framed(record)) > 0
                && file.flush());
        expectRefusal(HrdProcess({"replay", file.fileName()}, m_capped), "is damaged");
    }

    void flightTakesALongLineAndRefusesAnEndlessOne()
    {
        HrdProcess flight({"flight"}, m_capped);
        flight.feed(m_ball.leftJustified(65'536) + '\n' + m_ball.leftJustified(65'536));
        QCOMPARE(flight.exitStatus(), 0);
        QCOMPARE(flight.lines().size(), 2);

        expectRefusal(
            HrdProcess({"flight"},
                       m_capped + QStringList{"sh", "-c", R"(exec "$@" </dev/zero)", "sh"}),
            "Line 1 of standard input: a line may have at most 65536 bytes.");
    }

    void aBuildWithoutNatsSaysSo()
    {
        if (HRD_NATS)
            QSKIP("This build has NATS.");
        const QStringList nats{"--nats", "nats://127.0.0.1:1"};
        expectRefusal(HrdProcess(m_serve + nats), "has no NATS");
        expectRefusal(HrdProcess(QStringList{"edge", "--bind", "127.0.0.1"} + nats), "has no NATS");
    }

    void natsFilesHaveALimit()
    {
        if (!HRD_NATS)
            QSKIP("This build has no NATS.");
        const QStringList edge{"edge", "--bind", "127.0.0.1", "--nats", "nats://127.0.0.1:1"};
        for (const char *flag : {"--nats-creds", "--nats-ca", "--nats-cert", "--nats-key"})
            expectRefusal(HrdProcess(edge + QStringList{flag, "/dev/zero"}, m_cappedServer),
                          "at most 4 MiB");

        QTemporaryFile file;
        QVERIFY(file.open()
                && file.write(QByteArray("-BEGIN NATS USER JWT- x\n").repeated(170'000)) > 0
                && file.flush());
        expectRefusal(
            HrdProcess(edge + QStringList{"--nats-creds", file.fileName()}, m_cappedServer),
            "is not one");
    }

    void anInviteIsFoundInALongMessageButNotInABook()
    {
        HrdProcess server(m_serve, m_cappedServer);
        const QString message = (server.invite() + ' ').leftJustified(maxPastedCharacters, '.');

        HrdProcess({"watch", message}, m_cappedServer).await("joined");

        expectRefusal(HrdProcess({"watch", message + '.'}, m_capped),
                      "longer than 10000 characters");
        for (const QString piece : {"hrd://", "%25", ". ", "[1:", "1.1.1.1 "})
            expectRefusal(
                HrdProcess(
                    {"watch", piece.repeated((maxPastedCharacters - 1) / piece.size()) + 'x'},
                    m_capped),
                "That is not an invite");
    }

    void aHugeFlagIsCutOrRefused()
    {
        // Linux allows 128 KiB in one argument.
        const QString huge(120'000, '7');
        HrdProcess server(m_serve, m_cappedServer);

        HrdProcess({"bot", server.invite(), "--name", huge}, m_cappedServer).await("joined");

        for (const char *flag :
             {"--port", "--seed", "--park", "--bind", "--record", "--invite-address"})
            expectRefusal(HrdProcess(m_serve + QStringList{flag, huge}, m_cappedServer), "hrd: ");
        expectRefusal(HrdProcess(m_serve + QStringList{"--rooms", "2", "--overlay-port", "65535"}),
                      "too high");
    }

    void theOverlayDropsAnEndlessRequestAndServesTheNext()
    {
        HrdProcess server(m_serve + QStringList{"--overlay-port", "0"}, m_cappedServer);
        const QUrl overlay(server.await("listening")["overlayUrl"].toString());
        const auto replyTo = [&](qsizetype cookieBytes) {
            QTcpSocket socket;
            socket.connectToHost(overlay.host(), quint16(overlay.port()));
            socket.write("GET / HTTP/1.1\r\nHost: localhost\r\nCookie: "
                         + QByteArray(cookieBytes, 'x') + "\r\n\r\n");
            socket.waitForDisconnected(HrdProcess::timeoutMs);
            if (socket.state() != QTcpSocket::UnconnectedState)
                return QByteArray("still open");
            return socket.isOpen() ? socket.readAll() : QByteArray();
        };

        const QByteArray refusal = replyTo(50'000'000);

        // Closing with input unread resets the connection, which may overtake the reply.
        QVERIFY(refusal.isEmpty() || refusal.startsWith("HTTP/1.1 400"));
        QVERIFY(replyTo(10'000).startsWith("HTTP/1.1 200"));
    }

    void aLanDatagramHasALimit()
    {
        const QByteArray usual = toDatagram({.roomId = "room", .code = "CODE", .hostName = "Host"});

        QVERIFY(fromDatagram(usual));
        QVERIFY(!fromDatagram(toDatagram({.roomId = std::string(1400, 'r'), .code = "CODE"})));
        QVERIFY(!fromDatagram(usual.first(9) + QByteArray(65'000, '\x81')));
    }

    void tooFewFilesToAdmitAnyoneIsRefused()
    {
        const QStringList eight{"prlimit", "--nofile=8:8"};
        const QStringList fewest{"prlimit", "--nofile=32:32"};
        HrdProcess server(m_serve, fewest);
        HrdProcess({"bot", server.invite()}).await("joined");

        QList<QStringList> commands{m_serve,
                                    {"watch", server.watchInvite(), "--overlay-port", "0"}};
        if (HRD_NATS)
            commands.append({"edge", "--bind", "127.0.0.1", "--nats", "nats://127.0.0.1:1"});
        for (const QStringList &command : commands)
            expectRefusal(HrdProcess(command, eight), "may open only 8 files, and needs 32");
        expectRefusal(
            HrdProcess(m_serve + QStringList{"--rooms", "30", "--overlay-port", "0"}, fewest),
            "Raise the limit");
    }
};

HRD_SUITE(TestInputLimits)
#include "TestInputLimits.moc"
