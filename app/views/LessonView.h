#pragma once

#include "app/coach/Lesson.h"
#include "app/views/View.h"

namespace hrd::app {

/// The lesson's task, advice and cue.
struct LessonView
{
    HRD_VIEW(LessonView, lessonView)
    /// From 0 to `steps`, which is the end.
    HRD_FIELD(int, step)
    HRD_FIELD(int, steps)
    HRD_FIELD(QString, title)
    HRD_FIELD(QString, task)
    /// The buttons that the task needs, on the device last used.
    HRD_FIELD(QStringList, buttons)
    /// What went wrong with the last try.
    HRD_FIELD(QString, advice)
    /// "HOLD!" and the like, at the moment to do it.
    HRD_FIELD(QString, cue)
    HRD_FIELD(bool, cueIsSwing)
    /// Where to put the sweet spot, from −1 at the strike zone's left edge to 1 at its right.
    HRD_FIELD(bool, marked)
    HRD_FIELD(double, mark)
    HRD_FIELD(int, longestFt)
    /// The bucket, from the step that is about it. Before that `bucketSize` is 0.
    HRD_FIELD(int, ballsLeft)
    HRD_FIELD(int, bucketSize)
};

/// `prompts` are as PlayerInput gives them.
[[nodiscard]] LessonView lessonView(const Lesson &lesson, const QVariantMap &prompts,
                                    bool chargeToggle);

} // namespace hrd::app
