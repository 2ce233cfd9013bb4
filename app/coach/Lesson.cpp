#include "app/coach/Lesson.h"

#include "game/run/Facts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hrd::app {

namespace {

constexpr std::array placeMarks{-0.5, 0.45};
/// The bat must rest on a mark for this long, so that sliding through it does not count.
constexpr Millis markDwell{220};
/// Time to read what the coach says. The usual pause before a pitch follows it.
constexpr Millis readingRest{1000};
/// The steps from aiming to pushing end after this many swings. Only the home run must be hit.
constexpr int triesAtExtras = 3;
/// A swing that is off by this part of its window goes well to one side, and stays fair.
constexpr int windowsPerTurn = 5;

/// −1 if the step wants an early swing, 1 if a late one, and otherwise 0.
int leanOf(LessonStep step)
{
    return int(step == LessonStep::Push) - int(step == LessonStep::Pull);
}

Advice adviceOnTurning(const ShownPlay &play, const AtBatSwing &swing, const PlayFeed &call,
                       int lean)
{
    const Millis toward = lean * swing.timing;
    const Millis wanted = play.pitch.leeway.chargeWindow / windowsPerTurn;
    if (toward > Millis(0) && !isStrike(call.verdict)
        && std::abs(call.bearingDeg.value()) > centreDirectionDeg)
        return Advice::None;
    if (toward < wanted / 2 || !isStrike(call.verdict))
        return lean < 0 ? Advice::PullMore : Advice::PushMore;
    if (toward > 2 * wanted || call.verdict == Verdict::Foul || !play.result)
        return lean < 0 ? Advice::PullLess : Advice::PushLess;
    return play.result->offset.raw < 0 ? Advice::MoveLeft : Advice::MoveRight;
}

} // namespace

RoomOptions lessonRoom(RoomOptions options)
{
    options.setup = {.seed = options.setup.seed};
    options.mode = Mode::Practice;
    options.drill = PitchKind::Fastball;
    return options;
}

void Lesson::watch(const BatInput &batInput, const std::optional<ShownPlay> &play, Instant now)
{
    m_now = now;
    if (m_step == LessonStep::Place)
        watchPlace(batInput.positionAt(now));
    else if (m_step == LessonStep::Outs)
        watchReading(batInput);
    else
        watchCharge(batInput);

    m_coming.reset();
    if (!play || m_step < LessonStep::HomeRun || m_step >= LessonStep::Outs)
        return;
    m_windUp = play->windUp;
    if (!play->swing && !play->call)
        m_coming = play->pitch;
    if (play->swing && !play->call)
        m_advice = Advice::None;
    if (play->call && std::exchange(m_judgedWindUp, play->windUp) != play->windUp)
        judge(*play, *play->call);
}

void Lesson::watchPlace(double position)
{
    if (std::abs(position - placeMarks.at(m_marksReached)) > markReach) {
        m_onMarkSince.reset();
    } else if (!m_onMarkSince) {
        m_onMarkSince = m_now;
    } else if (m_now - *m_onMarkSince >= markDwell) {
        m_onMarkSince.reset();
        if (++m_marksReached == placeMarks.size())
            moveOn();
    }
}

void Lesson::watchCharge(const BatInput &batInput)
{
    if (batInput.isCharging()) {
        const double charge = batInput.chargeAt(m_now);
        // A second hold may begin while the first one's ball is still in the air.
        if (m_coming || m_step == LessonStep::Charge)
            m_chargePeaked = (m_charge && m_chargePeaked) || charge >= goodCharge;
        m_charge = charge;
        return;
    }
    const std::optional<double> letGoAt = std::exchange(m_charge, std::nullopt);
    if (!letGoAt || m_step != LessonStep::Charge)
        return;
    if (*letGoAt >= goodCharge)
        moveOn();
    else
        m_advice = m_chargePeaked ? Advice::HoldLess : Advice::HoldLonger;
}

void Lesson::watchReading(const BatInput &batInput)
{
    // A press that was meant for the last pitch must not skip the text.
    const bool wasCharging = m_charge.has_value();
    m_charge = batInput.isCharging() ? std::optional(batInput.chargeAt(m_now)) : std::nullopt;
    if (m_charge && !wasCharging && m_now >= m_restUntil)
        moveOn();
}

void Lesson::judge(const ShownPlay &play, const PlayFeed &call)
{
    if (call.outcome == Outcome::HomeRun)
        m_longestFt = std::max(m_longestFt, call.distanceFt);
    m_restUntil = m_now + readingRest;
    if (m_step == LessonStep::Bucket) {
        if (--m_ballsLeft == 0)
            moveOn();
        return;
    }
    m_advice = faultOf(play, call);
    m_tries += play.swing ? 1 : 0;
    if (m_advice == Advice::None || (m_step != LessonStep::HomeRun && m_tries == triesAtExtras))
        moveOn();
}

Advice Lesson::faultOf(const ShownPlay &play, const PlayFeed &call) const
{
    if (!play.swing)
        return Advice::NoSwing;
    const Swing &swing = play.swing->input;
    if (swing.slap != (m_step == LessonStep::Slap))
        return swing.slap ? Advice::UseCharge : Advice::UseSlap;
    if (m_step == LessonStep::Aim && swing.aim != Aim::High)
        return Advice::AimHigh;
    if (const int lean = leanOf(m_step))
        return adviceOnTurning(play, *play.swing, call, lean);

    const bool passed = m_step == LessonStep::Aim
                            ? !isStrike(call.verdict)
                            : call.outcome == (swing.slap ? Outcome::Single : Outcome::HomeRun);
    return passed ? Advice::None : adviceOn(play, m_chargePeaked);
}

void Lesson::moveOn()
{
    m_step = LessonStep(int(m_step) + 1);
    m_advice = Advice::None;
    m_tries = 0;
    m_restUntil = m_now + readingRest;
}

std::optional<double> Lesson::mark() const
{
    if (m_step == LessonStep::Place)
        return placeMarks.at(m_marksReached);
    return m_coming ? std::optional(m_coming->spot.x.value()) : std::nullopt;
}

std::optional<Millis> Lesson::swingIn() const
{
    return m_coming ? std::optional(m_windUp + idealSwingAt(*m_coming) - m_now) : std::nullopt;
}

LessonCue Lesson::cue() const
{
    const std::optional<Millis> due = swingIn();
    if (!due || !m_coming)
        return LessonCue::Wait;
    const Millis left = *due + leanOf(m_step) * m_coming->leeway.chargeWindow / windowsPerTurn;
    if (left > holdLead)
        return LessonCue::Wait;
    if (left <= swingLead)
        return LessonCue::Swing;
    return m_step == LessonStep::Slap ? LessonCue::Wait : LessonCue::Hold;
}

} // namespace hrd::app
