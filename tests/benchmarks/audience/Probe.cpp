#include "tests/benchmarks/audience/Probe.h"

#include "app/storage/ContentLoader.h"

using namespace hrd;

Probe::Probe(const Invite &invite)
    : m_session(loadContent(), dialerFor(invite), {{"Probe"}}, PilotOptions{{Skill::Expert}})
{
    m_clock.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] {
        m_sentNs.push_back(m_clock.nsecsElapsed());
        m_session.send(Notice(Ping{Millis(m_sentNs.size() - 1)}));
    });
    m_timer.start(25);
    QObject::connect(&m_session, &Session::updated, [this](const Update &update) {
        // The client's own pings carry a time, which is far larger than any of these numbers.
        if (const auto *pong = std::get_if<Pong>(&update);
            pong && pong->sentAt.count() < std::ssize(m_sentNs))
            m_roundTripsMs.push_back(
                double(m_clock.nsecsElapsed() - m_sentNs.at(std::size_t(pong->sentAt.count())))
                / 1e6);
    });
}

double Probe::takeRoundTripMs()
{
    std::vector<double> times = std::exchange(m_roundTripsMs, {});
    std::ranges::sort(times);
    return times.empty() ? std::nan("") : times.at(times.size() * 99 / 100);
}
