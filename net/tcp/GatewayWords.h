#pragma once

#include "net/gateway/GatewayMessages.h"

#include <QString>

// A gateway's refusals in the player's language.
namespace hrd::net {

/// Empty unless that TLS alert is a gateway::Alert. `place` is the gateway's ADDRESS:PORT.
[[nodiscard]] QString explainAlert(int alert, const QString &place);

[[nodiscard]] QString explain(gateway::Cause cause);

} // namespace hrd::net
