#pragma once

#include "net/client/BotPlayer.h"
#include "tests/moving/SimulatedNetwork.h"

#include <functional>

namespace hrd::test {

/// A real Client on the simulated network, as Connection runs one on a real network.
class SimulatedClient
{
public:
    SimulatedClient(const Content &content, SimulatedNetwork &network, const Join &join,
                    const BotPlayerOptions &options);

    /// Reads what has arrived, plays, and sends.
    void tick();
    void flush();
    /// The dial that `isDialling` asked for has been answered.
    void open(std::shared_ptr<GameWire> wire);
    void crash();

    Client client;
    /// Nothing while a test plays the seat itself.
    std::optional<BotPlayer> botPlayer;
    bool isDialling = false;
    std::function<void()> onDial;
    std::function<void(const Update &)> onUpdate;
    /// May change what the client sends, as a changed game could.
    std::function<void(std::vector<Message> &)> tamper;

private:
    SimulatedNetwork &m_network;
    std::shared_ptr<GameWire> m_wire;
};

[[nodiscard]] const Hello &simulatedBuild();

} // namespace hrd::test
