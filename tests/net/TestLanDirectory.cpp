#include "net/tcp/Announcement.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;
using namespace std::chrono_literals;

class TestLanDirectory : public QObject
{
    Q_OBJECT

    const Hello m_build{"P", "1", "f", "c"};
    const Announcement m_game{"room",         m_build,         27420, "CODE", "Sam",
                              "clover-field", Difficulty::Pro, 2,     0};

private slots:
    void oneGameOnTwoInterfacesIsOneRow()
    {
        LanDirectory directory(m_build);
        directory.hear(m_game, "10.0.0.5", 1s);
        directory.hear(m_game, "192.168.1.5", 2s);
        QCOMPARE(directory.games(2s).size(), 1U);
        QCOMPARE(directory.games(2s).at(0).invite, (Invite{"10.0.0.5", 27420, "CODE"}));
        directory.hear(m_game, "192.168.1.5", 5s);
        QCOMPARE(directory.games(5s).at(0).invite.address, "192.168.1.5");
        QVERIFY(directory.games(9s).empty());
    }

    void aRowSaysWhyItCannotBeJoined()
    {
        LanDirectory directory({"P", "2", "f", "c"});
        directory.hear(m_game, "10.0.0.5", 1s);
        QCOMPARE(directory.games(1s).at(0).obstacle, "different game version (host 1, you 2)");
    }

    void theListIsBounded()
    {
        LanDirectory directory(m_build);
        Announcement game = m_game;
        for (int number = 0; number < 500; ++number) {
            game.roomId = std::to_string(number);
            directory.hear(game, "10.0.0.5", 1s);
        }
        QCOMPARE(directory.games(1s).size(), LanDirectory::maxGames);
    }

    void textThatIsNotUtf8IsRefused()
    {
        for (const char *body : {"7474657374", "62f9f9", "8162f9f9", "c062f9f9"})
            QVERIFY(!fromDatagram("HRD-LAN-1" + QByteArray::fromHex(body)));
    }

    void whatIsHeardIsCheckedAndCleaned()
    {
        QVERIFY(fromDatagram(toDatagram(m_game)) == m_game);
        QVERIFY(!fromDatagram(toDatagram(m_game).chopped(3))
                && !fromDatagram("M-SEARCH * HTTP/1.1"));
        Announcement rude = m_game;
        rude.hostName = "S\x1B\nam";
        QVERIFY(fromDatagram(toDatagram(rude)) == m_game);
    }
};

HRD_SUITE(TestLanDirectory)
#include "TestLanDirectory.moc"
