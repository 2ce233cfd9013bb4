#include "net/gateway/Opening.h"

#include <cstdlib>

using namespace hrd::net::gateway;

// Bytes that come later never change a route that was read, and no opening stays incomplete.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view bytes(reinterpret_cast<const char *>(data), size);
    const Opening opening = readOpening(bytes);
    const Opening early = readOpening(bytes.substr(0, size / 2));
    if (!early.name.empty() && early != opening)
        std::abort();
    if (size >= Opening::maxBytes && opening.kind == Opening::Kind::Incomplete)
        std::abort();
    return 0;
}
