#pragma once

#include "net/protocol/Messages.h"

namespace hrd::net {

/// The first thing in which two builds differ.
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
