#include "app/coach/Lesson.h"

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
/// The aim and slap steps end after this many swings. Only the home run step must be passed.
constexpr int triesAtExtras = 3;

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
    else
        watchCharge(batInput);

    m_coming.reset();
    if (!play || m_step < LessonStep::HomeRun || m_step == LessonStep::Done)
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

void Lesson::judge(const ShownPlay &play, const PlayFeed &call)
{
    if (call.outcome == Outcome::HomeRun)
        m_longestFt = std::max(m_longestFt, call.distanceFt);
    m_advice = faultOf(play, call);
    m_restUntil = m_now + readingRest;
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
    const std::optional<Millis> left = swingIn();
    if (!left || *left > holdLead)
        return LessonCue::Wait;
    if (*left <= swingLead)
        return LessonCue::Swing;
    return m_step == LessonStep::Slap ? LessonCue::Wait : LessonCue::Hold;
}

} // namespace hrd::app
