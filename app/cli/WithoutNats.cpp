// Takes the place of Edge.cpp and NatsRelay.cpp when HRD_NATS is off.

#include "app/cli/Relaying.h"

namespace hrd::app {

namespace {

constexpr auto noNats =
    "This build of hrd has no NATS. Use the Debian package or the Linux tarball.";

} // namespace

std::unique_ptr<Relay> openRelay(const NatsOptions & /*nats*/)
{
    throw UsageError(noNats);
}

ExitStatus runEdge(const Flags & /*flags*/, const NatsOptions & /*nats*/)
{
    throw UsageError(noNats);
}

} // namespace hrd::app
