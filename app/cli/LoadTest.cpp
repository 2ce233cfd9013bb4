#include "app/cli/LoadTest.h"

#include "app/cli/RunsEnd.h"
#include "app/process/Output.h"
#include "app/storage/ContentLoader.h"
#include "game/core/Overloaded.h"
#include "net/codec/Protocol.h"
#include "net/link/SteadyTime.h"
#include "net/link/WakeLimit.h"

#include <fmt/core.h>

#include <set>

namespace hrd::app {

namespace {

/// One process cannot finish more TLS handshakes than this before they time out.
constexpr int mostDiallingAtOnce = 2000;

double secondsOf(RealTime time)
{
    return std::chrono::duration<double>(time).count();
}

} // namespace

LoadTest::LoadTest(std::shared_ptr<const Content> content, Plan plan, bool json)
    : m_content(std::move(content))
    , m_build(helloFor(contentHash(*m_content)))
    , m_plan(std::move(plan))
    , m_printer(json)
{
}

ExitStatus LoadTest::run()
{
    limitWakeRate(Millis(20));
    onTermination(m_loop, [this] {
        m_isLeaving = true;
        for (const Spectator &spectator : m_spectators)
            spectator.connection->leave();
    });
    m_start = realTimeOf();
    dialMore();
    m_loop.exec();

    const AudienceReport outcome = report();
    for (const auto &[reason, count] : m_endings)
        printProblem(fmt::format("{} of {}: {}", count, m_plan.count, reason));
    const bool succeeded = outcome.finished > 0 || m_isLeaving;
    if (!succeeded)
        m_printer.ended(std::ranges::max_element(m_endings, {}, [](const auto &each) {
                            return each.second;
                        })->first);
    m_printer.audience(outcome);
    return succeeded         ? ExitStatus::Done
           : m_connected > 0 ? ExitStatus::RoomEnded
                             : ExitStatus::NotConnected;
}

/// The first spectator connects alone, to read the room's clock while nothing delays the answer.
void LoadTest::dialMore()
{
    const int wanted =
        m_answered == 0 ? 1 : std::min(m_plan.count, m_answered + mostDiallingAtOnce);
    while (!m_isLeaving && std::ssize(m_spectators) < wanted) {
        Spectator &spectator = m_spectators.emplace_back();
        const Join join{{fmt::format("{} {}", m_plan.name, m_spectators.size())}, false};
        spectator.connection = std::make_unique<Connection>(
            m_content, m_build, dialerFor(m_plan.invite, Purpose::WatchOnly), join);
        QObject::connect(spectator.connection.get(), &Connection::updated, &m_loop,
                         [this, &spectator](const Update &update) { take(spectator, update); });
    }
}

void LoadTest::take(Spectator &spectator, const Update &update)
{
    std::visit(
        Overloaded{[&](const Joined &) { noteJoined(spectator); },
                   [&](const Logged &logged) {
                       noteDelay(logged.entry);
                       // The team has gone back to the lobby instead of playing on.
                       if (std::holds_alternative<BackToLobby>(logged.entry.event)
                           && !spectator.stateHash.empty() && !m_plan.follow)
                           spectator.connection->leave();
                   },
                   [&](const LinkChanged &link) { m_reconnects += int(link.up); },
                   [&](const RunOver &over) {
                       spectator.stateHash = stateHash(over.run);
                       bool &hasPrinted = over.run.rules().isExtraInnings()
                                              ? m_hasPrintedExtraInnings
                                              : m_hasPrintedResult;
                       if (!std::exchange(hasPrinted, true))
                           m_printer.printUpdate(update);
                       if (!m_plan.follow && !runGoesOn(spectator.connection->client().room()))
                           spectator.connection->leave();
                   },
                   [&](const RunAbandoned &abandoned) {
                       if (m_plan.follow)
                           return;
                       m_endings[abandoned.reason] += 1;
                       spectator.connection->leave();
                   },
                   [&](const Ended &ended) { noteEnded(spectator, ended); }, [](const auto &) {}},
        update);
}

void LoadTest::noteJoined(Spectator &spectator)
{
    if (spectator.joinedAt)
        return;
    const RealTime now = *(spectator.joinedAt = realTimeOf());
    if (const GameClock &clock = spectator.connection->client().clock();
        !m_clock || clock.at(now) > m_clock->at(now))
        m_clock = clock;
    m_connected += 1;
    noteAnswered();
}

void LoadTest::noteEnded(Spectator &spectator, const Ended &ended)
{
    spectator.endedAt = realTimeOf();
    if (ended.ending != Ending::Left && spectator.stateHash.empty())
        m_endings[ended.reason] += 1;
    if (!spectator.joinedAt)
        noteAnswered();
    if (++m_ended == std::ssize(m_spectators))
        m_loop.quit();
}

void LoadTest::noteAnswered()
{
    if (++m_answered < m_plan.count) {
        dialMore();
        return;
    }
    if (m_connected > 0)
        m_printer.printUpdate(Joined());
    m_printer.gathered(m_connected, secondsOf(realTimeOf() - m_start));
}

/// Skipped while this process is still dialling, since it would cause most of the delay itself.
void LoadTest::noteDelay(const Entry &entry)
{
    if (m_answered == m_plan.count)
        m_delays[std::llround(double((m_clock->at(realTimeOf()) - entry.time).count())
                              / m_clock->scale)] += 1;
}

double LoadTest::delayMs(double share) const
{
    std::int64_t total = 0;
    for (const auto &[delay, count] : m_delays)
        total += count;
    std::int64_t soFar = 0;
    for (const auto &[delay, count] : m_delays) {
        if (double(soFar += count) >= share * double(total))
            return double(delay);
    }
    return 0;
}

AudienceReport LoadTest::report() const
{
    AudienceReport report{.connected = m_connected, .reconnects = m_reconnects};
    std::set<std::string> hashes;
    double bytes = 0;
    double seconds = 0;
    for (const Spectator &spectator : m_spectators) {
        if (!spectator.joinedAt)
            continue;
        bytes += double(spectator.connection->traffic());
        seconds += secondsOf(*spectator.endedAt - *spectator.joinedAt);
        if (!spectator.stateHash.empty()) {
            report.finished += 1;
            hashes.insert(spectator.stateHash);
        }
    }
    report.distinctStateHashes = int(hashes.size());
    report.bytesPerSecondEach = seconds > 0 ? std::round(bytes / seconds) : 0;
    if (!m_delays.empty())
        report.delayMs = {delayMs(0.5), delayMs(0.99), delayMs(1)};
    return report;
}

} // namespace hrd::app
