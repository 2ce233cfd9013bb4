#include "net/peer/Peer.h"

namespace hrd::net {

bool Peer::noteBacklog(std::size_t bytes, std::int64_t seq, RealTime now)
{
    backlog = bytes;
    if (!behindSince && bytes > backlogWithoutLog) {
        behindSince = now;
        behindAfterSeq = seq;
    } else if (behindSince && bytes < backlogWithoutPoses) {
        behindSince.reset();
        return true;
    }
    return false;
}

} // namespace hrd::net
