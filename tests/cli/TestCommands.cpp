#include "app/storage/ContentLoader.h"
#include "net/tcp/Invite.h"
#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"
#include "tests/support/TestContent.h"

#include <QJsonArray>
#include <QTcpServer>

using namespace hrd::test;

class TestCommands : public QObject
{
    Q_OBJECT

    static void expectSentence(const QStringList &arguments, int status, const QString &cause)
    {
        HrdProcess process(arguments);
        QCOMPARE(process.exitStatus(), status);
        QVERIFY2(process.errors().contains(cause) && process.errors().count('\n') == 1,
                 qPrintable(process.errors()));
        if (status == 3)
            QVERIFY(process.lines().last()["reason"].toString().contains(cause));
    }

private slots:
    void aWrongFlagGetsOneSentence()
    {
        expectSentence({"dance"}, 2, "no command \"dance\"");
        expectSentence({"serve", "--prot", "1"}, 2, "no flag --prot");
        expectSentence({"serve", "--port", "http"}, 2,
                       "--port takes a whole number from 0 to 65535, not \"http\"");
        expectSentence({"serve", "--time-scale", "nan"}, 2,
                       "--time-scale takes a number from 1 to 500");
        expectSentence({"serve", "--park", "moon"}, 2, "--park takes one of clover-field");
        expectSentence({"serve", "--bind", "here"}, 2, "--bind takes an IPv4 or IPv6 address");
        expectSentence({"serve", "extra"}, 2, "\"extra\" was not expected");
        expectSentence({"serve", "--content", "/no/such/folder"}, 2,
                       "/no/such/folder: there is no such content folder");
        expectSentence({"bot"}, 2, "An invite is needed");
        expectSentence({"watch", "hrd://127.0.0.1:1/SHORT"}, 2, "its code has 5 characters");
    }

    void aKindOfRunThatCannotBePlayedGetsOneSentence()
    {
        const std::string challenge = loadContent()->challenges.front().id;
        const std::vector<std::pair<QStringList, QString>> rows{
            {{"--daily", "--date", "2027-02-30"},
             "--date takes a day from 1970 on, written YYYY-MM-DD, not \"2027-02-30\""},
            {{"--date", "2027-02-03"}, "--date needs --daily"},
            {{"--league", "99"}, "--league takes a whole number from 0 to"},
            {{"--challenge", "moon"},
             "--challenge takes one of " + QString::fromStdString(challenge)},
            {{"--daily", "--challenge", challenge.c_str()},
             "--daily and --challenge cannot be used together"},
            {{"--daily", "--league", "1"}, "--daily and --league cannot be used together"},
            {{"--challenge", challenge.c_str(), "--difficulty", "pro"},
             "--challenge and --difficulty cannot be used together"},
            {{"--league", "1", "--content", testContentDir()}, "this content has none"},
            {{"--challenge", "any", "--content", testContentDir()}, "this content has none"}};
        for (const auto &[flags, cause] : rows) {
            expectSentence(QStringList{"serve", "--bind", "127.0.0.1", "--port", "0"} + flags, 2,
                           cause);
            expectSentence(QStringList{"simulate"} + flags, 2, cause);
        }
    }

    void aTakenPortAndAnAbsentHostAreNamed()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        const Invite invite{"127.0.0.1", squatter.serverPort(), drawCode()};
        expectSentence({"serve", "--bind", "127.0.0.1", "--port", QString::number(invite.port)}, 2,
                       QString("Port %1 is already in use").arg(invite.port));
        squatter.close();
        expectSentence({"bot", invite.toString()}, 3, "No game is open at " + invite.place());
    }

    void aRefusalIsExplained()
    {
        HrdProcess server({"serve", "--bind", "127.0.0.1", "--port", "0"});
        Invite wrong = parseInvite(server.invite()).invite.value();
        wrong.code = drawCode();
        expectSentence({"bot", wrong.toString()}, 3, "The invite's code is wrong");
        expectSentence({"bot", server.watchInvite()}, 3, "This invite is for watching");
        expectSentence({"watch", server.invite(), "--content", testContentDir()}, 3,
                       "The host refused: different game content (host ");
    }

    void aLoopbackServerAsksNoRouter()
    {
        HrdProcess server({"serve", "--bind", "127.0.0.1", "--port", "0", "--open-to-internet"});
        QVERIFY(server.invite().startsWith("hrd://127.0.0.1:"));
        QTRY_VERIFY(server.errors().contains("no router was asked"));
    }

    void flightAnswersEachLine()
    {
        HrdProcess flight({"flight"});
        flight.feed(
            "\xEF\xBB\xBF"
            R"({"exitSpeedMph": 100, "launchAngleDeg": 28, "directionDeg": 30, "side": "L"})"
            "\r\n\r\n"
            R"({"exitSpeedMph": 100, "launchAngleDeg": 28, "directionDeg": 0, "elevationFt": 5190})"
            "\n"
            R"({"exitSpeedMph": "fast", "launchAngleDeg": 28, "directionDeg": 0})");
        QCOMPARE(flight.exitStatus(), 2);
        QCOMPARE(qRound(10 * flight.lines().at(0)["bearingDeg"].toDouble()), 417);
        QCOMPARE(qRound(flight.lines().at(1)["distanceFt"].toDouble()), 410);
        QCOMPARE(flight.lines().at(1)["hangSeconds"], 5.17);
        QVERIFY(
            flight.errors().contains("Line 4 of standard input: exitSpeedMph: expected a number"));
    }

    void contentListHasALineForEachCard()
    {
        const auto listed = [](const QStringList &folder) {
            HrdProcess list(QStringList{"content", "list"} + folder);
            QMap<QString, QList<QJsonObject>> kinds;
            if (list.exitStatus() == 0) {
                for (const QJsonObject &line : list.lines())
                    kinds[line["kind"].toString()] << line;
            }
            return kinds;
        };
        const std::shared_ptr<const Content> content = loadContent();
        const Trick &trick = content->tricks.front();

        const auto builtIn = listed({});
        const auto released = listed({testContentDir()});

        QCOMPARE(builtIn.keys().join(' '),
                 "bagBall ball bat batter boss challenge cosmetic dare family feat item league "
                 "park pitcher trick twist work");
        QCOMPARE(builtIn["item"].size() + builtIn["bat"].size(), std::ssize(content->items));
        QCOMPARE(builtIn["trick"].first(), (QJsonObject{{"kind", "trick"},
                                                        {"id", trick.id.c_str()},
                                                        {"name", trick.name.c_str()},
                                                        {"text", trick.text.c_str()}}));
        QCOMPARE(released["park"].size(), std::ssize(testContent().parks));
        QVERIFY(!released.contains("trick"));
        expectSentence({"content", "list", "/no/such/folder"}, 2,
                       "there is no such content folder");
        expectSentence({"content", "show"}, 2, "hrd content list [DIR]");
    }

    void protocolPrintsWhatHelloCarries()
    {
        HrdProcess protocol({"protocol"});
        QCOMPARE(protocol.exitStatus(), 0);
        const QJsonObject line = protocol.lines().at(0);
        QCOMPARE(line.keys(), (QStringList{"contentHash", "fingerprint", "messages", "protocol",
                                           "transport", "version"}));
        QCOMPARE(line["transport"], "HRD-LOCAL-1");
        QVERIFY(
            line["messages"].toArray().contains(QJsonObject{{"id", 44}, {"name", "AtBatResult"}}));
    }
};

HRD_SUITE(TestCommands)
#include "TestCommands.moc"
