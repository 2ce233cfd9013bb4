#pragma once

#include "tests/moving/SimulatedNetwork.h"

#include <functional>

namespace hrd::test {

/// Records which plays and purchases each of a room's hosts has in its log, and checks that none
/// is lost that a surviving seat saw confirmed. A seat has survived if it is not the lost host, and
/// was not frozen or cut off from a new host from shortly before that took over, and did not follow
/// one of two hosts that a partition had let take over at once.
class PlayHistory
{
public:
    explicit PlayHistory(const SimulatedNetwork &network);

    /// `node` opens the room with its log up to `seq`. The result is to be given each new entry.
    [[nodiscard]] std::function<void(const Entry &)> noteHost(Node node, std::int64_t seq);
    /// The number of the latest host on that machine. The first host is 0.
    [[nodiscard]] int hostAt(Node node) const { return seat(node).hosted; }
    [[nodiscard]] int moves() const { return int(m_hosts.size()) - 1; }

    void noteSeen(Node node, const Entry &entry);
    void noteCrash(Node node) { seat(node).lastPlay.reset(); }
    void noteCutOff(Node one, Node other);
    /// Throws if that host has lost a play that it should have.
    void noteAdmitted(Node node, int host, bool isSeated);

    /// How often a surviving seat found its last play at a new host.
    int playsKept = 0;
    /// How often a seat that had been cut off did not.
    int playsLostToACut = 0;

private:
    /// One window's time as the host.
    struct Host
    {
        Node node = 0;
        RealTime since{};
        std::vector<LogPosition> plays;
    };
    /// What one machine has seen.
    struct Witness
    {
        int hosted = -1;
        int following = -1;
        std::optional<LogPosition> lastPlay;
        std::array<RealTime, gatewayNode> lastCutOffFrom{};
    };

    [[nodiscard]] Witness &seat(Node node) { return m_seats.at(std::size_t(node)); }
    [[nodiscard]] const Witness &seat(Node node) const { return m_seats.at(std::size_t(node)); }
    /// Whether a partition kept that host from another that took over at about the same time.
    [[nodiscard]] bool wasSplitOff(int host) const;
    [[nodiscard]] bool wasCutOff(const Witness &witness, int host) const;

    const SimulatedNetwork &m_network;
    std::deque<Host> m_hosts;
    std::array<Witness, gatewayNode> m_seats;
};

} // namespace hrd::test
