#include "tests/moving/Trace.h"

namespace hrd::test {
namespace {

/// As in "p1 HOST e2/p1 [0L 1C]": the seat, its state, the epoch and its host, and for a host
/// whether each member is connected, lost or not seen.
std::string describe(MovingRoom &world, Node node)
{
    MovingRoom::Machine &machine = world.machine(node);
    if (!machine.window)
        return "-";
    const Client &client = machine.window->client();
    SimulatedHost *host = machine.window->host();
    std::string text = "p" + std::to_string(int(client.me()));
    text += host ? " HOST" : client.hasEnded() ? " ended" : client.link().isUp() ? " in" : " out";
    if (machine.frozenUntil > world.network.now)
        text += " frozen";
    if (!host && !client.succession())
        return text;
    const Succession &succession = host ? host->room.succession() : *client.succession();
    text += " e" + std::to_string(succession.tenure.epoch) + "/p"
            + std::to_string(int(succession.tenure.host));
    if (!host)
        return text;
    text += succession.outvoted ? " outvoted [" : " [";
    for (const Member &member : succession.members)
        text += std::to_string(int(member.player))
                + (member.link == MemberLink::Connected ? "C "
                   : member.link == MemberLink::Lost    ? "L "
                                                        : "N ");
    text.back() = ']';
    return text;
}

} // namespace

void Trace::note(MovingRoom &world)
{
    std::string line;
    std::string cuts;
    for (Node node = 0; node < gatewayNode; ++node) {
        line += describe(world, node) + " | ";
        for (Node other = node + 1; other <= gatewayNode; ++other)
            if (!world.network.connects(node, other))
                cuts += " " + std::to_string(node) + std::to_string(other);
    }
    line += !world.gateway ? "LAN" : world.gateway->isRunning() ? "gateway" : "no gateway";
    line += cuts.empty() ? "" : ", cut" + cuts;
    if (line != std::exchange(m_last, line))
        std::printf(
            "%.1f %s\n",
            std::chrono::duration<double>(world.network.now - std::chrono::hours(1)).count(),
            line.c_str());
}

} // namespace hrd::test
