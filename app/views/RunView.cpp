#include "app/views/RunView.h"

#include "app/views/Words.h"
#include "game/run/CoopRules.h"

namespace hrd::app {

namespace {

InningCard inningCard(const Content &content, const RunState &run, int number)
{
    const Inning &inning = run.inningAt(number);
    PitcherCard pitcher = pitcherCard(content, inning.pitcherId);
    if (const int outs = content.tuning.on(run.setup.difficulty).bossTiresAfterOuts;
        inning.boss && outs > 0)
        pitcher.text =
            Words::tr("%1 The rule ends at out %2.").arg(pitcher.text, QString::number(outs));
    return {.number = number,
            .goal = double(inning.goal),
            .score = double(inning.score),
            .played = inning.cleared || (run.phase == Phase::Over && number == run.inning),
            .cleared = inning.cleared,
            .current = number == run.inning && run.phase != Phase::Over,
            .pitcher = pitcher};
}

InningCard nextBossCard(const Content &content, const RunState &run)
{
    for (int number = run.inning + 1; number <= run.inningCount(); ++number) {
        if (run.inningAt(number).boss)
            return inningCard(content, run, number);
    }
    return {};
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
    return {.coop = run->rules().multiplayer,
            .practice = run->rules().endless,
            .park = parkCard(view.content, view.park()),
            .difficulty = Words::of(run->setup.difficulty),
            .seed = QString::number(run->setup.seed),
            .innings = innings,
            .inning = inningCard(view.content, *run, run->inning),
            .nextInning = inningCard(view.content, *run, std::min(run->inning + 1, count)),
            .nextBoss = nextBossCard(view.content, *run),
            .families = viewsOf(
                run->families, [&](const std::string &id) { return familyCard(view.content, id); }),
            .totalScore = double(run->totalScore()),
            .inningsCleared = run->inningsCleared(),
            .over = run->phase == Phase::Over,
            .won = run->won(),
            .team = teamCards(view),
            .me = playerCard(view, view.me),
            .hostName = Words::names(view.room, {view.room.roster.host}),
            .mayPlayBall = CoopRules::mayPlayBall(view.room, view.me)};
}

} // namespace hrd::app
