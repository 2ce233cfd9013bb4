#include "tests/harness/Harness.h"
#include "tests/processes/GatewayProcess.h"
#include "tests/support/TestContent.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSignalSpy>

#include <csignal>

using namespace hrd::test;

class TestGatewayCommand : public QObject
{
    Q_OBJECT

    static QStringList through(const GatewayProcess &gateway, const QStringList &arguments)
    {
        return arguments
               + QStringList{"--gateway", gateway.address(), "--content", testContentDir()};
    }

    static QStringList serve(const GatewayProcess &gateway, const QStringList &flags = {})
    {
        return through(gateway, QStringList{"serve", "--port", "0"} + flags);
    }

    /// Runs a command that must fail, and checks its status and its message.
    static void refuses(const QStringList &arguments, int status, const QString &words)
    {
        HrdProcess process(arguments);
        QCOMPARE(process.exitStatus(), status);
        QVERIFY2(process.errors().contains(words), qPrintable(process.errors()));
    }

    static bool complains(const HrdProcess &process, const QString &words)
    {
        return QTest::qWaitFor([&] { return process.errors().contains(words); },
                               HrdProcess::timeoutMs);
    }

    static QByteArray checkedMetrics(const QString &url)
    {
        QNetworkAccessManager network;
        QNetworkReply *reply = network.get(QNetworkRequest(url));
        QSignalSpy(reply, &QNetworkReply::finished).wait(HrdProcess::timeoutMs);
        QByteArray metrics = reply->readAll();
        QProcess promtool;
        promtool.start("promtool", {"check", "metrics"});
        promtool.write(metrics);
        promtool.closeWriteChannel();
        if (!promtool.waitForFinished() || promtool.exitCode() != 0)
            throw std::runtime_error("promtool: " + promtool.readAllStandardError().toStdString());
        return metrics;
    }

private slots:
    void aShortCodeWorksAsPeopleTypeIt()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway));
        const QJsonObject registered = server.await("registered");
        QVERIFY(registered["invite"].toString().contains(QString(":%1/").arg(gateway.port())));
        const QString code = registered["shortCode"].toString();

        HrdProcess first(through(gateway, {"bot", code}));
        QCOMPARE(first.await("joined")["playerId"], 0);
        HrdProcess second(through(gateway, {"bot", " " + code.toLower().replace('-', ' ')}));
        QCOMPARE(second.await("joined")["playerId"], 1);
        HrdProcess third({"bot", code, "--content", testContentDir()},
                         {"env", "HRD_GATEWAY=" + gateway.address()});
        QCOMPARE(third.await("joined")["playerId"], 2);
    }

    void aRoomWithNoShortCodeKeepsItsInviteFromTheGateway()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway, {"--no-short-code"}));
        const QJsonObject registered = server.await("registered");
        QVERIFY(registered["shortCode"].isNull());
        const QString invite = registered["invite"].toString();
        QCOMPARE(
            HrdProcess({"bot", invite, "--content", testContentDir()}).await("joined")["playerId"],
            0);

        const auto stores = [&](const QString &words) {
            return QProcess::execute("grep", {"-rqi", words, gateway.stateDir()}) == 0;
        };
        QTRY_VERIFY(stores("routes"));
        QVERIFY(!stores(invite.section('/', -1).remove('-')));
    }

    void onlyPublicRoomsAreListed()
    {
        const GatewayProcess gateway;
        HrdProcess open(serve(gateway, {"--public"}));
        HrdProcess closed(serve(gateway));
        closed.await("registered");
        const QJsonValue invite = open.await("registered")["invite"];

        HrdProcess rooms(through(gateway, {"rooms"}));

        QCOMPARE(rooms.exitStatus(), 0);
        QCOMPARE(rooms.lines("publicRoom").size(), 1);
        QCOMPARE(rooms.lines("publicRoom").first()["invite"], invite);
    }

    void aBadCodeIsNamed()
    {
        const GatewayProcess gateway;
        HrdProcess server(serve(gateway, {"--start-at", "1"}));
        const QJsonObject registered = server.await("registered");
        const QString code = registered["shortCode"].toString();

        refuses(through(gateway, {"bot", "AAA-AAA"}), 3, "no room with that short code");
        refuses(through(gateway, {"bot", code.chopped(1)}), 2,
                "a short code has 6 characters, and this has 5");
        refuses({"bot", code}, 2, "needs --gateway ADDRESS");
        HrdProcess elsewhere({"serve", "--port", "0"});
        refuses({"bot", registered["invite"].toString().section('/', 0, 2) + '/'
                            + elsewhere.invite().section('/', -1)},
                3, "has no room with that code");

        const HrdProcess player(through(gateway, {"bot", code}));
        server.await("registered",
                     [](const QJsonObject &line) { return line["shortCode"].isNull(); });
        refuses(through(gateway, {"bot", code}), 3, "short code has expired");
    }

    void aMissingOrWrongGatewayIsNamed()
    {
        GatewayProcess gateway;
        const GatewayProcess other;
        const QString otherKey = other.address().section('/', -1);
        refuses({"rooms", "--gateway", gateway.address().section('/', 0, 2) + '/' + otherKey}, 3,
                "does not have the key in the gateway's address");
        HrdProcess room({"serve", "--port", "0"});
        refuses(
            {"rooms", "--gateway", "hrdgw://" + room.invite().section('/', 2, 2) + '/' + otherKey},
            3, "is not a Home Run Derby gateway");

        gateway.kill();
        refuses(through(gateway, {"bot", "AAA-AAA"}), 3, "No gateway is running at");
        HrdProcess early(serve(gateway));
        QVERIFY(complains(early, "No gateway is running at"));
        gateway.start();
        early.await("registered");
    }

    void aFullGatewayIsNamed()
    {
        const GatewayProcess gateway({"--max-rooms", "1", "--max-guests", "1"});
        HrdProcess first(serve(gateway));
        const QString invite = first.await("registered")["invite"].toString();
        HrdProcess second(serve(gateway));
        QVERIFY(complains(second, "The gateway is full"));

        HrdProcess guest(through(gateway, {"bot", invite}));
        guest.await("joined");
        refuses(through(gateway, {"bot", invite}), 3, "is full");

        first.signal(SIGTERM);
        second.await("registered");
    }

    void theHostSecretLimitsHostsAndNotGuests()
    {
        const GatewayProcess gateway({"--host-secret", "open sesame"});
        const HrdProcess stranger(serve(gateway, {"--host-secret", "guess"}));
        QVERIFY(complains(stranger, "host secret"));
        QVERIFY(stranger.lines("registered").isEmpty());

        HrdProcess member(serve(gateway, {"--host-secret", "open sesame"}));
        HrdProcess guest(
            through(gateway, {"bot", member.await("registered")["shortCode"].toString()}));
        QCOMPARE(guest.await("joined")["playerId"], 0);
    }

    void aRunOutlivesTheGateway()
    {
        GatewayProcess gateway;
        HrdProcess server(serve(gateway, {"--start-at", "2", "--once", "--time-scale", "30"}));
        const QString invite = server.await("registered")["invite"].toString();
        const QString address = gateway.address();
        HrdProcess first(through(gateway, {"bot", invite, "--skill", "expert"}));
        HrdProcess second(through(gateway, {"bot", invite, "--skill", "expert"}));
        first.await("RoundStart");

        gateway.kill();
        server.await("Presence");
        QVERIFY(server.lines("result").isEmpty());
        gateway.start();

        QCOMPARE(gateway.address(), address);
        const QJsonValue hash = server.await("result")["stateHash"];
        QCOMPARE(first.await("result")["stateHash"], hash);
        QCOMPARE(second.await("result")["stateHash"], hash);
        QCOMPARE(server.lines("registered").last()["invite"], invite);
    }

    void prometheusAcceptsTheMetrics()
    {
        const GatewayProcess gateway({"--metrics-port", "0"});
        HrdProcess server(serve(gateway, {"--metrics-port", "0"}));
        HrdProcess guest(
            through(gateway, {"bot", server.await("registered")["invite"].toString()}));
        guest.await("joined");

        QTRY_VERIFY(checkedMetrics(gateway.metricsUrl()).contains("\nhrd_gateway_guests 1\n"));
        QTRY_VERIFY(checkedMetrics(server.await("listening")["metricsUrl"].toString())
                        .contains("\nhrd_players 1\n"));
    }
};

HRD_SUITE(TestGatewayCommand)
#include "TestGatewayCommand.moc"
