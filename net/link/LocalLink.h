#pragma once

#include "net/link/Link.h"

#include <utility>

namespace hrd::net {

/// A link inside one process. Its ends may be on different threads. Frames are always queued, so
/// that nothing runs inside the call that sent it.
class LocalLink : public Link
{
    Q_OBJECT

public:
    /// The first end emits `opened` once its thread's event loop runs.
    [[nodiscard]] static std::pair<LinkHandle, LinkHandle> pair();

    void send(const QByteArray &frame) override;
    void hangUp() override;

signals:
    void sent(const QByteArray &frame);
    void hungUp();
};

} // namespace hrd::net
