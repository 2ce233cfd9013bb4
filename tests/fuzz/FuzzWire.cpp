#include "net/codec/Encoding.h"
#include "net/codec/Protocol.h"
#include "tests/support/TestRoom.h"

using namespace hrd::test;

// Whatever decodes must encode to itself, and fold into a run in progress.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const RoomState batting =
        TestRoom({"First", "Second"}, TestRoom::Stage::Batting).state();
    const Decoded decoded = decode(std::string(data, data + size));
    if (!decoded.message)
        return 0;
    if (decode(encode(*decoded.message)).message != decoded.message)
        std::abort();
    if (const auto *entry = std::get_if<Entry>(&*decoded.message)) {
        RoomState room = batting;
        apply(room, *entry);
        std::ignore = room.run ? stateHash(*room.run) : std::string();
    }
    return 0;
}
