#pragma once

#include "app/cli/EventPrinter.h"
#include "app/connection/Connection.h"
#include "app/process/Process.h"

#include <QEventLoop>

#include <deque>
#include <map>

namespace hrd::app {

/// `hrd watch --count`: many spectators in one process, each a whole client with a connection of
/// its own, and a report on how they fared.
class LoadTest
{
public:
    /// The load test's settings.
    struct Plan
    {
        Invite invite;
        int count = 1;
        std::string name;
        /// Stay after the run, until the room closes or a signal comes.
        bool follow = false;
    };

    LoadTest(std::shared_ptr<const Content> content, Plan plan, bool json);

    [[nodiscard]] ExitStatus run();

private:
    /// One of the test's spectators.
    struct Spectator
    {
        std::unique_ptr<Connection> connection;
        std::optional<RealTime> joinedAt;
        std::optional<RealTime> endedAt;
        /// Of the last run that it saw end.
        std::string stateHash;
    };

    void dialMore();
    void take(Spectator &spectator, const Update &update);
    void noteJoined(Spectator &spectator);
    void noteEnded(Spectator &spectator, const Ended &ended);
    void noteAnswered();
    void noteDelay(const Entry &entry);
    [[nodiscard]] double delayMs(double share) const;
    [[nodiscard]] AudienceReport report() const;

    std::shared_ptr<const Content> m_content;
    Hello m_build;
    Plan m_plan;
    EventPrinter m_printer;
    QEventLoop m_loop;
    std::deque<Spectator> m_spectators;

    RealTime m_start{};
    /// How many spectators have been admitted or refused, and how many have finished.
    int m_answered = 0;
    int m_ended = 0;
    int m_connected = 0;
    int m_reconnects = 0;
    bool m_isLeaving = false;
    bool m_hasPrintedResult = false;
    bool m_hasPrintedExtraInnings = false;
    /// The room's clock, from the spectator whose answer was least delayed.
    std::optional<GameClock> m_clock;
    /// A histogram: the number of events for each delay, in milliseconds since they were logged.
    std::map<std::int64_t, std::int64_t> m_delays;
    /// How many were turned away or cut off, for each reason.
    std::map<std::string, int> m_endings;
};

} // namespace hrd::app
