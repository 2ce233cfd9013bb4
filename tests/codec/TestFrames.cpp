#include "game/core/Random.h"
#include "net/codec/Encoding.h"
#include "net/codec/NamedForm.h"
#include "net/codec/Protocol.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

#include <QCborArray>

using namespace hrd::test;

class TestFrames : public QObject
{
    Q_OBJECT

    static QString problemOf(const QCborArray &frame)
    {
        return QString::fromStdString(decode(QCborValue(frame).toCbor().toStdString()).problem);
    }

    static QByteArray hexOf(const Message &message)
    {
        return QByteArray::fromStdString(encode(message)).toHex();
    }
    static Decoded fromHex(const QByteArray &hex)
    {
        return decode(QByteArray::fromHex(hex).toStdString());
    }

private slots:
    void aFrameIsAnIdAndARow()
    {
        QCOMPARE(hexOf(Command(ShopReady{3})), "8218238103");
        QCOMPARE(hexOf(Entry{5, Millis(9), IntroProgress{1, 2, {PlayerId(0)}}}),
                 "84182683010281000509");
    }

    void whatIsWrongIsNamed()
    {
        QCOMPARE(problemOf({35, QCborArray{31}}), "ShopReady.inning: 31 is not between 1 and 30");
        QCOMPARE(problemOf({35, QCborArray{1.5}}),
                 "ShopReady.inning: expected a whole number, not 1.5");
        QCOMPARE(problemOf({35, QCborArray{qQNaN()}}),
                 "ShopReady.inning: nan is not between 1 and 30");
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
        QVERIFY(decode(std::string(2000, '\x81') + '\0').problem.ends_with("nests too deeply"));
        QVERIFY(!decode({}).message);
    }

    void whatWouldCrashTheLibraryIsRefused()
    {
        // Chunks of text inside each other, and a list and a map that claim 2^63 elements.
        QVERIFY(!decode(std::string(4'000'000, '\x7F')).message);
        QVERIFY(!fromHex("9b7fffffffffffffff00").message);
        QVERIFY(!fromHex("bb80000000000000000000").message);
    }

    void textMustBeUtf8()
    {
        QVERIFY(fromHex("820f8162c3a9").message);
        QCOMPARE(fromHex("820f8162c328").problem, "Vote.parkId: the text is not UTF-8");
    }

    void anIdIsAWholeNumber()
    {
        QVERIFY(fromHex("82182580").message);
        QVERIFY(!fromHex("82f950b080").message);
        QVERIFY(!fromHex("821b8383000000000f0080").message);
    }

    void damagedFramesAreRefusedOrWhole()
    {
        TestRoom room({"First", "Second"}, TestRoom::Stage::Shop);
        std::vector<std::string> frames{encode(Notice(Snapshot{room.state()}))};
        for (const Entry &entry : room.log())
            frames.push_back(encode(entry));
        Random random(5);
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string frame = frames[random.below(int(frames.size()))];
            frame[random.below(int(frame.size()))] = char(random.below(256));
            if (const Decoded decoded = decode(frame); decoded.message) {
                QVERIFY(decode(encode(*decoded.message)).message == decoded.message);
                ++accepted;
            }
        }
        QVERIFY(accepted > 1000 && accepted < 19'000);
    }

    void aLaterFieldEntersTheHashOnlyWhenItIsSet()
    {
        RunState run = TestRoom({"First"}, TestRoom::Stage::Map).run();
        const std::string before = stateHash(run);
        run.players.front().seat.botSkill = Skill::Novice;
        QVERIFY(stateHash(run) != before);
    }

    void aJsonLineUsesWordsAndDecimals()
    {
        const AtBatSwing swing{.input = {Millis(1700), true, {-250}, {1000}, Aim::High},
                               .timing = Millis(-12)};
        const Json line = namedEntry(Entry{7, {}, swing});
        QVERIFY(line.at("event") == "AtBatSwing");
        QVERIFY(line.at("seq") == 7);
        QVERIFY(line.at("position") == -0.25);
        QVERIFY(line.at("aim") == "high");
        QVERIFY(line.at("timingMs") == -12);
        QVERIFY(toJsonText(line).find("\"charge\":1,") != std::string::npos);
        QVERIFY(!namedEntry(Entry{8, {}, AtBatResult()}).contains("exitSpeedMph"));
    }
};

HRD_SUITE(TestFrames)
#include "TestFrames.moc"
