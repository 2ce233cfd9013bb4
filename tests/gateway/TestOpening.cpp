#include "net/gateway/GatewayMessages.h"
#include "net/gateway/Opening.h"
#include "net/gateway/RoomSummary.h"
#include "net/gatewayclient/GatewayAddress.h"
#include "tests/harness/Harness.h"
#include "tests/rawpeers/ClientHello.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace hrd::test;
using namespace hrd::net::gateway;

class TestOpening : public QObject
{
    Q_OBJECT

private slots:
    void aClientHelloIsReadHoweverItIsCutUp()
    {
        for (std::size_t recordSize = 1; recordSize < 80; ++recordSize) {
            const std::string hello = clientHello("route", recordSize);
            for (std::size_t size = 0; size < hello.size(); ++size)
                QVERIFY(readOpening(hello.substr(0, size)).kind == Opening::Kind::Incomplete);
            QVERIFY((readOpening(hello) == Opening{Opening::Kind::ClientHello, "route"}));
        }
    }

    void aClientHelloThatIsTooLongIsInvalid()
    {
        const std::string hello = clientHello(std::string(20'000, 'a'));
        QVERIFY(readOpening(hello.substr(0, Opening::maxBytes)).kind == Opening::Kind::Invalid);
    }

    void aTicketIsRead()
    {
        const std::string ticket(ticketLength, 'a');
        const std::string opening = std::string(ticketMark) + ticket;
        QVERIFY(readOpening(opening.substr(0, 20)).kind == Opening::Kind::Incomplete);
        QVERIFY((readOpening(opening) == Opening{Opening::Kind::Ticket, ticket}));
    }

    void otherProtocolsAreInvalid()
    {
        for (const char *bytes : {"GET / HTTP/1.1\r\n", "CONNECT example.org:443", "SSH-2.0-x\r\n"})
            QVERIFY2(readOpening(bytes).kind == Opening::Kind::Invalid, bytes);
    }

    /// Qt drops any other server name in silence.
    void aRouteIsShortLowerCaseAndLedByALetter()
    {
        const QRegularExpression form("^[a-z][a-z0-9]{15,62}$");
        QRandomGenerator random(1);
        for (int count = 0; count < 500; ++count) {
            const std::string code = std::to_string(random.generate64());
            const std::string route = routeOf(code);
            QVERIFY2(form.match(QString::fromStdString(route)).hasMatch(), route.c_str());
            QVERIFY(route.find(code) == std::string::npos);
        }
    }

    void aGatewayAddressIsReadAsPeoplePasteIt()
    {
        for (const char *host : {"derby.example.org", "192.0.2.7", "2001:db8::7"}) {
            const GatewayAddress address{host, defaultGatewayPort, fingerprintOf("key")};
            const QString text = address.toString();
            for (const QString &pasted : QStringList{text, " " + text + "\n", "<" + text + ">",
                                                     "Use \"" + text + "\".", text.toLower()})
                QVERIFY2(parseGateway(pasted).gateway == address, qPrintable(pasted));
            for (const QString &damaged : {text.chopped(3), text.section('/', 0, 2)}) {
                QVERIFY2(!parseGateway(damaged).gateway, qPrintable(damaged));
                QVERIFY(!parseGateway(damaged).problem.isEmpty());
            }
        }
    }

    void aShortCodeIsReadAsPeopleTypeIt()
    {
        for (const char *typed : {"K70-4M1", "k704m1", " k7o 4ml\n", "K7O–4MI", "Ｋ７０-４Ｍ１"})
            QCOMPARE(parseShortCode(typed).value_or(ParsedShortCode()).code, "K704M1");
        QVERIFY(
            parseShortCode("K70-4M").value_or(ParsedShortCode()).problem.contains("this has 5"));
        QVERIFY(!parseShortCode("hrd://192.0.2.7:27420/K704M1"));
    }
};

HRD_SUITE(TestOpening)
#include "TestOpening.moc"
