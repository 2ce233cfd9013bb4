#include "app/connection/Connection.h"
#include "app/storage/ContentLoader.h"
#include "net/codec/Protocol.h"
#include "net/relay/Connecting.h"
#include "net/relay/Nats.h"
#include "net/relay/RelayPacket.h"
#include "tests/harness/Harness.h"
#include "tests/relay/Cluster.h"
#include "tests/relay/EdgeProcess.h"

#include <QTcpSocket>
#include <QTemporaryFile>

#include <csignal>

using namespace hrd::test;

class TestEdges : public QObject
{
    Q_OBJECT

    struct Viewer
    {
        Viewer(const QString &invite, const Join &join)
            : connection(loadContent(), dialerFor(parseInvite(invite).invite.value()), join)
        {
            QObject::connect(&connection, &Connection::updated,
                             [this](const Update &update) { updates.push_back(update); });
        }

        template <typename T>
        [[nodiscard]] bool gets(const std::function<bool(const T &)> &matches = [](const T &) {
            return true;
        }) const
        {
            const auto isIt = [&](const Update &update) {
                return std::holds_alternative<T>(update) && matches(std::get<T>(update));
            };
            return QTest::qWaitFor([&] { return std::ranges::any_of(updates, isIt); },
                                   HrdProcess::timeoutMs);
        }

        std::vector<Update> updates;
        Connection connection;
    };

    static QString refusal(const QStringList &arguments, int status)
    {
        HrdProcess process(arguments);
        return process.exitStatus() == status ? process.errors() : "another status";
    }

private slots:
    void anEdgeCarriesPosesOutAndCheersBack()
    {
        const Cluster nats(1);
        HrdProcess server(serveOn(nats.urls(), {"--start-at", "2", "--time-scale", "20"}));
        const EdgeProcess edge(nats.urls());
        Viewer host(server.invite(), {{"Host"}});
        Viewer fan(edge.through(server.watchInvite()), {{"Fan"}});
        QVERIFY(fan.gets<Joined>(
            [](const Joined &joined) { return joined.standing == Standing::WatchCode; }));
        QVERIFY(host.gets<Attendance>([](const Attendance &pong) {
            return pong.spectatorNames == std::vector<std::string>{"Fan"};
        }));
        fan.connection.send(Notice(Cheer()));
        QVERIFY(host.gets<Cheer>() && fan.gets<Cheer>());

        const HrdProcess bot({"bot", server.invite()});
        server.await("StartRun");
        host.connection.leave();
        QVERIFY(fan.gets<AtBatPose>());
        server.signal(SIGTERM);
        QVERIFY(fan.gets<Ended>(
            [](const Ended &ended) { return ended.reason == "The server has shut down"; }));
        QCOMPARE(server.exitStatus(), 0);
    }

    void eachCodePicksItsRoomAndThePlayCodeNone()
    {
        const Cluster nats(1);
        const EdgeProcess edge(nats.urls(), {"--max-spectators", "1"});
        HrdProcess server(serveOn(nats.urls(), {"--rooms", "2"}));
        const QJsonObject second =
            server.await("listening", [](const QJsonObject &line) { return line["room"] == 2; });
        HrdProcess bot({"bot", second["invite"].toString(), "--name", "In Two"});
        bot.await("joined");

        const Viewer inOne(edge.through(server.watchInvite()), {{"Fan"}, false});
        const Viewer inTwo(edge.through(second["watchInvite"].toString()), {{"Fan"}, false});
        QTRY_COMPARE(inTwo.connection.client().room().roster.players.size(), 1U);
        QVERIFY(inOne.gets<Resync>() && inOne.connection.client().room().roster.players.empty());
        QCOMPARE(refusal({"watch", edge.through(server.watchInvite())}, 3),
                 "hrd: The host refused: the room is full\n");
        QCOMPARE(refusal({"watch", edge.through(server.invite())}, 3),
                 "hrd: The invite's code is wrong, or has been renewed\n");
    }

    void nothingOfThePlayCodeReachesNats()
    {
        const Cluster nats(1);
        QTcpSocket tap;
        tap.connectToHost(QHostAddress::LocalHost, nats.address(0).section(':', 1).toUShort());
        tap.write("CONNECT {\"headers\":true}\r\nSUB > 1\r\nPING\r\n");
        QByteArray seen;
        QTRY_VERIFY((seen += tap.readAll()).contains("PONG"));

        HrdProcess server(serveOn(nats.urls(), {"--start-at", "1"}));
        const Viewer player(server.invite(), {{"Player"}});
        server.await("StartRun");
        QVERIFY(player.gets<Joined>());
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        // NATS answers in order, so all that the server published comes before this answer.
        tap.write("PING\r\n");
        QTRY_COMPARE((seen += tap.readAll()).count("PONG\r\n"), 2);
        QVERIFY(seen.contains("Player"));

        const QString play = parseInvite(server.invite()).invite.value().code;
        const QString token = QString::fromStdString(player.connection.client().claim().token);
        for (const QString &secret : {play, token}) {
            const TlsKey tlsKey = tlsKeyOf(secret);
            for (const QByteArray &form :
                 {secret.toUtf8(), tlsKey.identity, QByteArray::fromHex(tlsKey.identity),
                  tlsKey.key, tlsKey.key.toHex()})
                QVERIFY(!seen.contains(form));
        }
        QVERIFY(!seen.contains(server.invite().section('/', -1).toUtf8()));
        QVERIFY(seen.contains(tlsKeyOf(parseInvite(server.watchInvite()).invite.value().code).key));
    }

    void rubbishAndOtherBuildsDoNoHarm()
    {
        const Cluster nats(1);
        Nats other({{nats.urls()}});
        const Invite invite{"127.0.0.1", 1, drawCode()};
        Hello build = helloFor(contentHash(*loadContent()));
        build.protocol = "HRD-COOP-999";
        QVERIFY(other.store("rubbish", "\x84\x01\x41x\x41y\x43\xff\xff\xff")
                && other.store("empty", {}));
        QVERIFY(
            other.store("newer", RelayPacket{1, tlsKeyOf(invite.code), {Notice(build)}}.toBytes()));
        // NATS takes a megabyte, which is why a backlog is never sent.
        QVERIFY(!other.store("large", QByteArray(1024 * 1024 + 1, 'x')));

        const EdgeProcess edge(nats.urls());
        QVERIFY(refusal({"watch", edge.through(invite.toString())}, 3)
                    .contains("different game version (host HRD-COOP-999"));
        HrdProcess server(serveOn(nats.urls()));
        HrdProcess({"watch", edge.through(server.watchInvite())}).await("snapshot");
    }

    void aPasswordAndTlsCanBeSet()
    {
        const QTemporaryDir folder;
        const QString certificate = folder.filePath("certificate.pem");
        const QString key = folder.filePath("key.pem");
        QProcess openssl;
        openssl.start("openssl",
                      QString("req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext "
                              "subjectAltName=DNS:localhost,IP:127.0.0.1")
                              .split(' ')
                          << "-out" << certificate << "-keyout" << key);
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        const Cluster nats(1,
                           {"-js", "--user", "derby", "--pass", "s3cret", "--tlsverify",
                            "--tlscert", certificate, "--tlskey", key, "--tlscacert", certificate});
        const QString place = "localhost:" + nats.address(0).section(':', 1);
        const QString url = "tls://derby:s3cret@" + place;
        const QStringList tls{"--nats-ca", certificate,  "--nats-cert",
                              certificate, "--nats-key", key};

        HrdProcess server(serveOn(url, tls));
        const EdgeProcess edge(url, tls);
        HrdProcess({"watch", edge.through(server.watchInvite())}).await("snapshot");

        const QString wrong = refusal(serveOn("tls://derby:wr0ng/too@" + place, tls), 3);
        QVERIFY2(wrong.contains("Authorization Violation") && !wrong.contains("wr0ng"),
                 qPrintable(wrong));
        // Without the authority, nothing vouches for the server.
        const QString untrusted = refusal(serveOn(url, tls.mid(2)), 3);
        QVERIFY2(untrusted.contains("Could not connect to NATS at tls://" + place),
                 qPrintable(untrusted));
    }

    void aPasswordThatIsRefusedForAWhileIsTriedAgain()
    {
        const auto takingOnly = [](const char *password) {
            return QStringList{"-js", "--user", "derby", "--pass", password};
        };
        Cluster nats(1, takingOnly("ours"));
        const QString url = "nats://derby:ours@" + nats.address(0);
        HrdProcess server(serveOn(url));
        const EdgeProcess edge(url);
        const Viewer fan(edge.through(server.watchInvite()), {{"Fan"}});
        QVERIFY(fan.gets<Resync>());

        nats.kill(0);
        nats.setArguments(takingOnly("another"));
        nats.start(0);
        // libnats itself gives up after two refusals for each of the two processes.
        QTRY_VERIFY_WITH_TIMEOUT(nats.log(0).count("authentication error") >= 8,
                                 HrdProcess::timeoutMs);
        nats.kill(0);
        nats.setArguments(takingOnly("ours"));
        nats.start(0);

        // A seat travels on the stream, chat on the live subject, and a cheer back.
        Viewer host(server.invite(), {{"Host"}});
        QTRY_COMPARE_WITH_TIMEOUT(fan.connection.client().room().roster.players.size(), 1U,
                                  HrdProcess::timeoutMs);
        host.connection.send(Notice(Chat{.text = "back"}));
        QVERIFY(fan.gets<Chat>());
        Viewer latecomer(edge.through(server.watchInvite()), {{"Latecomer"}});
        QVERIFY(latecomer.gets<Resync>());
        latecomer.connection.send(Notice(Cheer()));
        QVERIFY(host.gets<Cheer>());
    }

    void aCredentialsFileSignsInHoweverItWasSaved()
    {
        const Cluster nats(1,
                           {"-js", "--config", HRD_SOURCE_DIR "/tests/relay/operator/server.conf"});
        QFile clean(HRD_SOURCE_DIR "/tests/relay/operator/user.creds");
        QTemporaryFile fromWindows;
        QVERIFY(clean.open(QFile::ReadOnly) && fromWindows.open());
        fromWindows.write("\xEF\xBB\xBF" + clean.readAll().replace("\n", " \r\n"));
        fromWindows.close();

        HrdProcess server(serveOn(nats.urls(), {"--nats-creds", clean.fileName()}));
        const EdgeProcess edge(nats.urls(), {"--nats-creds", fromWindows.fileName()});
        HrdProcess({"watch", edge.through(server.watchInvite())}).await("snapshot");
        QVERIFY(refusal(serveOn(nats.urls()), 3).contains("Authorization Violation"));
        QVERIFY(refusal(serveOn(nats.urls(), {"--nats-creds", HRD_SOURCE_DIR "/README.md"}), 2)
                    .endsWith("is not one.\n"));
    }

    /// The server's challenge is random, and one signature in 256 starts with a zero byte.
    void credentialsSignInWhateverTheChallenge()
    {
        const Cluster nats(1, {"--config", HRD_SOURCE_DIR "/tests/relay/operator/server.conf"});
        QFile file(HRD_SOURCE_DIR "/tests/relay/operator/user.creds");
        QVERIFY(file.open(QFile::ReadOnly));
        NatsOptions options{.urls = {nats.urls()},
                            .credentials = NatsCredentials::parse(file.readAll())};
        for (int attempt = 0; attempt < 1500; ++attempt)
            QVERIFY_THROWS_NO_EXCEPTION(natsConnection_Destroy(connectToNats(options)));
    }

    void mistakesAreNamed()
    {
        const QString nowhere = QString("nats://127.0.0.1:%1").arg(freePort());
        QVERIFY(refusal(serveOn(nowhere), 3)
                    .startsWith("hrd: Could not connect to NATS at " + nowhere));
        QCOMPARE(refusal({"edge"}, 2), "hrd: An edge needs --nats URL.\n");
        QCOMPARE(refusal({"edge", "--nats", nowhere, "--nats-creds", "/no/such.creds"}, 2),
                 "hrd: --nats-creds cannot read \"/no/such.creds\": No such file or directory.\n");
        const Cluster plain(1, {});
        QCOMPARE(refusal(serveOn(plain.urls()), 3),
                 "hrd: That NATS server has no JetStream: start it with -js.\n");
    }
};

HRD_SUITE(TestEdges)
#include "TestEdges.moc"
