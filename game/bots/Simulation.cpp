#include "game/bots/Simulation.h"

#include "game/bots/BotBatter.h"
#include "game/bots/Shopper.h"
#include "game/core/Random.h"
#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "game/run/PlayTimes.h"
#include "game/run/Shop.h"

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace hrd::game {

namespace {

std::vector<Seat> seatsOf(const Content &content, const Trial &trial)
{
    std::vector<Seat> seats;
    for (const SimulatedSeat &contender : trial.team) {
        Seat &seat = seats.emplace_back();
        seat.slot = int(seats.size()) - 1;
        seat.id = PlayerId(seat.slot);
        seat.batterId = findOrFirst(content.batters, contender.batterId).id;
        seat.assist = contender.assist;
        for (const Item &item : content.items) {
            if (trial.allUnlocked && item.unlockCost > 0)
                seat.unlocks.push_back(item.id);
        }
    }
    return seats;
}

void give(Player &player, const OwnedItem &gift, ItemKind kind)
{
    if (kind == ItemKind::Bat)
        player.bat = gift;
    else if (std::ranges::count(player.items, gift.id, &OwnedItem::id) == 0)
        player.items.push_back(gift);
}

/// Plays one run, doing the work of both the room and every player's client.
class Simulator
{
public:
    Simulator(const Content &content, const Trial &trial, RunState run,
              std::function<void(const Event &)> watch)
        : m_content(content)
        , m_trial(trial)
        , m_watch(std::move(watch))
        , m_rules(content)
        , m_run(std::move(run))
    {
        for (const Player &player : m_run.players)
            m_batters.emplace_back(content, botOf(player.seat.id));
    }

    /// Plays until the run is over, or the shop opens after `lastInning`.
    [[nodiscard]] SimulatedRun play(int lastInning) &&
    {
        while (m_run.phase != Phase::Over
               && (m_run.phase != Phase::Shop || m_run.inning < lastInning)) {
            if (m_run.phase == Phase::Shop)
                shop();
            playInning();
        }
        m_clock += pacing::outro;
        return {std::move(m_run), m_clock, std::move(m_turns), m_bestPlay};
    }

private:
    [[nodiscard]] Bot botOf(PlayerId id) const
    {
        const SimulatedSeat &contender = m_trial.team.at(std::size_t(id));
        return {contender.skill, Seed(id), contender.strategy, m_trial.familyId};
    }

    void fold(const std::vector<Event> &events)
    {
        for (const Event &event : events) {
            apply(m_run, event);
            if (m_watch)
                m_watch(event);
        }
    }

    /// Returns the command's own events, after the run has done all that follows from them.
    std::vector<Event> send(PlayerId sender, const Command &command)
    {
        Decision decision = m_rules.decide(m_run, sender, command);
        if (decision.refusal != Refusal::None)
            throw std::logic_error("The rules refused a bot's command.");
        fold(decision.events);
        for (auto next = m_rules.followUp(m_run); !next.empty(); next = m_rules.followUp(m_run))
            fold(next);
        return std::move(decision.events);
    }

    void playInning()
    {
        m_clock += mapAllowance + pacing::inningBanner;
        send(PlayerId(0), PlayBall{m_run.inning});
        if (m_run.phase == Phase::Intro) {
            m_clock += pacing::introCameraTime(int(m_run.players.size())) + pacing::walkUp;
            for (const PlayerId reader : m_run.playersIn())
                send(reader, IntroDone{});
        }
        while (m_run.turn)
            playTurn(m_run.batter(), m_run.turn->start.turn);
    }

    void playTurn(PlayerId batter, int turn)
    {
        Millis length = timeOfPreRoll(m_run);
        send(batter, AtBatBegin{.turn = turn});
        for (int number = 1; !m_run.turn->over; ++number)
            length += playPitch(batter, turn, number);
        send(batter, TurnEnd{.turn = turn});
        m_turns.push_back(length);
        m_clock += length;
    }

    [[nodiscard]] Millis playPitch(PlayerId batter, int turn, int number)
    {
        BotBatter &bot = m_batters.at(std::size_t(batter));
        Millis waited{};
        while (const std::optional<Command> move = bot.nextMove(m_run)) {
            send(batter, *move);
            waited = moveAllowance;
        }
        const auto thrown = send(batter, AtBatPitch{.turn = turn, .pitch = number});
        const Pitch &pitch = std::get<AtBatPitch>(thrown.front()).thrown;
        const SwingPlan plan = bot.planSwing(m_run, pitch);
        const Swing swing = plan.swing(m_content.tuning.swing);
        const auto events =
            plan.take ? send(batter, AtBatTake{turn, number})
                      : send(batter, AtBatSwing{.turn = turn, .pitch = number, .input = swing});
        const auto &play = std::get<PlayFeed>(events.back());
        m_bestPlay = std::max(m_bestPlay, play.points);
        return waited + timeAfterCall(play)
               + (plan.take ? timeOfTake(pitch)
                            : timeOfCall(pitch, swing, std::get<AtBatResult>(events.at(1))));
    }

    void shop()
    {
        m_clock += shopAllowance + (m_run.current().boss ? pacing::bossDown : Millis(0));
        const Stall &stall = m_run.players.front().stall;
        m_clock += choiceAllowance * (int(!stall.picks.empty()) + int(!stall.rewards.empty()));
        for (const PlayerId id : m_run.playersIn()) {
            Shopper shopper(m_content, m_run, id, botOf(id),
                            m_trial.keepsGift ? std::optional(m_trial.giftId) : std::nullopt);
            while (const auto deal = shopper.nextDeal(*m_run.player(id)))
                send(id, *deal);
            send(id, ShopReady{m_run.inning});
        }
    }

    const Content &m_content;
    const Trial &m_trial;
    std::function<void(const Event &)> m_watch;
    CoopRules m_rules;
    RunState m_run;
    std::vector<BotBatter> m_batters;
    Points m_bestPlay = 0;
    Millis m_clock{};
    std::vector<Millis> m_turns;
};

} // namespace

RunState startOf(const Content &content, const Trial &trial, int number)
{
    const RunSetup setup{.seed = Seed(Random(trial.seed).branch(std::uint64_t(number)).next()),
                         .parkId = findOrFirst(content.parks, trial.parkId).id,
                         .difficulty = trial.difficulty,
                         .mode = trial.team.size() == 1 ? Mode::Solo : Mode::Coop};
    RunState run = runFrom(newRun(content, setup, seatsOf(content, trial)));
    for (Inning &inning : run.innings)
        inning.goal =
            Points(std::clamp(double(inning.goal) * trial.goalScale, 1.0, double(maxPoints)));
    if (!run.families.empty() && !trial.familyId.empty()
        && std::ranges::count(run.families, trial.familyId) == 0)
        run.families.at(std::size_t(number) % run.families.size()) = trial.familyId;

    if (const Item *gift = find(content.items, trial.giftId)) {
        const bool oneIsEnough =
            !trial.keepsGift && std::ranges::count(gift->perks, Reach::Team, &Perk::reach) > 0;
        for (Player &player : run.players | std::views::take(oneIsEnough ? 1 : maxPlayers))
            give(player, boughtAt(*gift, listPrice(content, *gift)), gift->kind);
    } else if (trial.keepsGift) {
        for (Player &player : run.players)
            give(player, {trial.giftId}, ItemKind::Item);
    }
    return run;
}

SimulatedRun simulateRun(const Content &content, const Trial &trial, int number,
                         const std::function<void(const Event &)> &watch)
{
    return Simulator(content, trial, startOf(content, trial, number), watch).play(maxInnings);
}

RunState playOn(const Content &content, const Trial &trial, RunState run, int lastInning)
{
    return Simulator(content, trial, std::move(run), {}).play(lastInning).state;
}

std::optional<RunState> shopAfter(const Content &content, const Trial &trial, int number,
                                  int inning)
{
    Trial easier = trial;
    easier.goalScale /= 2;
    RunState run = playOn(content, easier, startOf(content, easier, number), inning);
    return run.phase == Phase::Shop ? std::optional(std::move(run)) : std::nullopt;
}

} // namespace hrd::game
