#include "tests/game/RoomFold.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Who may call and end TIME, and when it ends by itself.
class TestTime : public QObject
{
    Q_OBJECT

    static constexpr TimeCall call{.called = true};
    static constexpr TimeCall end{.called = false};

    static Presence presence(int id, PresenceState state) { return {PlayerId(id), state}; }

    /// Three players' run, resumed by the host alone.
    static RoomFold resumed()
    {
        RoomFold fold(3);
        fold.log(
            {presence(1, PresenceState::Reconnecting), presence(2, PresenceState::Reconnecting)});
        fold.log(CoopRules::resume(fold.room));
        return fold;
    }

private slots:
    void theCallerAndTheHostMayEndItAndNobodyElse()
    {
        RoomFold fold(3);
        QVERIFY(!fold.send(0, end));
        for (const int ender : {0, 1}) {
            QVERIFY(fold.send(1, call));
            QVERIFY(!fold.send(2, call) && !fold.send(2, end));
            QVERIFY(fold.send(ender, end));
            QCOMPARE(fold.run().timeCaller, nobody);
        }
    }

    void soloHasNoTime() { QVERIFY(!RoomFold(1, {.mode = Mode::Solo}).send(0, call)); }

    void afterAResumeItEndsOnceEverySeatIsBackOrGone()
    {
        for (const PresenceState last : {PresenceState::Here, PresenceState::Left}) {
            RoomFold fold = resumed();
            fold.log({presence(1, PresenceState::Here)});
            QCOMPARE(fold.run().timeCaller, PlayerId(0));
            fold.log({presence(2, last)});
            QCOMPARE(fold.run().timeCaller, nobody);
        }
    }

    void aTimeThatAPlayerCallsNeverEndsByItself()
    {
        RoomFold fold = resumed();
        QVERIFY(fold.send(0, end));
        QVERIFY(fold.send(0, TimeCall{.called = true, .untilAllBack = true}));
        fold.log({presence(1, PresenceState::Here), presence(2, PresenceState::Here)});
        QCOMPARE(fold.run().timeCaller, PlayerId(0));
    }

    void aResumeWithNobodyMissingCallsNoTime()
    {
        QVERIFY(CoopRules::resume(RoomFold(2).room).empty());
    }
};

HRD_SUITE(TestTime)
#include "TestTime.moc"
