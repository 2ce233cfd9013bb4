#include "app/views/RunView.h"

#include "app/storage/Translation.h"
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

QString kindOf(const Content &content, const RunState &run)
{
    const Ruleset &rules = run.rules();
    QStringList parts{Words::of(run.setup.difficulty)};
    if (rules.league > 0)
        parts << Words::tr("LEAGUE %1").arg(rules.league);
    if (!rules.date.empty())
        parts << Words::tr("DAILY RUN %1").arg(text(rules.date));
    if (const Challenge *challenge = find(content.challenges, rules.challengeId))
        parts << contentText(challenge->name).toUpper();
    if (rules.isExtraInnings())
        parts << Words::tr("EXTRA INNINGS");
    return parts.join(" · ");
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
            .kind = kindOf(view.content, *run),
            .extraInnings = run->rules().isExtraInnings(),
            .innings = innings,
            .nearInnings = innings.mid(run->inningsOffScreen(), standardInnings),
            .inning = inningCard(view.content, *run, run->inning),
            .nextInning = inningCard(view.content, *run, std::min(run->inning + 1, count)),
            .nextBoss = nextBossCard(view.content, *run),
            .families = viewsOf(
                run->families, [&](const std::string &id) { return familyCard(view.content, id); }),
            .rules = ruleCards(view.content, run->rules()),
            .works = viewsOf(run->works,
                             [&](const std::string &id) { return workCard(view.content, id); }),
            .dare = dareCard(view.content, run->current(), run->current().dareId),
            .totalScore = double(run->totalScore()),
            .inningsCleared = run->inningsCleared(),
            .won = run->won(),
            .team = teamCards(view),
            .me = playerCard(view, view.me),
            .hostName = Words::names(view.room, {view.room.roster.host}),
            .mayPlayBall = CoopRules::mayPlayBall(view.room, view.me)};
}

} // namespace hrd::app
