#include "game/run/CoopRules.h"

#include "game/core/Overloaded.h"
#include "game/run/Gates.h"
#include "game/run/Shop.h"
#include "game/run/Turns.h"

namespace hrd::game {

namespace {

Decision callTime(const RunState &run, PlayerId sender, const TimeCall &command)
{
    if (command.called == (run.timeCaller != nobody))
        return Decision::refuse();
    return Decision::log(TimeCall{sender, command.called});
}

} // namespace

CoopRules::CoopRules(const Content &content)
    : m_content(&content)
{
}

Decision CoopRules::decide(const RunState &run, PlayerId sender, const Command &command) const
{
    const Player *player = run.player(sender);
    if (!player || !player->seat.isIn() || run.phase == Phase::Over)
        return Decision::refuse();
    return std::visit(
        Overloaded{
            [&](const PlayBall &each) { return playBall(run, each); },
            [&](const IntroDone &) { return IntroGate(run).markDone(sender); },
            [&](const ShopReady &each) { return ReadyGate(run).markReady(sender, each); },
            [&](const TimeCall &each) { return callTime(run, sender, each); },
            [&](const auto &each) { return hrd::game::decide(*m_content, run, sender, each); }},
        command);
}

std::vector<Event> CoopRules::followUp(const RunState &run) const
{
    switch (run.phase) {
    case Phase::Intro:
        return IntroGate(run).followUp();
    case Phase::Batting:
        return followUpBatting(*m_content, run);
    case Phase::Shop:
        return ReadyGate(run).followUp();
    case Phase::Map:
    case Phase::Over:
        break;
    }
    return {};
}

Decision CoopRules::playBall(const RunState &run, const PlayBall &command) const
{
    if (run.phase != Phase::Map || command.inning != run.inning)
        return Decision::refuse();
    const bool intro = run.inning == 1 && run.setup.mode != Mode::Practice;
    const RoundStart start{run.inning, m_content->tuning.pool, run.current().goal, intro};
    if (!intro)
        return Decision::log(start);
    const std::vector<PlayerId> readers = run.playersIn();
    const int total = int(run.players.size());
    return Decision::log(start, IntroProgress{total - int(readers.size()), total, readers});
}

} // namespace hrd::game
