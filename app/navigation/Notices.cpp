#include "app/navigation/Notices.h"

#include "app/views/Redaction.h"

#include <algorithm>

namespace hrd::app {

Notices::Notices(const PlayerStore &store)
    : m_store(store)
{
    connect(&store, &PlayerStore::changed, this, &Notices::refresh);
}

void Notices::show(const NoticeView &notice, std::function<void()> action,
                   std::function<void()> alternative)
{
    if (std::ranges::find(m_queue, notice, &Queued::notice) != m_queue.end())
        return;
    m_queue.push_back({notice, std::move(action), std::move(alternative)});
    refresh();
}

void Notices::toast(const QString &text)
{
    if (!text.isEmpty())
        emit toasted(redacted(text, m_store.settings()));
}

void Notices::accept()
{
    close(&Queued::action);
}

void Notices::acceptAlternative()
{
    close(&Queued::alternative);
}

void Notices::close(std::function<void()> Queued::*chosen)
{
    const std::function<void()> action = m_queue.empty() ? nullptr : m_queue.front().*chosen;
    dismiss();
    if (action)
        action();
}

void Notices::dismiss()
{
    if (!m_queue.empty())
        m_queue.pop_front();
    refresh();
}

void Notices::refresh()
{
    NoticeView notice = m_queue.empty() ? NoticeView() : m_queue.front().notice;
    notice.text = redacted(notice.text, m_store.settings());
    publish(this, m_current, notice, &Notices::currentChanged);
}

} // namespace hrd::app
