#include "net/gateway/GatewayCodec.h"
#include "net/migration/SeatReport.h"

#include <cstdlib>

using namespace hrd::net;
using namespace hrd::net::gateway;

// Whatever is read can be written and read again.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string_view bytes(reinterpret_cast<const char *>(data), size);
    if (const auto request = decodeRequest(bytes);
        request && !decodeRequest(encodeRequest(*request)))
        std::abort();
    if (const auto reply = decodeReply(bytes); reply && !decodeReply(encodeReply(*reply)))
        std::abort();
    if (const auto record = recordFromJson(bytes);
        record && recordFromJson(toJsonText(*record)) != record)
        std::abort();
    static const SigningKey key("fuzz");
    if (const auto read = readReport(bytes);
        read && !readReport(toDatagram(read->report, read->serial, key)))
        std::abort();
    return 0;
}
