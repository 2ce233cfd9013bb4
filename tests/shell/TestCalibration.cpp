#include "tests/shell/ShellSuite.h"

#include <QKeyEvent>

#include <linux/input-event-codes.h>

using namespace hrd::test;
using namespace std::chrono_literals;

class TestCalibration : public ShellSuite
{
    Q_OBJECT

    static void begin(Shell &shell)
    {
        shell.click("SETTINGS");
        shell.click("CALIBRATE LAG · 10 MS");
        shell.press(Qt::Key_Return);
    }

    /// Presses Enter that long after each beat. Every press but the first then waits for `hitch`.
    static void tapAlong(Shell &shell, Millis lag, Millis hitch)
    {
        const auto now = [&] { return std::chrono::floor<Millis>(shell.room().now()); };
        const Millis firstBeat = now() + CalibrationModel::leadIn;
        for (int beat = -1; beat <= CalibrationModel::metronome.beats; ++beat) {
            const Millis pressed = firstBeat + beat * CalibrationModel::metronome.period + lag;
            shell.wait(pressed + (beat < 0 ? 0ms : hitch) - now());
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, Qt::Key_Return, {}, quint32(onKeyboard(KEY_ENTER).code), 0,
                                0);
                // Ahead of QTest's own stamps, which count from the start of the process.
                event.setTimestamp(quint64((pressed + 24h).count()));
                QCoreApplication::sendEvent(&shell.window(), &event);
            }
        }
        shell.wait(1s);
    }

    const ShellOptions m_options{.settings = {.lag = 10ms}};

private slots:
    void theLagComesFromTimestampsAndIsSaved()
    {
        Shell shell(m_options);
        begin(shell);
        tapAlong(shell, 65ms, 120ms);

        // The two clocks are allowed to drift apart a little.
        const auto savedMs = shell.folder().settings().lag.count();
        QCOMPARE_LE(std::abs(savedMs - 65), 3);
        VERIFY_SHOWS(shell, QString("YOUR LAG IS %1 MS").arg(savedMs));
        QCOMPARE(shell.focused(), "DONE");
    }

    void aRunWithNoAnswerChangesNothing_data()
    {
        QTest::addColumn<bool>("taps");
        QTest::newRow("no press") << false;
        QTest::newRow("too late to allow for") << true;
    }

    void aRunWithNoAnswerChangesNothing()
    {
        QFETCH(bool, taps);
        Shell shell(m_options);
        begin(shell);
        if (taps)
            tapAlong(shell, 330ms, 0ms);
        QVERIFY(shell.waitFor("NO CLEAR RESULT"));
        QCOMPARE(shell.folder().settings().lag, 10ms);
        QCOMPARE(shell.focused(), "MEASURE AGAIN");
    }

    void escStopsARunAndTheLagCanBeSetByHand()
    {
        Shell shell(m_options);
        begin(shell);
        VERIFY_SHOWS(shell, "FIND THE BEAT…");
        shell.press(Qt::Key_Escape);
        shell.press(Qt::Key_Up);
        shell.press(Qt::Key_Right);
        QCOMPARE(shell.folder().settings().lag, 15ms);
    }
};

HRD_SUITE(TestCalibration)
#include "TestCalibration.moc"
