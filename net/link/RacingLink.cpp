#include "net/link/RacingLink.h"

#include <QTimer>

#include <algorithm>

namespace hrd::net {

RacingLink::RacingLink(std::vector<Dials> places)
{
    m_clock.start();
    m_attempts.reserve(places.size());
    for (Dials &dials : places)
        m_attempts.push_back({std::move(dials)});
    for (std::size_t place = 0; place < m_attempts.size(); ++place)
        dial(place);
}

void RacingLink::dial(std::size_t place)
{
    if (m_attempts.empty())
        return;
    Attempt &attempt = m_attempts[place];
    attempt.link = attempt.dials.at(attempt.next)();
    connect(attempt.link.get(), &Link::opened, this, [this, place] { win(place); });
    connect(attempt.link.get(), &Link::closed, this,
            [this, place](const QString &reason, Fault fault) { fail(place, reason, fault); });
}

void RacingLink::win(std::size_t place)
{
    m_winner = place;
    m_link = std::move(m_attempts[place].link);
    m_attempts.clear();
    disconnect(m_link.get(), nullptr, this, nullptr);
    connect(m_link.get(), &Link::received, this, &Link::received);
    connect(m_link.get(), &Link::closed, this, &Link::closed);
    emit opened();
}

void RacingLink::fail(std::size_t place, const QString &reason, Fault fault)
{
    Attempt &attempt = m_attempts[place];
    attempt.link.reset();
    if (fault == Fault::WrongCode && attempt.next + 1 < attempt.dials.size()) {
        attempt.next += 1;
        dial(place);
        return;
    }
    attempt.next = 0;
    attempt.reason = reason;
    attempt.fault = fault;
    emit placeFailed(place, fault);

    const bool hasPatience = !m_clock.hasExpired(patience.count());
    const auto isWorthWaitingFor = [&](const Attempt &each) {
        return each.link || (each.fault == Fault::HostAbsent && hasPatience);
    };
    if (std::ranges::any_of(m_attempts, isWorthWaitingFor)) {
        if (hasPatience)
            QTimer::singleShot(retryPause, this, [this, place] { dial(place); });
        return;
    }
    const std::vector<Attempt> failed = std::exchange(m_attempts, {});
    const bool isHopeless = std::ranges::all_of(failed, isFinal, &Attempt::fault);
    emit closed(failed.front().reason, isHopeless ? failed.front().fault : Fault::Broken);
}

void RacingLink::send(const QByteArray &frame)
{
    if (m_link)
        m_link->send(frame);
}

void RacingLink::hangUp()
{
    blockSignals(true);
    m_attempts.clear();
    m_link.reset();
    deleteLater();
}

} // namespace hrd::net
