#pragma once

#include "app/views/View.h"

#include <QObject>

#include <deque>
#include <functional>

namespace hrd::app {

struct NoticeView
{
    HRD_VIEW(NoticeView, noticeView)
    /// Empty when there is nothing to say.
    HRD_FIELD(QString, title)
    HRD_FIELD(QString, text)
    /// The button that does something about it, if there is one.
    HRD_FIELD(QString, action)
    /// The action cannot be undone, so Enter does not take it.
    HRD_FIELD(bool, grave)
};

/// What the player must be told: dialogs, one at a time, and toasts that pass by themselves.
class Notices : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(hrd::app::NoticeView current READ current NOTIFY currentChanged)

public:
    void tell(const NoticeView &notice, std::function<void()> action = {});
    /// Every dialog's text passes through it, unless it is null.
    void setCensor(QString (*censor)(QString))
    {
        publish(this, m_censor, censor, &Notices::currentChanged);
    }

    [[nodiscard]] NoticeView current() const;
    Q_INVOKABLE void accept();
    Q_INVOKABLE void dismiss();

signals:
    void currentChanged();
    void toast(const QString &text);

private:
    std::deque<std::pair<NoticeView, std::function<void()>>> m_queue;
    QString (*m_censor)(QString) = nullptr;
};

} // namespace hrd::app
