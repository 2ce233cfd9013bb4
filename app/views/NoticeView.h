#pragma once

#include "app/views/View.h"

namespace hrd::app {

/// A dialog with a message, and perhaps an action or two.
struct NoticeView
{
    HRD_VIEW(NoticeView, noticeView)
    /// Empty when there is nothing to say.
    HRD_FIELD(QString, title)
    HRD_FIELD(QString, text)
    /// The label of the action's button, if there is one.
    HRD_FIELD(QString, action)
    /// The action cannot be undone, so Enter does not take it.
    HRD_FIELD(bool, irreversible)
    /// The label of a second action, which cannot be undone either.
    HRD_FIELD(QString, alternative)
};

} // namespace hrd::app
