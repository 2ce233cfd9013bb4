#pragma once

#include "net/link/Link.h"

#include <QElapsedTimer>

#include <chrono>
#include <functional>
#include <vector>

namespace hrd::net {

/// Dials several places at once, and becomes the first link that opens. A place that fails is
/// dialled again for as long as another is still being tried.
class RacingLink : public Link
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds retryPause{200};
    /// How long it waits for a gateway's room to have a host again.
    static constexpr std::chrono::milliseconds patience{6000};

    /// Ways to dial one place. Each is tried if the one before has the wrong code.
    using Dials = std::vector<std::function<LinkHandle()>>;

    /// If all fail, it gives the first place's reason.
    explicit RacingLink(std::vector<Dials> places);

    /// The index of the place that answered, once it is open.
    [[nodiscard]] std::size_t winner() const { return m_winner; }

    void send(const QByteArray &frame) override;
    [[nodiscard]] qint64 backlog() const override { return m_link ? m_link->backlog() : 0; }
    [[nodiscard]] qint64 traffic() const override { return m_link ? m_link->traffic() : 0; }
    [[nodiscard]] QString origin() const override { return m_link ? m_link->origin() : QString(); }
    void hangUp() override;

signals:
    void placeFailed(std::size_t place, hrd::net::Link::Fault fault);

private:
    /// The dialling of one place.
    struct Attempt
    {
        Dials dials;
        std::size_t next = 0;
        /// Null after a failure.
        LinkHandle link;
        QString reason;
        Fault fault = Fault::Broken;
    };

    void dial(std::size_t place);
    void win(std::size_t place);
    void fail(std::size_t place, const QString &reason, Fault fault);

    std::vector<Attempt> m_attempts;
    LinkHandle m_link;
    std::size_t m_winner = 0;
    QElapsedTimer m_clock;
};

} // namespace hrd::net
