#include "app/views/LessonView.h"

#include "app/scene/Plate.h"
#include "app/views/Words.h"
#include "game/physics/Field.h"

namespace hrd::app {

namespace {

QString adviceText(Advice advice, const QVariantMap &prompts, bool toggle)
{
    const QString charge = prompts["charge"].toString();
    switch (advice) {
    case Advice::NoSwing:
        return Words::tr("That one went by. Swing just as the white ring closes.");
    case Advice::Early:
        return Words::tr("Too early. Wait until the white ring has closed.");
    case Advice::Late:
        return Words::tr("Too late. Swing a little sooner.");
    case Advice::MoveLeft:
        return Words::tr("The ball was left of the gold. Slide further left.");
    case Advice::MoveRight:
        return Words::tr("The ball was right of the gold. Slide further right.");
    case Advice::HoldLonger:
        return toggle ? Words::tr("Not enough charge. Wait longer between the two presses.")
                      : Words::tr("Not enough charge. Keep %1 down for longer.").arg(charge);
    case Advice::HoldLess:
        return Words::tr("The charge faded. Keep it for about one second, no more.");
    case Advice::UseCharge:
        return Words::tr("That was a slap, which never leaves the park. Use %1.").arg(charge);
    case Advice::UseSlap:
        return Words::tr("That was a full swing. Tap %1 instead.").arg(prompts["slap"].toString());
    case Advice::AimHigh:
        return Words::tr("Aim high first: two gold arrows point up from the bat.");
    case Advice::PullMore:
        return Words::tr("Swing sooner, while the ring is still open.");
    case Advice::PullLess:
        return Words::tr("That was too early to stay fair. A moment is enough.");
    case Advice::PushMore:
        return Words::tr("Wait a moment longer, until the ring has closed.");
    case Advice::PushLess:
        return Words::tr("That was too late to stay fair. A moment is enough.");
    case Advice::Close:
        return Words::tr("So close! One more like that.");
    case Advice::None:
        break;
    }
    return {};
}

void setTask(LessonView &view, LessonStep step, const QVariantMap &prompts, bool toggle)
{
    const auto say = [&](const QString &title, const QString &task, const QStringList &actions) {
        view.title = title;
        view.task = task;
        for (const QString &action : actions)
            view.buttons << prompts[action].toString();
        view.buttons.removeDuplicates();
    };
    switch (step) {
    case LessonStep::Place:
        return say(Words::tr("PLACE THE BAT"),
                   Words::tr("The gold band is your sweet spot. Slide it onto the ball."),
                   {"left", "right"});
    case LessonStep::Charge:
        return say(Words::tr("CHARGE UP"),
                   toggle ? Words::tr("Press to charge, and press again once the charge is full.")
                          : Words::tr("Hold to charge, and let go once the charge is full."),
                   {"charge"});
    case LessonStep::HomeRun:
        return say(Words::tr("HIT A HOME RUN"),
                   toggle ? Words::tr("Slide the gold under the ball. Press as he throws, and "
                                      "again as the white ring closes.")
                          : Words::tr("Slide the gold under the ball. Hold as he throws, and let "
                                      "go as the white ring closes."),
                   {"left", "right", "charge"});
    case LessonStep::Aim:
        return say(Words::tr("AIM HIGH"),
                   Words::tr("Aim up, then hit one. A high ball clears a tall wall."),
                   {"aimUp", "charge"});
    case LessonStep::Slap:
        return say(
            Words::tr("SLAP A SINGLE"),
            Words::tr(
                "Tap as the white ring closes. A runner on base makes the next home run pay more."),
            {"slap"});
    case LessonStep::Pull:
        return say(Words::tr("PULL ONE"),
                   Words::tr("Timing steers the ball. Swing a moment early, and it goes to the "
                             "side that you stand on."),
                   {"charge"});
    case LessonStep::Push:
        return say(Words::tr("PUSH ONE"),
                   Words::tr("Now swing a moment late, and it goes to the other side."),
                   {"charge"});
    case LessonStep::Bucket:
        return say(Words::tr("USE YOUR BUCKET"),
                   Words::tr("In a run you bat from a bucket of balls, and each pitch uses one. "
                             "Make these count."),
                   {"charge"});
    case LessonStep::Outs:
        return say(Words::tr("THAT’S AN OUT"),
                   Words::tr("An empty bucket is an out. So are three strikes, and a full swing "
                             "that stays in the park. An inning has only a few. Press to go on."),
                   {"charge"});
    case LessonStep::Done:
        return say(Words::tr("THAT’S IT!"), Words::tr("You are ready for a run."), {});
    }
}

QString cueText(const Lesson &lesson, bool toggle)
{
    if (lesson.cue() == LessonCue::Wait)
        return {};
    if (lesson.cue() == LessonCue::Hold)
        return toggle ? Words::tr("CHARGE…") : Words::tr("HOLD…");
    if (lesson.step() == LessonStep::Slap)
        return Words::tr("SLAP!");
    return toggle ? Words::tr("SWING!") : Words::tr("LET GO!");
}

} // namespace

LessonView lessonView(const Lesson &lesson, const QVariantMap &prompts, bool chargeToggle)
{
    LessonView view{.step = int(lesson.step()),
                    .steps = int(LessonStep::Done),
                    .advice = adviceText(lesson.advice(), prompts, chargeToggle),
                    .cue = cueText(lesson, chargeToggle),
                    .cueIsSwing = lesson.cue() == LessonCue::Swing,
                    .marked = lesson.mark().has_value(),
                    .mark = lesson.mark().value_or(0) * positionReachFt / scene::zoneHalfFt.x,
                    .longestFt = lesson.longestHomeRunFt()};
    if (lesson.step() == LessonStep::Bucket || lesson.step() == LessonStep::Outs) {
        view.ballsLeft = lesson.ballsLeft();
        view.bucketSize = Lesson::bucketSize;
    }
    setTask(view, lesson.step(), prompts, chargeToggle);
    return view;
}

} // namespace hrd::app
