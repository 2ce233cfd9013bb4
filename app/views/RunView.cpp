#include "app/views/RunView.h"

#include "app/views/Words.h"

namespace hrd::app {

namespace {

InningCard inningCard(const Content &content, const RunState &run, int number)
{
    const Inning &inning = run.innings.at(std::size_t(number - 1));
    return {.number = number,
            .goal = inning.goal,
            .score = inning.score,
            .played = inning.cleared || (run.phase == Phase::Over && number == run.inning),
            .cleared = inning.cleared,
            .current = number == run.inning && run.phase != Phase::Over,
            .pitcher = pitcherCard(content, inning.pitcherId)};
}

} // namespace

RunView runView(const ViewContext &view)
{
    const RunState *run = view.run();
    if (!run)
        return {};
    const int count = int(run->innings.size());
    QVariantList innings;
    for (int number = 1; number <= count; ++number)
        innings << QVariant::fromValue(inningCard(view.content, *run, number));
    return {.coop = run->setup.mode == Mode::Coop,
            .practice = run->setup.mode == Mode::Practice,
            .park = parkCard(view.content, view.park()),
            .difficulty = Words::of(run->setup.difficulty),
            .seed = QString::number(run->setup.seed),
            .innings = innings,
            .inning = inningCard(view.content, *run, run->inning),
            .nextInning = inningCard(view.content, *run, std::min(run->inning + 1, count)),
            .totalScore = run->totalScore(),
            .inningsCleared = run->inningsCleared(),
            .over = run->phase == Phase::Over,
            .won = run->won(),
            .team = teamCards(view),
            .me = playerCard(view, view.me),
            .hostName = Words::names(view.room, {view.room.roster.host}),
            .mayPlayBall = view.room.mayPlayBall(view.me)};
}

} // namespace hrd::app
