#pragma once

#include "app/input/PadButton.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace hrd::app {

/// Reads every pad on a thread of its own, from which its signals come. SDL knows the time of a
/// press only as the time that it was polled, so the thread polls each millisecond.
class PadPoller : public QObject
{
    Q_OBJECT

public:
    explicit PadPoller(InputClock clock);

    void start();
    void rumble(PadId pad, double strength, std::chrono::milliseconds length);

signals:
    void buttonChanged(int pad, hrd::app::PadButton button, bool down, hrd::app::InputTime at);
    void stickMoved(int pad, double x, hrd::app::InputTime at);
    void plugged(int pad, const QString &name);
    /// No buttonChanged() is emitted for the buttons that were held.
    void unplugged(int pad, const QString &name);

private:
    class OpenPads;

    /// A request to rumble the pad.
    struct alignas(8) Rumble
    {
        PadId pad = 0;
        std::uint16_t strength = 0;
        std::uint16_t lengthMs = 0;
    };

    void run(const std::stop_token &stop);

    InputClock m_clock;
    std::atomic<Rumble> m_rumble{Rumble{0, 0, 0}};
    std::jthread m_thread;
};

} // namespace hrd::app
