#pragma once

#include "app/player/PlayerStore.h"
#include "app/views/NoticeView.h"

#include <QObject>

#include <deque>
#include <functional>

namespace hrd::app {

/// Messages for the player: dialogs, one at a time, and toasts that disappear by themselves. In
/// STREAMER MODE neither shows an address.
class Notices : public QObject
{
    Q_OBJECT
    Q_PROPERTY(hrd::app::NoticeView current READ current NOTIFY currentChanged)

public:
    explicit Notices(const PlayerStore &store);

    /// Queues a dialog, unless the same one is waiting already. `action` runs if it is accepted.
    void show(const NoticeView &notice, std::function<void()> action = {},
              std::function<void()> alternative = {});
    void toast(const QString &text);

    [[nodiscard]] bool isShowing() const { return !m_queue.empty(); }
    [[nodiscard]] NoticeView current() const { return m_current; }
    Q_INVOKABLE void accept();
    Q_INVOKABLE void acceptAlternative();
    Q_INVOKABLE void dismiss();

signals:
    void currentChanged();
    void toasted(const QString &text);

private:
    /// A dialog that is waiting to be shown, and its actions.
    struct Queued
    {
        NoticeView notice;
        std::function<void()> action;
        std::function<void()> alternative;
    };

    void close(std::function<void()> Queued::*chosen);
    void refresh();

    const PlayerStore &m_store;
    std::deque<Queued> m_queue;
    NoticeView m_current;
};

} // namespace hrd::app
