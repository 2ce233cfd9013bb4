#include "tests/harness/Harness.h"
#include "tests/namespaces/Hosts.h"
#include "tests/processes/HrdProcess.h"

#include <QFile>

#include <csignal>

using namespace hrd::test;

class TestHomeNetworks : public QObject
{
    Q_OBJECT

    static QList<QJsonObject> gamesSeenFrom(const QString &host)
    {
        HrdProcess finder({"lan", "--seconds", "2.2"}, on(host));
        finder.exitStatus();
        return finder.lines();
    }

    /// A home behind a router, and a friend on the other side of it. `outside` is three numbers of
    /// an address.
    static void buildHome(Hosts &hosts, const QString &outside, const QString &permission)
    {
        hosts.plug("home", "lan", "192.168.7.2/24");
        hosts.plug("router", "lan", "192.168.7.1/24");
        hosts.plug("router", "wan", outside + ".1/24");
        hosts.plug("friend", "wan", outside + ".2/24");
        shell("ip -n home route add default via 192.168.7.1; ip netns exec router sysctl -q "
              "net.ipv4.ip_forward=1;"
              "ip netns exec router nft 'add table inet filter; add chain inet filter miniupnpd; "
              "add chain inet filter prerouting_miniupnpd;"
              "add chain inet filter postrouting_miniupnpd; add chain inet filter pre { type nat "
              "hook prerouting priority -100; };"
              "add rule inet filter pre jump prerouting_miniupnpd; add chain inet filter post { "
              "type nat hook postrouting priority 100; }'");
        QFile settings("/run/miniupnpd.conf");
        QVERIFY(settings.open(QFile::WriteOnly));
        settings.write("ext_ifname=wan\nlistening_ip=lan\nenable_upnp=yes\nsecure_mode=yes\nipv6_"
                       "disable=yes\nuuid=00000000-0000-4000-8000-000000000001\n"
                       + permission.toLatin1() + " 1024-65535 0.0.0.0/0 1024-65535\n");
        settings.close();
        hosts.start(on("router")
                    + QStringList{"miniupnpd", "-d", "-f", settings.fileName(), "-P",
                                  "/run/miniupnpd-" + outside + permission});
        QTRY_VERIFY(shell("ip netns exec router ss -lun").contains(":1900"));
    }

    static bool isForwarded()
    {
        return shell("ip netns exec router nft list ruleset").contains("dnat");
    }

private slots:
    void oneAddressHoldsAtMost32Connections()
    {
        Hosts hosts;
        hosts.plug("server", "wired", "10.3.0.1/24");
        hosts.plug("greedy", "wired", "10.3.0.2/24");
        hosts.plug("modest", "wired", "10.3.0.3/24");
        HrdProcess server({"serve", "--bind", "10.3.0.1"}, on("server"));
        HrdProcess loadTest({"watch", server.watchInvite(), "--count", "50"}, on("greedy"));
        QCOMPARE(loadTest.await("gathered")["connected"], 32);
        QCOMPARE(HrdProcess({"bot", server.invite()}, on("modest")).await("joined")["playerId"], 0);

        loadTest.signal(SIGTERM);
        QCOMPARE(loadTest.exitStatus(), 0);
        QCOMPARE(HrdProcess({"watch", server.watchInvite(), "--count", "20"}, on("greedy"))
                     .await("gathered")["connected"],
                 20);
    }

    void aGameIsFoundAcrossABridgeAndListedOnce()
    {
        Hosts hosts;
        hosts.plug("one", "wired", "10.1.0.1/24");
        hosts.plug("one", "wifi", "10.2.0.1/24");
        hosts.plug("two", "wired", "10.1.0.2/24");
        hosts.plug("two", "wifi", "10.2.0.2/24");
        HrdProcess open({"serve", "--port", "5001"}, on("one"));
        HrdProcess hidden({"serve", "--port", "5002", "--invite-only"}, on("one"));
        HrdProcess local({"serve", "--port", "5003", "--bind", "127.0.0.1"}, on("one"));
        for (HrdProcess *server : {&open, &hidden, &local})
            server->await("listening");

        const QList<QJsonObject> games = gamesSeenFrom("two");
        QCOMPARE(games.size(), 1);
        QVERIFY(games[0]["invite"].toString().contains(":5001/"));
        QCOMPARE(HrdProcess({"bot", games[0]["invite"].toString()}, on("two"))
                     .await("joined")["playerId"],
                 0);
    }

    void aLoopbackServerAndAFinderSendNothing()
    {
        Hosts hosts;
        hosts.plug("one", "lan", "10.1.0.1/24");
        shell(
            "ip -n one route add default via 10.1.0.254; ip netns exec one nft 'add table ip watch;"
            "add chain ip watch out { type filter hook output priority 0; }; add rule ip watch out "
            "oifname != lo counter'");
        const auto sentNothing = [] {
            return shell("ip netns exec one nft list ruleset").contains("packets 0 ");
        };
        HrdProcess local({"serve", "--bind", "127.0.0.1", "--open-to-internet"}, on("one"));
        local.await("listening");
        QCOMPARE(gamesSeenFrom("one").size(), 1);
        QVERIFY(sentNothing());

        HrdProcess({"serve", "--port", "0"}, on("one")).await("listening");
        QVERIFY(!sentNothing());
    }

    void aBuildWithoutUpnpNamesThePortToForward()
    {
        if (HRD_UPNP)
            QSKIP("This build has UPnP.");
        Hosts hosts;
        hosts.plug("home", "lan", "192.168.7.2/24");
        HrdProcess server({"serve", "--open-to-internet"}, on("home"));
        QVERIFY(server.invite().startsWith("hrd://192.168.7.2:"));
        QTRY_VERIFY2(server.errors().contains("no UPnP. Forward TCP port 27420"),
                     qPrintable(server.errors()));
    }

    void theRouterOpensThePortAndGetsItBack()
    {
        if (!HRD_UPNP)
            QSKIP("This build has no UPnP.");
        Hosts hosts;
        buildHome(hosts, "11.0.0", "allow");
        HrdProcess unasked({"serve", "--port", "5001"}, on("home"));
        HrdProcess stranded({"bot", unasked.invite()}, on("friend"));
        QCOMPARE(stranded.exitStatus(), 3);
        QVERIFY2(stranded.errors().contains("private address"), qPrintable(stranded.errors()));
        QVERIFY(!isForwarded());

        HrdProcess server({"serve", "--open-to-internet"}, on("home"));
        QVERIFY2(server.invite().startsWith("hrd://11.0.0.1:27420/"), qPrintable(server.errors()));
        QCOMPARE(HrdProcess({"bot", server.invite()}, on("friend")).await("joined")["playerId"], 0);
        QVERIFY(isForwarded());
        server.signal(SIGTERM);
        QCOMPARE(server.exitStatus(), 0);
        QVERIFY(!isForwarded());
    }

    void aRouterThatCannotHelpIsExplained_data()
    {
        QTest::addColumn<QString>("outside");
        QTest::addColumn<QString>("permission");
        QTest::addColumn<QString>("advice");
        QTest::newRow("refuses") << "11.0.0" << "deny" << "forward TCP port 27420";
        QTest::newRow("is behind another") << "100.64.0" << "allow" << "behind another";
    }

    void aRouterThatCannotHelpIsExplained()
    {
        if (!HRD_UPNP)
            QSKIP("This build has no UPnP.");
        QFETCH(QString, outside);
        QFETCH(QString, permission);
        QFETCH(QString, advice);
        Hosts hosts;
        buildHome(hosts, outside, permission);
        HrdProcess server({"serve", "--open-to-internet"}, on("home"));
        QVERIFY(server.invite().startsWith("hrd://192.168.7.2:"));
        QTRY_VERIFY2(server.errors().contains("LAN ONLY") && server.errors().contains(advice)
                         && !server.errors().contains("No router"),
                     qPrintable(server.errors()));
    }
};

HRD_SUITE(TestHomeNetworks)
#include "TestHomeNetworks.moc"
