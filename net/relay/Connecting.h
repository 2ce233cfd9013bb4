#pragma once

#include "net/relay/NatsOptions.h"

#include <nats/nats.h>

namespace hrd::net {

/// A connection that reconnects by itself. `options` must outlive it. Throws
/// NatsError.
[[nodiscard]] natsConnection *connectToNats(NatsOptions &options);

/// Why this thread's last call to libnats failed.
[[nodiscard]] QString lastNatsCause();

} // namespace hrd::net
