#pragma once

#include "app/process/Flags.h"
#include "net/relay/NatsOptions.h"

// The flags that `hrd serve` and `hrd edge` share. Their readers throw UsageError.
namespace hrd::app {

void addAudienceFlags(Flags &flags, const QString &natsDescription);

[[nodiscard]] int maxSpectatorsOf(const Flags &flags);
/// Nothing without --nats.
[[nodiscard]] std::optional<NatsOptions> natsOptionsOf(const Flags &flags);

} // namespace hrd::app
