#include "game/run/CoopRules.h"

#include "game/core/Overloaded.h"
#include "game/run/Dares.h"
#include "game/run/Encore.h"
#include "game/run/Gates.h"
#include "game/run/Gloves.h"
#include "game/run/Moves.h"
#include "game/run/Shop.h"
#include "game/run/Swaps.h"
#include "game/run/Turns.h"
#include "game/run/Works.h"

#include <algorithm>

namespace hrd::game {

namespace {

Decision callTime(const RunState &run, PlayerId sender, const TimeCall &command)
{
    const bool allowed =
        command.called ? CoopRules::mayCallTime(run, sender) : run.timeCaller != nobody;
    return allowed ? Decision::log(TimeCall{sender, command.called}) : Decision::refuse();
}

Decision changeOrder(const RunState &run, const OrderChange &command)
{
    const std::vector<PlayerId> order = run.battingOrder();
    const bool isAChange =
        command.order != order && std::ranges::is_permutation(command.order, order);
    return run.phase == Phase::Map && command.inning == run.inning && isAChange
               ? Decision::log(command)
               : Decision::refuse();
}

bool everySeatIsBack(const RunState &run)
{
    return std::ranges::all_of(run.players, [](const Player &player) {
        return player.seat.presence == PresenceState::Here
               || player.seat.presence == PresenceState::Left;
    });
}

} // namespace

CoopRules::CoopRules(const Content &content)
    : m_content(&content)
{
}

Decision CoopRules::decide(const RoomState &room, PlayerId sender, const Command &command) const
{
    const RunState *run = room.liveRun();
    const auto *time = std::get_if<TimeCall>(&command);
    const bool isTheHosts =
        std::holds_alternative<PlayBall>(command) || std::holds_alternative<OrderChange>(command);
    if (!run || (isTheHosts && !mayPlayBall(room, sender))
        || (time && !time->called && !mayEndTime(room, sender)))
        return Decision::refuse();
    return decide(*run, sender, command);
}

Decision CoopRules::decide(const RunState &run, PlayerId sender, const Command &command) const
{
    const Player *player = run.player(sender);
    if (!player || !player->seat.isIn() || run.phase == Phase::Over)
        return Decision::refuse();
    return std::visit(
        Overloaded{
            [&](const PlayBall &each) { return playBall(run, each); },
            [&](const OrderChange &each) { return changeOrder(run, each); },
            [&](const IntroDone &) { return IntroGate(run).markDone(sender); },
            [&](const ShopReady &each) { return ReadyGate(run).markReady(sender, each); },
            [&](const TimeCall &each) { return callTime(run, sender, each); },
            [&](const auto &each) { return hrd::game::decide(*m_content, run, sender, each); }},
        command);
}

std::vector<Event> CoopRules::followUp(const RunState &run) const
{
    if (run.timeUntilAllBack && run.phase != Phase::Over && everySeatIsBack(run))
        return {TimeCall{run.timeCaller, false}};
    switch (run.phase) {
    case Phase::Intro:
        return IntroGate(run).followUp();
    case Phase::Batting:
        return followUpBatting(*m_content, run);
    case Phase::Shop:
        return ReadyGate(run).followUp();
    case Phase::Map:
        if (!run.table.works.empty())
            return closeWorks(*m_content, run);
        if (run.rules().autoPlayBall && !run.playersIn().empty())
            return playBall(run, {run.inning}).events;
        break;
    case Phase::Over:
        break;
    }
    return {};
}

bool CoopRules::mayPlayBall(const RoomState &room, PlayerId player)
{
    return room.seat(player)
           && (player == room.roster.host || room.waiting.kind == WaitKind::Anyone);
}

bool CoopRules::mayCallTime(const RunState &run, PlayerId player)
{
    const Player *caller = run.player(player);
    return run.rules().multiplayer && run.timeCaller == nobody && caller && caller->seat.isIn();
}

bool CoopRules::mayEndTime(const RoomState &room, PlayerId player)
{
    const RunState *run = room.liveRun();
    return run && run->timeCaller != nobody && room.seat(player)
           && (player == run->timeCaller || player == room.roster.host);
}

std::vector<Event> CoopRules::resume(const RoomState &room)
{
    const RunState *run = room.liveRun();
    if (!run || !mayCallTime(*run, room.roster.host) || everySeatIsBack(*run))
        return {};
    return {TimeCall{.player = room.roster.host, .called = true, .untilAllBack = true}};
}

Decision CoopRules::playBall(const RunState &run, const PlayBall &command) const
{
    // A new host may get this before it has closed the works, whose pledges would then be lost.
    if (run.phase != Phase::Map || command.inning != run.inning || !run.table.works.empty()
        || !isAChoice(run.current(), command.dareId))
        return Decision::refuse();
    const bool intro = run.inning == 1 && run.rules().intro;
    const RoundStart start{.inning = run.inning,
                           .pool = poolFor(*m_content, run),
                           .goal = run.current().goal,
                           .intro = intro,
                           .bucket =
                               m_content->tuning.forTeamOf(int(run.playersIn().size())).bucket,
                           .dareId = command.dareId,
                           .encores = encoresFor(*m_content, run)};
    if (!intro)
        return Decision::log(start);
    const std::vector<PlayerId> readers = run.playersIn();
    const int total = int(run.players.size());
    return Decision::log(start, IntroProgress{total - int(readers.size()), total, readers});
}

} // namespace hrd::game
