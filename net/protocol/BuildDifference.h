#pragma once

#include "net/protocol/Messages.h"

namespace hrd::net {

/// The first difference found between two builds.
struct BuildDifference
{
    enum class Part { Version, Layout, Content };

    Part part = Part::Version;
    std::string host;
    std::string guest;
};

/// Nothing if the two can play together.
[[nodiscard]] std::optional<BuildDifference> compareBuilds(const Hello &host, const Hello &guest);

} // namespace hrd::net
