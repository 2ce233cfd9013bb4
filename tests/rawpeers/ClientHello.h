#pragma once

#include "tests/Namespace.h"

#include <string>

namespace hrd::test {

/// The least that a TLS client can say first, in records of at most `recordSize` bytes.
[[nodiscard]] std::string clientHello(const std::string &serverName, std::size_t recordSize = 512);

} // namespace hrd::test
