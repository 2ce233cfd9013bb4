#include "platform/desktop/PressTimes.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <windows.h>

#include <algorithm>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

namespace hrd::platform {

namespace {

using Clock = std::chrono::steady_clock;

/// Stands for any mouse button. Windows may swap them after raw input has named them.
constexpr std::uint32_t anyMouseButton = 0x10000;
/// Raw input and the window's message may be stamped one tick of the system's clock apart.
constexpr int tickMs = 16;
constexpr std::size_t movesKept = 256;

/// A key or a button going down or coming up.
struct Move
{
    std::uint32_t scanCode;
    bool down;
    bool operator==(const Move &) const = default;
};

std::optional<Move> moveOf(const RAWINPUT &input)
{
    if (input.header.dwType == RIM_TYPEKEYBOARD) {
        const RAWKEYBOARD &key = input.data.keyboard;
        return Move{key.MakeCode | ((key.Flags & RI_KEY_E0) != 0 ? 0xE000U : 0U),
                    (key.Flags & RI_KEY_BREAK) == 0};
    }
    // Each of the five buttons has a bit for down, and then one for up.
    constexpr unsigned anyDown = 0x155;
    const unsigned buttons = input.data.mouse.usButtonFlags & (anyDown | anyDown << 1U);
    if (buttons == 0)
        return std::nullopt;
    return Move{anyMouseButton, (buttons & anyDown) != 0};
}

std::optional<Move> moveOf(const QInputEvent &event)
{
    const QEvent::Type type = event.type();
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease)
        return Move{static_cast<const QKeyEvent &>(event).nativeScanCode(),
                    type == QEvent::KeyPress};
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease)
        return Move{anyMouseButton, type == QEvent::MouseButtonPress};
    return std::nullopt;
}

} // namespace

/// Reads raw input on a thread of its own, which is awake while the window is drawing a frame.
/// Windows sends it only while the game is in the foreground.
class PressTimes::Native
{
public:
    Native()
    {
        std::promise<DWORD> started;
        std::future<DWORD> threadId = started.get_future();
        m_thread = std::jthread([this, started = std::move(started)]() mutable { run(started); });
        m_threadId = threadId.get();
    }

    ~Native() { PostThreadMessageW(m_threadId, WM_QUIT, 0, 0); }
    Q_DISABLE_COPY_MOVE(Native)

    std::optional<Clock::time_point> take(Move move, DWORD stamp)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_seen, [&](const Seen &seen) {
            return seen.move == move && std::abs(int(seen.stamp - stamp)) <= tickMs;
        });
        if (found == m_seen.end())
            return std::nullopt;
        const Clock::time_point at = found->at;
        m_seen.erase(found);
        return at;
    }

private:
    struct Seen
    {
        Move move;
        DWORD stamp;
        Clock::time_point at;
    };

    void run(std::promise<DWORD> &started)
    {
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
        const HWND receiver = CreateWindowExW(0, L"Message", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE,
                                              nullptr, nullptr, nullptr);
        constexpr USHORT desktopDevices = 1;
        constexpr USHORT mice = 2;
        constexpr USHORT keyboards = 6;
        for (const USHORT kind : {mice, keyboards}) {
            const RAWINPUTDEVICE devices{desktopDevices, kind, 0, receiver};
            RegisterRawInputDevices(&devices, 1, sizeof devices);
        }
        started.set_value(GetCurrentThreadId());

        for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0; DispatchMessageW(&message)) {
            if (message.message == WM_INPUT)
                note(message, Clock::now());
        }
        DestroyWindow(receiver);
    }

    void note(const MSG &message, Clock::time_point at)
    {
        RAWINPUT input{};
        UINT size = sizeof input;
        if (GetRawInputData(HRAWINPUT(message.lParam), RID_INPUT, &input, &size,
                            sizeof input.header)
            == UINT(-1))
            return;
        const std::optional<Move> move = moveOf(input);
        if (!move)
            return;
        const std::scoped_lock lock(m_mutex);
        m_seen.push_back({*move, message.time, at});
        if (m_seen.size() > movesKept)
            m_seen.pop_front();
    }

    std::mutex m_mutex;
    std::deque<Seen> m_seen;
    DWORD m_threadId = 0;
    std::jthread m_thread;
};

PressTimes::PressTimes()
    : m_native(std::make_unique<Native>())
{
}

PressTimes::~PressTimes() = default;

std::optional<Clock::duration> PressTimes::ageOf(const QInputEvent &event)
{
    const std::optional<Move> move = moveOf(event);
    const std::optional<Clock::time_point> at =
        move ? m_native->take(*move, DWORD(event.timestamp())) : std::nullopt;
    return at ? std::optional(Clock::now() - *at) : std::nullopt;
}

} // namespace hrd::platform
