#include "net/tcp/PortLease.h"
#include "tests/harness/Harness.h"

#include <set>

using namespace hrd::test;
using namespace std::chrono_literals;

class TestPortLease : public QObject
{
    Q_OBJECT

    using State = MappingStatus::State;

    /// What the fake router does and has done. It outlives each search for the router.
    struct Network
    {
        QHostAddress outside{"11.0.0.1"};
        /// This many requests to forward go unanswered.
        int repliesToLose = 0;
        int refusal = 0;
        /// A router that was found before the last restart no longer answers.
        int restarts = 0;
        std::set<quint16> takenByOthers;
        std::set<quint16> forwarded;
    };

    struct FakeRouter : Router
    {
        explicit FakeRouter(Network &lan)
            : network(lan)
            , restarts(lan.restarts)
        {
        }

        std::optional<QHostAddress> outsideAddress() override
        {
            return restarts == network.restarts ? std::optional(network.outside) : std::nullopt;
        }

        int forward(quint16 outside, quint16 /*inside*/, std::chrono::seconds /*lease*/) override
        {
            if (network.repliesToLose > 0) {
                network.repliesToLose -= 1;
                return -3;
            }
            if (network.takenByOthers.contains(outside))
                return portTakenError;
            if (network.refusal == 0)
                network.forwarded.insert(outside);
            return network.refusal;
        }

        void stopForwarding(quint16 outside) override { network.forwarded.erase(outside); }

        Network &network;
        int restarts;
    };

    /// Calls the lease whenever it asks to be called, until `time` has passed.
    void runFor(std::chrono::seconds time)
    {
        for (m_end += time; m_nextCall && *m_nextCall < m_end;) {
            const std::optional<std::chrono::seconds> pause = m_lease->request(*m_nextCall);
            m_nextCall = pause ? std::optional(*m_nextCall + *pause) : std::nullopt;
            m_statesSeen.insert(m_lease->status().state);
        }
    }

    Network m_network;
    std::optional<PortLease> m_lease;
    std::optional<std::chrono::seconds> m_nextCall;
    std::chrono::seconds m_end{};
    std::set<State> m_statesSeen;

private slots:
    void init()
    {
        m_lease.reset();
        m_network = {};
        m_lease.emplace([this] { return std::make_unique<FakeRouter>(m_network); }, 5000);
        m_nextCall = m_end = 0s;
        m_statesSeen.clear();
    }

    void lostRepliesNeverCloseThePort_data()
    {
        QTest::addColumn<int>("lost");
        QTest::newRow("one") << 1;
        QTest::newRow("half an hour of them") << 60;
    }

    void lostRepliesNeverCloseThePort()
    {
        QFETCH(int, lost);
        runFor(1s);
        m_network.repliesToLose = lost;

        runFor(3h);

        QCOMPARE(m_network.repliesToLose, 0);
        QCOMPARE(m_statesSeen, std::set{State::Opened});
        QVERIFY(m_nextCall);
        m_lease.reset();
        QVERIFY(m_network.forwarded.empty());
    }

    void theFirstRequestIsRepeatedToo()
    {
        m_network.repliesToLose = 1;
        runFor(1s);
        QCOMPARE(m_lease->status(), (MappingStatus{State::Opened, "11.0.0.1", 5000}));
    }

    void aLeaseThatRunsOutIsReportedAndWonBack()
    {
        runFor(1s);
        m_network.refusal = 501;

        runFor(PortLease::duration - 1s);
        QCOMPARE(m_lease->status().state, State::Opened);
        runFor(PortLease::retryInterval);
        QVERIFY(m_lease->status().advice.startsWith("The router refused (UPnP error 501)."));

        m_network.refusal = 0;
        runFor(PortLease::retryInterval);
        QCOMPARE(m_lease->status().state, State::Opened);
    }

    void aRestartedRouterIsFoundAgainWithItsNewAddress()
    {
        runFor(1s);
        m_network = {.outside = QHostAddress("11.0.0.2"), .restarts = 1};

        runFor(PortLease::renewalInterval + PortLease::retryInterval);

        QCOMPARE(m_lease->status(), (MappingStatus{State::Opened, "11.0.0.2", 5000}));
        QCOMPARE(m_network.forwarded, std::set<quint16>{5000});
    }

    void theNextFreePortIsTakenAndKept()
    {
        m_network.takenByOthers = {5000, 5001};
        runFor(1s);
        m_network.takenByOthers.clear();

        runFor(2h);

        QCOMPARE(m_network.forwarded, std::set<quint16>{5002});
    }

    void aRouterThatRefusesAtOnceIsNotAskedAgain()
    {
        m_network.refusal = 606;
        runFor(1s);
        QVERIFY(!m_nextCall);
        QVERIFY(m_lease->status().advice.contains("forward TCP port 5000"));
    }
};

HRD_SUITE(TestPortLease)
#include "TestPortLease.moc"
