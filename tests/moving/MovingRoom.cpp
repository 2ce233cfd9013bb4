#include "tests/moving/MovingRoom.h"

#include "game/run/Rewards.h"
#include "tests/support/TeamContent.h"

namespace hrd::test {

namespace {

/// Most runs clear two innings, and none clears the third.
Content shortened(Content content)
{
    content.tuning.pool = 3;
    for (TeamTuning &team : content.tuning.teams)
        team.pool = 3;
    for (DifficultyTuning *level : {&content.tuning.rookie, &content.tuning.pro})
        level->goals[0] = level->goals[1] = 100;
    return content;
}

Content easyTeamContent()
{
    Content content = calmTeamContent(100);
    content.tuning.glove.widthDeg = 45;
    content.tuning.extraInnings.growth = 100;
    return content;
}

const Content &contentFor(MovingRoom::Play play)
{
    static const std::array contents{shortened(testContentWithGoal(100'000'000)),
                                     shortened(buildsContent(100'000'000)),
                                     shortened(teamContent(100'000'000)), easyTeamContent()};
    return contents.at(std::size_t(play));
}

Node nodeAt(const Place &place, Node from)
{
    return place.address == "127.0.0.1" ? from : place.address.back() - '0';
}

} // namespace

MovingRoom::MovingRoom(const Options &options)
    : content(contentFor(options.play))
    , roomOptions{.setup = {.seed = options.seed},
                  .timeScale = options.timeScale,
                  .id = "room",
                  .movable = true}
    , network(options.seed)
{
    network.mostDelay = options.mostDelay;
    if (options.hasGateway) {
        // A gateway moves no room until it has been running for a while.
        network.now -= gateway::RoomTable::graceTime;
        gateway.emplace(network).start();
        advance(gateway::RoomTable::graceTime);
    }
    launch(0);
    advance(Millis(1000));
    for (Machine &each : m_machines)
        each.last.place =
            gateway ? gatewayPlace : Place{addressOf(0), machine(0).window->hostingPort()};
    for (Node node = 1; node < options.people; ++node) {
        launch(node);
        if (!runUntil([&] { return client(node).me() != nobody; }, Millis(5000)))
            throw std::runtime_error("everyone gets a seat");
    }
    advance(Millis(2000));
}

MovingRoom::~MovingRoom() = default;

void MovingRoom::launch(Node node)
{
    Machine &each = machine(node);
    kill(node);
    SeatClaim claim = each.last.claim;
    claim.orNewSeat = true;
    each.window.emplace(*this, node, Join{{"Player " + std::to_string(node)}, !each.watches, claim},
                        each.last);
}

void MovingRoom::kill(Node node)
{
    Machine &each = machine(node);
    // A player with nowhere to look has the first invite.
    if (const LastSeat last = each.window ? each.window->lastSeat() : each.last;
        last.place || !last.others.empty())
        each.last = last;
    each.window.reset();
    each.frozenUntil = {};
    history.noteCrash(node);
}

bool MovingRoom::areInTouch(Node one, Node other)
{
    if (isFrozen(one) || isFrozen(other))
        return false;
    return gateway ? gateway->isRunning() && network.connects(one, gatewayNode)
                         && network.connects(other, gatewayNode)
                   : network.connects(one, other);
}

void MovingRoom::advance(Millis time)
{
    for (const RealTime end = network.now + time; network.now < end;) {
        network.now += step;
        if (gateway)
            gateway->tick();
        for (Node node = 0; node < gatewayNode; ++node) {
            // A machine is cut off whether or not its game is running.
            for (Node other = 0; other < gatewayNode; ++other) {
                if (!areInTouch(node, other))
                    history.noteCutOff(node, other);
            }
            if (machine(node).window && !isFrozen(node))
                machine(node).window->tick();
        }
    }
}

bool MovingRoom::runUntil(const std::function<bool()> &condition, Millis limit)
{
    for (const RealTime end = network.now + limit; !condition(); advance()) {
        if (network.now >= end)
            return false;
    }
    return true;
}

std::vector<Node> MovingRoom::hosts()
{
    std::vector<Node> nodes;
    for (Node node = 0; node < gatewayNode; ++node) {
        if (machine(node).window && machine(node).window->host())
            nodes.push_back(node);
    }
    return nodes;
}

Room &MovingRoom::room()
{
    const std::vector<Node> nodes = hosts();
    if (nodes.size() != 1)
        throw std::runtime_error("the room has one host");
    return machine(nodes.front()).window->host()->room;
}

bool MovingRoom::isTogether()
{
    return hosts().size() == 1 && std::ranges::all_of(m_machines, [this](Machine &each) {
               const Client *client = each.window ? &each.window->client() : nullptr;
               return !client
                      || (client->link().isUp() && !client->hasEnded() && client->succession()
                          && client->succession()->tenure == room().succession().tenure);
           });
}

MovingRoom::Answer MovingRoom::dial(Node from, const Place &place)
{
    const bool isRelayed = place == gatewayPlace;
    Node target = isRelayed ? gatewayNode : nodeAt(place, from);
    if (!network.connects(from, target))
        return {Answer::Silence};
    if (isRelayed && !gateway->isRunning())
        return {Answer::Refused};
    if (isRelayed) {
        const std::variant<Node, gateway::Alert> holder = gateway->holder();
        if (const auto *alert = std::get_if<gateway::Alert>(&holder))
            return {*alert == gateway::Alert::HostAbsent ? Answer::HostAbsent
                                                         : Answer::UnknownRoom};
        target = std::get<Node>(holder);
    }
    std::optional<SimulatedWindow> &window = machine(target).window;
    if (!window || !window->host() || (!isRelayed && window->hostingPort() != place.port))
        return {isRelayed ? Answer::HostAbsent : Answer::Refused};
    if (!areInTouch(from, target))
        return {isRelayed ? Answer::HostAbsent : Answer::Silence};

    Answer answer{Answer::Open, window->host()->accept(from, AccessRight::Play,
                                                       isRelayed ? Path::Gateway : Path::Lan)};
    if (isRelayed)
        gateway->relay(answer.wire);
    return answer;
}

void MovingRoom::sendDatagram(Node from, const Place &place, const Datagram &datagram)
{
    if (const Node to = nodeAt(place, from); network.connects(from, to) && machine(to).window)
        machine(to).window->receive(datagram, place.port);
}

void MovingRoom::take(Node node, const Update &update)
{
    Machine &each = machine(node);
    if (const auto *logged = std::get_if<Logged>(&update)) {
        if (each.window && client(node).me() != nobody)
            history.noteSeen(node, logged->entry);
    } else if (const auto *moved = std::get_if<Moved>(&update)) {
        each.moves.push_back(*moved);
    } else if (const auto *over = std::get_if<RunOver>(&update);
               over && payOut(content, each.profile, over->run, over->me)) {
        if (std::ranges::count(each.paidRuns, over->run.setup.runId) > 0)
            throw std::runtime_error("nobody is paid twice");
        each.paidRuns.push_back(over->run.setup.runId);
    }
}

} // namespace hrd::test
