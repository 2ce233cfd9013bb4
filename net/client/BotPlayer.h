#pragma once

#include "game/bots/Bot.h"
#include "net/client/Client.h"

#include <memory>

namespace hrd::game {
class BotBatter;
class Shopper;
struct SwingPlan;
} // namespace hrd::game

namespace hrd::net {

/// How a BotPlayer plays.
struct BotPlayerOptions
{
    Bot bot;
    /// It plays in a window: it sits through the intro, and as the host starts the run for its
    /// guests.
    bool onScreen = false;
};

/// Plays a Client's seat as a bot, through the same BatInput and the same buttons as a person.
class BotPlayer
{
public:
    BotPlayer(const Content &content, Client &client, BotPlayerOptions options);
    ~BotPlayer();

    /// Call it before the client's own tick, so that a swing that is due comes before the take.
    void tick(RealTime now);

private:
    /// A button to press, once the bot has looked at the screen for a moment.
    struct PlannedAction
    {
        Message message;
        Millis after{};
        bool operator==(const PlannedAction &) const = default;
    };

    /// What it has worked out for one visit to the shop or to the map.
    struct Stop
    {
        std::string runId;
        int inning = 0;
        Phase phase = Phase::Over;
        std::optional<std::string> dareId;
        std::optional<std::string> favouriteWork;
        bool hasDealt = false;
        bool hasProposed = false;
    };

    void makeMoves(const TurnDriver &turn, Instant now);
    void bat(const TurnDriver &turn, Instant now);
    [[nodiscard]] std::optional<PlannedAction> nextAction();
    [[nodiscard]] std::optional<PlannedAction> inLobby(const Seat &seat) const;
    [[nodiscard]] std::optional<PlannedAction> afterRun(const Seat &seat) const;
    [[nodiscard]] std::optional<PlannedAction> onMap(const RunState &run, const Player &me);
    [[nodiscard]] std::optional<PlannedAction> inShop(const RunState &run, const Player &me);
    [[nodiscard]] std::optional<Command> teamDeal(const RunState &run, const Player &me);
    void beginStop(const RunState &run);

    const Content &m_content;
    Client &m_client;
    BotPlayerOptions m_options;

    std::unique_ptr<BotBatter> m_batter;
    std::unique_ptr<Shopper> m_shopper;
    Stop m_stop;
    std::optional<Instant> m_plannedWindUp;
    std::unique_ptr<SwingPlan> m_plan;
    double m_startPosition = 0;

    std::int64_t m_seenSeq = -1;
    std::optional<PlannedAction> m_action;
    /// This player as they were when the action was chosen.
    std::optional<Player> m_chosenFor;
    /// Nothing once it is sent.
    std::optional<Instant> m_actionDue;
};

} // namespace hrd::net
