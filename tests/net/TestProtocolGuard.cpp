#include "game/run/ExtraInnings.h"
#include "net/codec/Digest.h"
#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/support/BuildsContent.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TeamContent.h"
#include "tests/support/TestRoom.h"

#include <QFile>
#include <QRegularExpression>

#include <set>

using namespace hrd::test;

class TestProtocolGuard : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const QString &path)
    {
        QFile file(HRD_SOURCE_DIR "/" + path);
        if (!file.open(QFile::ReadOnly))
            qFatal("%s cannot be read", qPrintable(path));
        return QString::fromUtf8(file.readAll()).split('\n');
    }

    /// A whole run of set swings, of every kind, with everything bought that can be.
    static std::string playScript()
    {
        TestRoom room(testContentWithGoal(1500), {.setup = {.parkId = "harbor-yard", .seed = 11}});
        room.join(
            Join{{.name = "First", .batterId = "sunny", .level = 4, .unlocks = {"scrapbook"}}});
        room.join(Join{{.name = "Second", .batterId = "pip", .assist = true}}).pressReady();
        room.playTo(TestRoom::Stage::Batting);
        const std::array script{Try::Single,  Try::HomeRun, Try::Miss,    Try::HomeRun,
                                Try::Foul,    Try::Take,    Try::HomeRun, Try::FlyOut,
                                Try::HomeRun, Try::HomeRun, Try::HomeRun};
        for (std::size_t pitch = 0; room.phase() != Phase::Over; ++pitch) {
            TestPeer &batter = room.batter();
            batter.client().batInput().setAim(Aim(pitch % 3));
            batter.bat(script.at(pitch % script.size()));
            room.runUntil([&] { return !room.run().turnOrNone().over; });
            if (room.phase() == Phase::Shop) {
                shop(room.player("First"));
                shop(room.player("Second"));
                room.playTo(TestRoom::Stage::Batting);
            }
        }
        std::string story;
        for (const Entry &entry : room.log()) {
            if (!std::holds_alternative<Waiting>(entry.event))
                story += encode(Entry{.event = entry.event});
        }
        const bool isFull =
            room.logged<ShopAction>().size() > 15 && room.run().inningsCleared() > 3;
        return isFull ? digest(story + playWithBuilds() + playAsATeam())
                      : "the-script-ends-too-soon";
    }

    /// Seeded runs with bags, tricks and rules for the field.
    static std::string playWithBuilds()
    {
        std::string story;
        for (Seed seed = 0; seed < 4; ++seed) {
            TestRun test(buildsContent(1500), 2, {.seed = seed});
            Random random(seed);
            while (test.room.liveRun()) {
                const auto [sender, command] = randomCommand(test, random);
                test.send(sender, command);
            }
            for (const Event &event : test.log)
                story += encode(Entry{.event = event});
        }
        return story;
    }

    /// Seeded runs of each kind, with gloves, encores, swaps, works, dares and extra innings.
    static std::string playAsATeam()
    {
        std::string story;
        for (const Setup &choices : {Setup{.seed = 1},
                                     {.seed = 2, .league = 3},
                                     {.daily = true},
                                     {.seed = 3, .challengeId = "glass-house"}}) {
            TestRun test(teamContent(500), std::vector<Entrant>(4), choices);
            Random random(1);
            while (test.room.liveRun()) {
                const auto [sender, command] = randomCommand(test, random);
                test.send(sender, command);
                if (offersExtraInnings(test.room))
                    test.playOn();
            }
            for (const Event &event : test.log)
                story += encode(Entry{.event = event});
        }
        return story;
    }

    static void shop(TestPeer &peer)
    {
        const int inning = peer.run().inning;
        if (inning % 2 == 0)
            peer.send(Command(ShopRequest{inning, Deal::Reroll}));
        if (peer.player().items.size() == 5)
            peer.send(Command(ShopRequest{inning, Deal::Sell, peer.player().items.front().id}));
        for (const Offer &offer : std::vector(peer.player().stall.offers))
            peer.send(Command(ShopRequest{inning, Deal::Buy, offer.itemId}));
    }

private slots:
    void layoutAndRulesAreThoseOfTheProtocolString()
    {
        const Hello hello = helloFor({});
        const QString now =
            QString::fromStdString(hello.protocol + ' ' + hello.fingerprint + ' ' + playScript());
        const QStringList recorded =
            linesOf("tests/net/protocols.txt").filter(QString::fromStdString(hello.protocol + ' '));
        QVERIFY2(recorded == QStringList(now),
                 qPrintable("A layout or a rule has changed. Bump protocolName, and add its line "
                            "to tests/net/protocols.txt. Now: "
                            + now));
    }

    void noIdIsEverChangedOrReused()
    {
        std::map<int, QString> everGiven;
        std::set<QString> names;
        for (const QString &line :
             linesOf("tests/net/message-ids.txt").filter(QRegularExpression("^\\d"))) {
            QVERIFY2(
                everGiven.emplace(line.section(' ', 0, 0).toInt(), line.section(' ', 1, 1)).second,
                qPrintable(line));
            QVERIFY2(names.insert(line.section(' ', 1, 1)).second, qPrintable(line));
        }
        for (const MessageInfo &info : messageCatalogue())
            QCOMPARE(everGiven[info.id], QString::fromStdString(info.name));
        QCOMPARE(
            std::tuple(everGiven[37], everGiven[38], everGiven[44]),
            std::tuple(QString("IntroDone"), QString("IntroProgress"), QString("AtBatResult")));
    }

    void helloAndRefuseNeverChange()
    {
        QCOMPARE(QByteArray::fromStdString(encode(Notice(Hello{"p", "v", "f", "c"}))).toHex(),
                 "8201846170617661666163");
        QCOMPARE(QByteArray::fromStdString(encode(Notice(Refuse{"r"}))).toHex(), "8202816172");
    }

    void theManualListsEveryMessage()
    {
        QStringList wanted;
        for (const MessageInfo &info : messageCatalogue()) {
            QStringList fields;
            for (const std::string &field : info.fields)
                fields.append(QString::fromStdString('`' + field + '`'));
            wanted.append(
                QString("| %1 | `%2` | %3 | %4 |")
                    .arg(info.id)
                    .arg(info.name.c_str(), info.logged ? "yes" : "no", fields.join(", ")));
        }
        QStringList listed;
        const QStringList manual = linesOf("docs/protocol.md");
        for (const QString &row : manual.filter(QRegularExpression(R"(^\| \d+ \|)")))
            listed.append(row.section('|', 0, 4) + '|');
        QCOMPARE(listed, wanted);
        QVERIFY(manual.join('\n').contains(QString::fromUtf8(protocolName)));
    }
};

HRD_SUITE(TestProtocolGuard)
#include "TestProtocolGuard.moc"
