#pragma once

#include <QtGlobal>

#include <chrono>
#include <memory>
#include <optional>

class QInputEvent;

namespace hrd::platform {

/// Times keys and mouse buttons on a system whose own stamps are too coarse for a swing. Windows
/// stamps an event to the nearest 16 ms, and X to the millisecond.
class PressTimes
{
public:
    PressTimes();
    ~PressTimes();
    Q_DISABLE_COPY_MOVE(PressTimes)

    /// How long ago the key or button moved. Nothing where the event's own stamp is the best there
    /// is. Ask once for each event.
    [[nodiscard]] std::optional<std::chrono::steady_clock::duration>
    ageOf(const QInputEvent &event);

private:
    class Native;
    std::unique_ptr<Native> m_native;
};

} // namespace hrd::platform
