#include "net/protocol/BuildDifference.h"

namespace hrd::net {

std::optional<BuildDifference> compareBuilds(const Hello &host, const Hello &guest)
{
    using Part = BuildDifference::Part;
    if (host.protocol != guest.protocol)
        return BuildDifference{Part::Version, host.protocol, guest.protocol};
    if (host.version != guest.version)
        return BuildDifference{Part::Version, host.version, guest.version};
    if (host.fingerprint != guest.fingerprint)
        return BuildDifference{Part::Layout, host.fingerprint, guest.fingerprint};
    if (host.contentHash != guest.contentHash)
        return BuildDifference{Part::Content, host.contentHash, guest.contentHash};
    return std::nullopt;
}

} // namespace hrd::net
