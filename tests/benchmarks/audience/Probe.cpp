#include "tests/benchmarks/audience/Probe.h"

#include "app/storage/ContentLoader.h"
#include "tests/Namespace.h"

using namespace hrd::test;

Probe::Probe(const Invite &invite)
{
    m_worker.call([&] { start(invite); });
}

Probe::~Probe()
{
    m_worker.call([this] { m_connection.reset(); });
}

void Probe::start(const Invite &invite)
{
    m_connection.emplace(loadContent(), dialerFor(invite), Join{{"Probe"}},
                         BotPlayerOptions{{Skill::Expert}});
    auto *timer = new QTimer(&*m_connection);
    m_clock.start();
    timer->setTimerType(Qt::PreciseTimer);
    timer->callOnTimeout([this] {
        m_sentNs.push_back(m_clock.nsecsElapsed());
        m_connection->send(Notice(Ping{Millis(m_sentNs.size() - 1)}));
    });
    timer->start(25);
    QObject::connect(&*m_connection, &Connection::updated, [this](const Update &update) {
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
    std::vector<double> times;
    m_worker.call([&] { times.swap(m_roundTripsMs); });
    std::ranges::sort(times);
    return times.empty() ? std::nan("") : times.at(times.size() * 99 / 100);
}
