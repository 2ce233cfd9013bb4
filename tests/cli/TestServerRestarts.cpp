#include "tests/harness/Harness.h"
#include "tests/processes/GatewayProcess.h"
#include "tests/support/TestContent.h"

#include <QDirIterator>

#include <csignal>

using namespace hrd::test;

class TestServerRestarts : public QObject
{
    Q_OBJECT

    static QStringList serve(const QTemporaryDir &state, const QStringList &flags = {})
    {
        return QStringList{"serve",         "--port", "0",           "--start-at", "2",
                           "--time-scale",  "30",     "--state-dir", state.path(), "--content",
                           testContentDir()}
               + flags;
    }

private slots:
    void aRunGoesOnUnderTheSameInvite_data()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("hasGateway");
        QTest::newRow("killed") << SIGKILL << false;
        QTest::newRow("stopped") << SIGTERM << false;
        QTest::newRow("killed behind a gateway") << SIGKILL << true;
        QTest::newRow("stopped behind a gateway") << SIGTERM << true;
    }

    void aRunGoesOnUnderTheSameInvite()
    {
        QFETCH(int, signal);
        QFETCH(bool, hasGateway);
        const GatewayProcess gateway;
        const QTemporaryDir state;
        const QTemporaryDir profile;
        const QStringList command =
            hasGateway ? serve(state, {"--gateway", gateway.address()}) : serve(state);
        const QString inviteLine = hasGateway ? "registered" : "listening";
        HrdProcess server(command);
        const QJsonObject invites = server.await(inviteLine);
        const QStringList bot{"bot",       invites["invite"].toString(),
                              "--skill",   "expert",
                              "--content", testContentDir()};
        HrdProcess spectator(
            {"watch", invites["watchInvite"].toString(), "--content", testContentDir()});
        HrdProcess first(bot + QStringList{"--data-dir", profile.path()});
        HrdProcess second(bot);
        first.await("RoundStart", [](const QJsonObject &line) { return line["inning"] == 2; });

        server.signal(signal);
        server.exitStatus();
        QVERIFY(server.lines("result").isEmpty());
        HrdProcess restarted(command);

        QCOMPARE(restarted.await(inviteLine)["invite"], invites["invite"]);
        const QJsonValue hash = restarted.await("result")["stateHash"];
        for (HrdProcess *client : {&first, &second, &spectator})
            QCOMPARE(client->await("result")["stateHash"], hash);
        QCOMPARE(first.exitStatus(), 0);
        QCOMPARE(first.lines("awarded").size(), 1);
        QVERIFY(first.lines("moved").isEmpty());
    }

    void newCodesReplaceTheOld()
    {
        const QTemporaryDir state;
        const QString leaked = HrdProcess(serve(state)).invite();
        QString fresh;
        {
            HrdProcess server(serve(state, {"--new-codes"}));
            fresh = server.invite();
            QVERIFY(fresh != leaked);
            QCOMPARE(HrdProcess({"bot", leaked, "--content", testContentDir()}).exitStatus(), 3);
        }
        QCOMPARE(HrdProcess(serve(state)).invite(), fresh);
    }

    void twoServersCannotShareAFolder()
    {
        const QTemporaryDir state;
        HrdProcess first(serve(state));
        first.await("listening");

        HrdProcess second(serve(state));

        QVERIFY(second.exitStatus() != 0);
        QVERIFY2(second.errors().contains(state.path()), qPrintable(second.errors()));
    }

    void onlyTheOwnerCanReadTheCodesAndKeys()
    {
        const GatewayProcess gateway;
        const QTemporaryDir state;
        HrdProcess(serve(state, {"--gateway", gateway.address()})).await("registered");

        for (const QString &folder : {state.filePath("serve"), gateway.stateDir() + "/gateway"}) {
            QVERIFY(!QDir(folder).isEmpty());
            QVERIFY(!(QFile::permissions(folder) & (QFile::ExeGroup | QFile::ExeOther)));
        }
    }

    void aDamagedFileIsNamedAndKept()
    {
        const QTemporaryDir state;
        HrdProcess(serve(state)).await("listening");
        QFile file(state.filePath("serve/server.json"));
        QVERIFY(file.resize(10));

        HrdProcess server(serve(state));

        QCOMPARE(server.exitStatus(), 2);
        QVERIFY2(server.errors().contains(file.fileName()), qPrintable(server.errors()));
        QCOMPARE(file.size(), 10);
    }
};

HRD_SUITE(TestServerRestarts)
#include "TestServerRestarts.moc"
