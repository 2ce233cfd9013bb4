#include "tests/support/SavedAndLoaded.h"

#include "net/codec/Encoding.h"
#include "net/codec/NamedForm.h"

#include <stdexcept>

namespace hrd::test {

RoomState savedAndLoaded(const RoomState &room)
{
    Reader reader;
    RoomState loaded = readRoom(Json::parse(namedRoom(room).dump()), reader);
    if (!reader.problems().empty() || loaded != room)
        throw std::logic_error("A save does not open as it was saved");
    if (const Message snapshot = Notice(Snapshot{room});
        decode(encode(snapshot)).message != snapshot)
        throw std::logic_error("A snapshot does not survive the wire");
    return loaded;
}

} // namespace hrd::test
