#include "net/client/Update.h"

namespace hrd {

std::string_view explain(Standing standing)
{
    switch (standing) {
    case Standing::WatchCode:
        return "This invite is for watching, and cannot take a seat";
    case Standing::RoomFull:
        return "All the seats are taken";
    case Standing::RunBegun:
        return "The run has begun: you can watch, and take a seat at the next shop";
    case Standing::Seated:
    case Standing::Watching:
        break;
    }
    return {};
}

} // namespace hrd
