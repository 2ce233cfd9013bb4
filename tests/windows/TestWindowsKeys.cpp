#include "app/input/PlayerInput.h"
#include "tests/harness/Harness.h"

#include <QRasterWindow>

#include <windows.h>

#include <thread>

using namespace hrd::test;
using namespace std::chrono_literals;

/// Keys that come through Windows's own queue.
class TestWindowsKeys : public QObject
{
    Q_OBJECT

    static void send(WORD virtualKey, WORD scanCode, DWORD flags)
    {
        INPUT key{.type = INPUT_KEYBOARD};
        key.ki = {.wVk = virtualKey, .wScan = scanCode, .dwFlags = flags};
        QCOMPARE(SendInput(1, &key, sizeof key), 1U);
    }

    std::optional<QRasterWindow> m_window;
    std::optional<PlayerInput> m_input;
    std::vector<std::pair<InputAction, InputTime>> m_heard;

private slots:
    void init()
    {
        m_heard.clear();
        m_input.reset();
        m_input.emplace(m_window.emplace()).setEnabled(true);
        for (const auto signal : {&PlayerInput::pressed, &PlayerInput::released})
            connect(&*m_input, signal, this,
                    [this](InputAction action, InputTime at) { m_heard.emplace_back(action, at); });
        m_window->show();
        m_window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window));
    }

    void keysHaveTheirNames()
    {
        QCOMPARE(m_input->prompts()["charge"], "Space");
        QCOMPARE(m_input->buttonNames("left", "keyboard"), (QStringList{"A", "←"}));
    }

    void anArrowIsNotTheKeypad()
    {
        send(VK_NUMPAD4, 0x4B, 0);
        send(VK_NUMPAD4, 0x4B, KEYEVENTF_KEYUP);
        send(VK_LEFT, 0x4B, KEYEVENTF_EXTENDEDKEY);
        send(VK_LEFT, 0x4B, KEYEVENTF_EXTENDEDKEY | KEYEVENTF_KEYUP);
        send(VK_SPACE, 0x39, 0);
        send(VK_SPACE, 0x39, KEYEVENTF_KEYUP);

        QTRY_VERIFY(!m_heard.empty() && m_heard.back().first == InputAction::Charge);
        QTRY_COMPARE(m_heard.size(), 4U);
        QVERIFY(m_heard.front().first == InputAction::Left);
    }

    // The system's own stamp would put a key before the moment that it was sent.
    void aKeyIsTimedWhileTheWindowIsBusy()
    {
        constexpr auto slowFrame = 200ms;
        std::vector<double> errorsMs;
        for (std::size_t count = 1; count <= 20; ++count) {
            const InputTime sent = std::chrono::steady_clock::now();
            send(VK_SPACE, 0x39, count % 2 == 0 ? KEYEVENTF_KEYUP : 0);
            std::this_thread::sleep_for(slowFrame);

            QTRY_COMPARE(m_heard.size(), count);
            const auto error = m_heard.back().second - sent;
            QVERIFY(error >= 0ms && error < slowFrame);
            errorsMs.push_back(std::chrono::duration<double, std::milli>(error).count());
        }
        std::ranges::sort(errorsMs);
        qInfo("Late by %.2f ms in the median, and %.2f ms at most", errorsMs.at(10),
              errorsMs.back());
    }
};

HRD_SUITE(TestWindowsKeys)
#include "TestWindowsKeys.moc"
