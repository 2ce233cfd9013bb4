#include "tests/moving/PlayHistory.h"

namespace hrd::test {

namespace {

/// A seat that was cut off this soon before a takeover may still be waiting on a dead connection.
constexpr Millis cutMargin{6000};

bool isPlay(const Entry &entry)
{
    return std::holds_alternative<AtBatResult>(entry.event)
           || std::holds_alternative<ShopAction>(entry.event)
           || std::holds_alternative<Catch>(entry.event)
           || std::holds_alternative<SwapAnswer>(entry.event)
           || std::holds_alternative<Pledge>(entry.event);
}

} // namespace

PlayHistory::PlayHistory(const SimulatedNetwork &network)
    : m_network(network)
{
}

std::function<void(const Entry &)> PlayHistory::noteHost(Node node, std::int64_t seq)
{
    std::vector<LogPosition> plays;
    if (const int earlier = seat(node).following; earlier >= 0)
        plays = m_hosts.at(std::size_t(earlier)).plays;
    std::erase_if(plays, [seq](const LogPosition &play) { return play.seq > seq; });
    seat(node).hosted = int(m_hosts.size());
    Host &host = m_hosts.emplace_back(Host{node, m_network.now, std::move(plays)});
    return [&host](const Entry &entry) {
        if (isPlay(entry))
            host.plays.push_back({entry.seq, entry.time});
    };
}

void PlayHistory::noteSeen(Node node, const Entry &entry)
{
    if (isPlay(entry))
        seat(node).lastPlay = {entry.seq, entry.time};
}

void PlayHistory::noteCutOff(Node one, Node other)
{
    seat(one).lastCutOffFrom.at(std::size_t(other)) = m_network.now;
}

bool PlayHistory::wasCutOff(const Witness &witness, int host) const
{
    const auto first = m_hosts.begin() + std::min(witness.following, host) + 1;
    const auto isCutOffFrom = [&](const Host &each, RealTime since) {
        return witness.lastCutOffFrom.at(std::size_t(each.node)) >= since - cutMargin;
    };
    return isCutOffFrom(m_hosts.at(std::size_t(host)), first->since)
           || std::any_of(first, m_hosts.end(),
                          [&](const Host &each) { return isCutOffFrom(each, each.since); });
}

bool PlayHistory::wasSplitOff(int host) const
{
    const Host &own = m_hosts.at(std::size_t(host));
    return std::any_of(m_hosts.begin() + 1, m_hosts.end(), [&](const Host &other) {
        const RealTime since = std::max(own.since, other.since);
        return other.node != own.node && other.since > own.since - cutMargin
               && other.since < own.since + cutMargin
               && m_seats.at(std::size_t(other.node)).lastCutOffFrom.at(std::size_t(own.node))
                      >= since;
    });
}

void PlayHistory::noteAdmitted(Node node, int host, bool isSeated)
{
    Witness &witness = seat(node);
    if (isSeated && witness.lastPlay && witness.following != host
        && witness.following != witness.hosted) {
        if (std::ranges::count(m_hosts.at(std::size_t(host)).plays, *witness.lastPlay) > 0)
            playsKept += 1;
        else if (wasCutOff(witness, host) || wasSplitOff(witness.following))
            playsLostToACut += 1;
        else
            throw std::runtime_error("no play that a surviving seat saw confirmed is lost");
    }
    if (std::exchange(witness.following, host) != host)
        witness.lastPlay.reset();
}

} // namespace hrd::test
