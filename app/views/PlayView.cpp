#include "app/views/PlayView.h"

#include "app/views/Words.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <span>

namespace hrd::app {

namespace {

constexpr int stepsListed = 4;

SwingCard swingCard(const Pitch &pitch, const AtBatSwing &swing, const AtBatResult &result)
{
    const Millis window = swing.input.slap ? pitch.leeway.slapWindow : pitch.leeway.chargeWindow;
    SwingCard card{
        .made = true,
        .timingMs = int(swing.timing.count()),
        .timingShare = 2 * toSeconds(swing.timing) / toSeconds(std::max(window, Millis(1))),
        .zone = int(result.zone),
        .zoneName = Words::of(result.zone),
        .batShare = 2 * result.offset.value(),
        .slap = swing.input.slap,
        .chargePercent = qRound(100 * swing.input.charge.value()),
        .pitch = Words::tr("%1 · %2 MPH").arg(Words::of(pitch.kind).toUpper()).arg(pitch.speedMph)};
    if (result.exitSpeedMph && result.launchAngleDeg)
        card.launch = Words::tr("OFF THE BAT %1 MPH · %2°")
                          .arg(qRound(result.exitSpeedMph->value()))
                          .arg(qRound(result.launchAngleDeg->value()));
    return card;
}

/// An older log holds only the totals after a step, so its source's perks decide whether it is
/// shown as a product. If they leave that open it is shown as a sum, which is true of any step.
bool multiplies(const Content &content, const std::string &source)
{
    std::vector<Perk> perks;
    const auto search = [&](const auto &...kinds) {
        ((perks = find(kinds, source) ? find(kinds, source)->perks : perks), ...);
    };
    search(content.items, content.batters, content.balls, content.parks, content.pitchers);
    const auto has = [&](Effect effect) {
        return std::ranges::count(perks, effect, &Perk::effect) > 0;
    };
    return source == "runners" || (has(Effect::TimesMult) && !has(Effect::AddMult));
}

QString labelOf(const TallyStep &step)
{
    if (step.source == "runners")
        return Words::tr("Runners");
    if (step.source == gloveSource)
        return Words::tr("Teammate’s glove");
    if (step.source == caughtBallSource)
        return Words::tr("Caught ball");
    return step.label.empty() ? Words::tr("Planted target") : contentText(step.label);
}

QString signedNumber(double value)
{
    return (value < 0 ? '-' : '+') + Words::mult(std::abs(value));
}

/// `saysProducts` is false for a log whose steps may not say when they multiplied.
QString describeStep(const Content &content, const TallyStep &step, const TallyCard &before,
                     bool saysProducts)
{
    const QString label = labelOf(step);
    if (step.times)
        return Words::tr("%1 ×%2").arg(label, Words::mult(step.times->value()));
    if (step.feet != before.feet)
        return Words::tr("%1 %2 FT").arg(label, signedNumber(step.feet - before.feet));
    if (!saysProducts && before.mult > 0 && multiplies(content, step.source))
        return Words::tr("%1 ×%2").arg(label, Words::mult(step.mult.value() / before.mult));
    return Words::tr("%1 %2 MULT").arg(label, signedNumber(step.mult.value() - before.mult));
}

TallyCard tallyCard(const Content &content, const PlayFeed &call, int stepsShown)
{
    const int counted = std::min(stepsShown, int(call.tally.size()));
    const bool saysProducts = std::ranges::any_of(
        call.tally, [](const TallyStep &step) { return step.times.has_value(); });
    TallyCard card{.stepsShown = stepsShown,
                   .feet = call.distanceFt,
                   .mult = 1,
                   .earlierSteps = std::max(counted - stepsListed, 0),
                   .done = stepsShown > counted};
    for (int index = std::max(card.earlierSteps - 1, 0); index < counted; ++index) {
        const TallyStep &step = call.tally[std::size_t(index)];
        if (index >= card.earlierSteps)
            card.steps << describeStep(content, step, card, saysProducts);
        card.feet = step.feet;
        card.mult = step.mult.value();
    }
    card.heldPoints = card.done ? 0 : double(call.points);
    return card;
}

QString headlineOf(const PlayFeed &call)
{
    switch (call.outcome) {
    case Outcome::HomeRun:
        return Words::tr("HOME RUN!");
    case Outcome::Single:
        return call.verdict == Verdict::Walk ? Words::of(Verdict::Walk) : Words::tr("SINGLE");
    case Outcome::Strike:
        return call.out ? Words::tr("OUT") : Words::tr("STRIKE %1").arg(call.strikes);
    case Outcome::NoPitch:
        return call.out ? Words::tr("OUT") : Words::of(Verdict::NoPitch);
    case Outcome::Out:
        break;
    }
    return isStrike(call.verdict) ? Words::tr("STRIKE 3") : Words::tr("OUT");
}

QString detailOf(const Content &content, const PlayFeed &call, std::optional<Verdict> flown)
{
    constexpr qsizetype newsListed = 2;
    QStringList parts;
    if (flown)
        parts << Words::tr("%1, OVERRULED").arg(Words::of(*flown));
    if (call.outcome == Outcome::Strike || call.outcome == Outcome::Out)
        parts << Words::of(call.verdict);
    if (call.outcome == Outcome::Single)
        parts << Words::tr("RUNNER ON");
    if (call.outcome != Outcome::HomeRun && call.points > 0)
        parts << '+' + Words::number(call.points);
    if (call.out && call.outcome != Outcome::Out)
        parts << Words::tr("THE BUCKET IS EMPTY");
    if (call.secondLife)
        parts << Words::tr("SECOND LIFE USED");
    parts << cardNews(content, call.kit).mid(0, newsListed);
    return parts.join(" · ");
}

QString flightOf(const AtBatResult &result)
{
    if (result.peakFt == 0)
        return {};
    // Rounded down, so that a hit never seems to have met a card's condition when it has not.
    const double seconds = std::floor(10 * toSeconds(result.hang)) / 10;
    return Words::tr("HANG %1 S · PEAK %2 FT")
        .arg(QLocale().toString(seconds, 'f', 1))
        .arg(result.peakFt);
}

void addCall(PlayView &view, const Content &content, const PlayFeed &call,
             const AtBatResult &result, int stepsShown)
{
    view.call = headlineOf(call);
    view.callDetail = detailOf(content, call, result.flown);
    view.flight = flightOf(result);
    view.perfectBucket = call.perfectBucket;
    view.passed = call.turnOver == TurnReason::Passed;
    view.homeRun = call.outcome == Outcome::HomeRun;
    view.big = view.homeRun && call.distanceFt >= bigCheerFt;
    view.single = call.outcome == Outcome::Single;
    view.out = call.out;
    view.points = double(call.points);
    view.goalReached = call.turnOver == TurnReason::Goal;
    if (view.homeRun)
        view.tally = tallyCard(content, call, stepsShown);
    const auto uncounted =
        std::span(call.tally)
            .subspan(std::size_t(view.tally.earlierSteps + view.tally.steps.size()));
    for (const std::string &id : call.fired) {
        if (std::ranges::count(uncounted, id, &TallyStep::source) == 0)
            view.fired << text(id);
    }
}

void addEncoreCall(PlayView &view, const PlayFeed &call)
{
    view.homeRun = call.outcome == Outcome::HomeRun;
    view.call = view.homeRun ? Words::tr("HOME RUN!") : Words::of(call.verdict);
    if (view.homeRun)
        view.callDetail = (call.coins > 0 ? Words::tr("%1 FT · +1 COIN") : Words::tr("%1 FT"))
                              .arg(call.distanceFt);
}

} // namespace

PlayView playView(const Content &content, const Show &show, Instant now)
{
    PlayView view{.preRoll = show.shot().segment == Segment::PreRoll,
                  .countdown = show.countdown(now)};
    const std::optional<ShownPlay> &play = show.play();
    if (!play || show.shot().segment != Segment::AtBat)
        return view;
    view.pitching = !play->swing && !play->call;
    view.flying = play->flight && !play->call && now >= play->launchTime();
    view.turnOver = show.showsTurnOver(now);
    for (const std::string &id : {play->pitch.effect, play->pitch.bossEffect}) {
        if (const Ball *ball = find(content.balls, id))
            view.balls << contentText(ball->name);
    }
    if (play->swing && play->result)
        view.swing = swingCard(play->pitch, *play->swing, *play->result);
    const std::optional<RunState> &run = show.state().run;
    // Between two encores there is no turn, and the last call is still on screen.
    view.encore =
        run && (run->turn ? run->turn->start.encore : run->lastTurn.reason == TurnReason::Encore);
    if (play->call && view.encore)
        addEncoreCall(view, *play->call);
    else if (play->call)
        addCall(view, content, *play->call, play->result.value_or(AtBatResult()),
                play->tallyStepsShown(now));
    return view;
}

} // namespace hrd::app
