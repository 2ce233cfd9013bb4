#pragma once

#include "game/run/Profile.h"
#include "tests/moving/PlayHistory.h"
#include "tests/moving/SimulatedWindow.h"

namespace hrd::test {

/// A room that can move, and the machines of its players, on a LAN or behind a gateway. Node 0
/// hosts first. Bots play every seat. It throws std::runtime_error when a promise is broken.
class MovingRoom
{
public:
    static constexpr Millis step{100};

    /// What the content has: bags, tricks and rules for the field; those and all of team play; or
    /// team play with wide gloves, and goals so low that the run is won.
    enum class Play { Plain, Builds, Team, TeamThatWins };

    struct Options
    {
        int people = 3;
        bool hasGateway = false;
        Seed seed = 1;
        double timeScale = 4;
        Millis mostDelay{1};
        Play play = Play::Plain;
    };

    /// A computer, which outlives the processes that run on it.
    struct Machine
    {
        std::optional<SimulatedWindow> window;
        LastSeat last;
        bool watches = false;
        Profile profile;
        std::vector<std::string> paidRuns;
        RealTime frozenUntil{};
        std::vector<Moved> moves;
    };

    /// What a dial leads to.
    struct Answer
    {
        enum Kind { Silence, Refused, HostAbsent, UnknownRoom, Open };
        Kind kind = Silence;
        std::shared_ptr<GameWire> wire;
    };

    /// Returns with everyone seated in the lobby.
    explicit MovingRoom(const Options &options);
    ~MovingRoom();
    MovingRoom(const MovingRoom &) = delete;
    MovingRoom &operator=(const MovingRoom &) = delete;

    void advance(Millis time = step);
    /// False if it has not come true within `limit`.
    [[nodiscard]] bool runUntil(const std::function<bool()> &condition, Millis limit);

    /// Starts the game, which claims the machine's last seat or takes a new one.
    void launch(Node node);
    void kill(Node node);
    void freeze(Node node, Millis time) { machine(node).frozenUntil = network.now + time; }

    [[nodiscard]] Machine &machine(Node node) { return m_machines.at(std::size_t(node)); }
    [[nodiscard]] Client &client(Node node) { return machine(node).window.value().client(); }
    [[nodiscard]] std::vector<Node> hosts();
    /// The room of the only host. Throws unless there is exactly one.
    [[nodiscard]] Room &room();
    /// There is one host, and every game that is running is connected to it.
    [[nodiscard]] bool isTogether();

    // For its windows.
    [[nodiscard]] Answer dial(Node from, const Place &place);
    void sendDatagram(Node from, const Place &place, const Datagram &datagram);
    void take(Node node, const Update &update);

    const Content &content;
    RoomOptions roomOptions;
    SimulatedNetwork network;
    std::optional<SimulatedGateway> gateway;
    PlayHistory history{network};

private:
    [[nodiscard]] bool isFrozen(Node node) { return machine(node).frozenUntil > network.now; }
    [[nodiscard]] bool areInTouch(Node one, Node other);

    std::array<Machine, gatewayNode> m_machines;
};

} // namespace hrd::test
