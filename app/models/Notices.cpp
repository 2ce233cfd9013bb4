#include "app/models/Notices.h"

namespace hrd::app {

void Notices::tell(const NoticeView &notice, std::function<void()> action)
{
    m_queue.emplace_back(notice, std::move(action));
    emit currentChanged();
}

NoticeView Notices::current() const
{
    NoticeView notice = m_queue.empty() ? NoticeView() : m_queue.front().first;
    if (m_censor)
        notice.text = m_censor(notice.text);
    return notice;
}

void Notices::accept()
{
    const std::function<void()> action = m_queue.empty() ? nullptr : m_queue.front().second;
    dismiss();
    if (action)
        action();
}

void Notices::dismiss()
{
    if (m_queue.empty())
        return;
    m_queue.pop_front();
    emit currentChanged();
}

} // namespace hrd::app
