#include "game/core/Random.h"
#include "net/codec/Encoding.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

#include <QCborArray>
#include <QCborMap>

using namespace hrd::test;

class TestWire : public QObject
{
    Q_OBJECT

    static QString problemOf(const QCborArray &frame)
    {
        return decode(QCborValue(frame).toCbor()).problem;
    }

private slots:
    void aFrameIsAnIdAndARow()
    {
        QCOMPARE(encode(Command(ShopReady{3})).toHex(), "8218238103");
        QCOMPARE(encode(Entry{5, Millis(9), IntroProgress{1, 2, {PlayerId(0)}}}).toHex(),
                 "84182683010281000509");
    }

    void whatIsWrongIsNamed()
    {
        QCOMPARE(problemOf({35, QCborArray{10}}), "ShopReady.inning: 10 is not between 1 and 9");
        QCOMPARE(problemOf({35, QCborArray{1.5}}),
                 "ShopReady.inning: expected a whole number, not 1.5");
        QCOMPARE(problemOf({35, QCborArray{qQNaN()}}),
                 "ShopReady.inning: nan is not between 1 and 9");
        QCOMPARE(problemOf({35, QCborArray{}}), "ShopReady.inning: this key is missing");
        QCOMPARE(problemOf({15, QCborArray{QString(65, 'x')}}),
                 "Vote.parkId: the text is longer than 64 bytes");
        QCOMPARE(problemOf({999, QCborArray{}}), "no message of this shape has the id 999");
        QVERIFY(!problemOf({35, QCborArray{1, 2}}).isEmpty());
        QVERIFY(!problemOf({17, QCborArray{QCborValue(QCborArray{0, 1, 2, 3, 4})}}).isEmpty());
    }

    void depthAndTrailingBytesAreRefused()
    {
        QVERIFY(decode(encode(Notice(Leave()))).message);
        QVERIFY(!decode(encode(Notice(Leave())) + '\0').message);
        QVERIFY(decode(QByteArray(2000, '\x81') + '\0').problem.contains("nests"));
        QVERIFY(!decode({}).message);
    }

    void anIdIsAWholeNumber()
    {
        QVERIFY(decode(QByteArray::fromHex("82182580")).message);
        QVERIFY(!decode(QByteArray::fromHex("82f950b080")).message);
        QVERIFY(!decode(QByteArray::fromHex("821b8383000000000f0080")).message);
    }

    void damagedFramesAreRefusedOrWhole()
    {
        TestRoom room({"First", "Second"}, TestRoom::Stage::Shop);
        std::vector<QByteArray> frames{encode(Notice(Snapshot{room.state()}))};
        for (const Entry &entry : room.log())
            frames.push_back(encode(entry));
        Random random(5);
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray frame = frames[random.below(int(frames.size()))];
            frame[random.below(int(frame.size()))] = char(random.below(256));
            if (const Decoded decoded = decode(frame); decoded.message) {
                QVERIFY(decode(encode(*decoded.message)).message == decoded.message);
                ++accepted;
            }
        }
        QVERIFY(accepted > 1000 && accepted < 19'000);
    }

    void aJsonLineUsesWordsAndDecimals()
    {
        const AtBatSwing swing{.input = {Millis(1700), true, {-250}, {1000}, Aim::High},
                               .timing = Millis(-12)};
        const QCborMap line = namedForm(Entry{7, {}, swing}).toMap();
        const auto value = [&](const char *key) { return line[QLatin1String(key)]; };
        QCOMPARE(value("event"), "AtBatSwing");
        QCOMPARE(value("seq"), 7);
        QCOMPARE(value("position"), -0.25);
        QCOMPARE(value("aim"), "high");
        QCOMPARE(value("timingMs"), -12);
        QVERIFY(!namedForm(Entry{8, {}, AtBatResult()})
                     .toMap()
                     .contains(QLatin1String("exitSpeedMph")));
    }
};

HRD_SUITE(TestWire)
#include "TestWire.moc"
