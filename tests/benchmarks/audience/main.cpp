#include "app/process/Flags.h"
#include "app/storage/ContentLoader.h"
#include "tests/benchmarks/audience/Probe.h"
#include "tests/processes/HrdProcess.h"
#include "tests/processes/Usage.h"

#include <QCoreApplication>

#include <fmt/core.h>

#include <csignal>
#include <list>

using namespace hrd::test;
using hrd::test::HrdProcess;

namespace {

struct Load
{
    int spectators = 0;
    int rooms = 1;
    std::chrono::seconds time{};
    /// With this, the spectators are on one edge, and its costs are the ones measured.
    QString nats;
};

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// One `hrd serve` with a run going on in each room, at real speed.
class Stadium
{
public:
    explicit Stadium(const Load &load)
        : m_nats(load.nats.isEmpty() ? QStringList() : QStringList{"--nats", load.nats})
        , m_server(QStringList{"serve", "--bind", "127.0.0.1", "--port", "0", "--invite-only",
                               "--start-at", "2", "--seed", "1", "--rooms",
                               QString::number(load.rooms)}
                   + m_nats)
    {
        m_server.await("listening", [&](const QJsonObject &line) {
            return line["room"].toInt(1) == load.rooms;
        });
        if (!m_nats.isEmpty())
            m_edge.emplace(QStringList{"edge", "--bind", "127.0.0.1", "--port", "0"} + m_nats)
                .await("listening");
        for (const QJsonObject &room : m_server.lines("listening")) {
            const Invite invite = parseInvite(room["invite"].toString()).invite.value();
            if (!m_probe)
                m_probe.emplace(invite);
            else
                m_bots.emplace_back(m_content, dialerFor(invite), Join{{"Bot"}},
                                    BotPlayerOptions{{Skill::Expert}});
            m_bots.emplace_back(m_content, dialerFor(invite), Join{{"Bot"}},
                                BotPlayerOptions{{Skill::Expert}});
        }
        m_server.await("PlayFeed");
    }

    [[nodiscard]] Probe &probe() { return *m_probe; }
    [[nodiscard]] Usage usage() const { return Usage::of(m_edge ? m_edge->id() : m_server.id()); }

    /// Spectators are shared out evenly between the rooms.
    void fill(int spectators)
    {
        const QList<QJsonObject> rooms = m_server.lines("listening");
        // The system shares time out by process, so a hundred of them would starve the server.
        const QStringList launcher =
            rooms.size() > 1 ? QStringList{"nice", "-n", "19"} : QStringList();
        for (const QJsonObject &room : rooms) {
            Invite invite = parseInvite(room["watchInvite"].toString()).invite.value();
            if (m_edge)
                invite.port = quint16(m_edge->await("listening")["port"].toInt());
            m_crowds.emplace_back(QStringList{"watch", invite.toString(), "--count",
                                              QString::number(spectators / rooms.size())},
                                  launcher);
        }
        // HrdProcess would wait by polling, which would take processor time from the others.
        while (std::ranges::any_of(
            m_crowds, [](const HrdProcess &crowd) { return crowd.lines("gathered").isEmpty(); }))
            runFor(std::chrono::milliseconds(50));
    }

    /// The worst of the crowds' reports.
    [[nodiscard]] double worst(const std::function<QJsonValue(const QJsonObject &)> &figure,
                               const char *line = "audience")
    {
        double most = 0;
        for (HrdProcess &crowd : m_crowds)
            most = std::max(most, figure(crowd.await(line)).toDouble());
        return most;
    }

    /// Returns how many had got in.
    int empty()
    {
        int connected = 0;
        for (const HrdProcess &crowd : m_crowds)
            crowd.signal(SIGTERM);
        for (HrdProcess &crowd : m_crowds)
            connected += crowd.await("audience")["connected"].toInt();
        return connected;
    }

private:
    std::shared_ptr<const Content> m_content = loadContent();
    QStringList m_nats;
    HrdProcess m_server;
    std::optional<HrdProcess> m_edge;
    std::optional<Probe> m_probe;
    std::list<Connection> m_bots;
    std::list<HrdProcess> m_crowds;
};

bool show(const char *what, double value, const char *unit, std::optional<double> limit = {})
{
    const bool holds = !limit || value <= *limit;
    fmt::print("{:<48} {:>9.2f} {}{}\n", what, value, unit,
               limit ? fmt::format("  (limit {:.1f}{})", *limit, holds ? "" : ": MISSED") : "");
    return holds;
}

bool measure(const Load &load)
{
    Stadium stadium(load);
    const auto coresOver = [&](std::chrono::seconds time) {
        const double before = stadium.usage().cpuSeconds;
        runFor(time);
        return 100 * (stadium.usage().cpuSeconds - before) / double(time.count());
    };
    std::ignore = stadium.probe().takeRoundTripMs();
    show("Processor, with no spectator", coresOver(load.time / 3), "% of a core");
    const double emptyKb = stadium.usage().residentKb;
    const double emptyMs = stadium.probe().takeRoundTripMs();
    show("Memory, with no spectator", emptyKb / 1000, "MB");
    show("Player's round trip, p99, with no spectator", emptyMs, "ms");
    if (load.spectators == 0)
        return true;

    stadium.fill(load.spectators);
    const double arrivingMs = stadium.probe().takeRoundTripMs();
    show("Processor, with all in", coresOver(load.time), "% of a core");
    const double fullMs = stadium.probe().takeRoundTripMs();
    const double fullKb = stadium.usage().residentKb;
    show("Memory, with all in", fullKb / 1000, "MB");
    const std::array holds{
        show("Spectators left out", load.spectators - stadium.empty(), "", 0),
        show("Reconnects",
             stadium.worst([](const QJsonObject &line) { return line["reconnects"]; }), "", 0),
        show("Time for all to get in",
             stadium.worst([](const QJsonObject &line) { return line["seconds"]; }, "gathered"),
             "s", 20),
        show("Player's round trip, p99, as they arrive", arrivingMs, "ms", emptyMs + 10),
        show("Player's round trip, p99, with all in", fullMs, "ms", emptyMs + 10),
        show("Memory for each spectator", (fullKb - emptyKb) / load.spectators, "kB", 100),
        show("TLS bytes for each spectator, both ways",
             stadium.worst([](const QJsonObject &line) { return line["bytesPerSecondEach"]; }),
             "B/s", 2000),
        show("An event's delay, p99",
             stadium.worst([](const QJsonObject &line) { return line["delayMs"]["p99"]; }), "ms",
             250)};
    return std::ranges::all_of(holds, std::identity());
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    Flags flags(
        "benchmark-audience [FLAGS]",
        "Measures what spectators cost a real server, on loopback. It fails if a limit is missed.");
    flags.add("spectators", "In all the rooms together (2000)", "N");
    flags.add("rooms", "Each with two bots playing (1)", "N");
    flags.add("seconds", "With all the spectators in (30)", "N");
    flags.add("nats", "Put the spectators on an edge of this NATS, and measure the edge", "URL");
    try {
        if (!flags.parse(QCoreApplication::arguments().mid(1)))
            return 0;
        return measure({int(flags.wholeNumber("spectators", 0, 15'000).value_or(2000)),
                        int(flags.wholeNumber("rooms", 1, 200).value_or(1)),
                        std::chrono::seconds(flags.wholeNumber("seconds", 3, 600).value_or(30)),
                        flags.text("nats")})
                   ? 0
                   : 1;
    } catch (const std::runtime_error &error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
