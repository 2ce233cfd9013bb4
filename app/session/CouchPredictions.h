#pragma once

#include "app/Namespace.h"
#include "net/protocol/Update.h"

#include <deque>

namespace hrd::app {

/// Makes one stream of updates for a window's Show: the first seat's, with the predictions of a
/// couch seat that is batting. Each seat has a link of its own, so either may be ahead of the
/// other.
///
/// Each function returns what the Show should take, in order. `room` is the first seat's copy.
class CouchPredictions
{
public:
    /// How far a couch seat has read the log.
    struct Position
    {
        std::int64_t seq = 0;
        /// The last entry that its predictions build on, other than its own.
        std::int64_t basis = 0;
    };

    [[nodiscard]] std::vector<Update> fromFirstSeat(const Update &update, const RoomState &room);
    /// `position` is that seat's, and is kept up to date here. A Predicted must carry its time on
    /// the first seat's clock.
    [[nodiscard]] std::vector<Update> fromCouchSeat(PlayerId seat, Position &position,
                                                    const Update &update, const RoomState &room);
    /// Takes back whatever that seat has predicted and the first seat has not seen logged.
    [[nodiscard]] std::vector<Update> withdraw(PlayerId seat, const RoomState &room);

private:
    /// A prediction that has not come back in the first seat's log.
    struct Pending
    {
        Predicted predicted;
        std::int64_t basis = 0;
        /// Its number in the log, once the batter has seen it there.
        std::optional<std::int64_t> seq;
        bool isShown = false;
    };

    [[nodiscard]] std::vector<Update> take(Logged logged, const RoomState &room);
    void release(std::vector<Update> &updates);

    std::deque<Pending> m_pending;
    PlayerId m_batter = nobody;
    std::int64_t m_batterSeq = 0;
    /// The last entry that the Show has been given, and the last that it was given as a whole
    /// state.
    std::int64_t m_seq = 0;
    std::int64_t m_resyncSeq = 0;
};

} // namespace hrd::app
