#include "game/bots/Simulation.h"

#include "game/bots/BotBatter.h"
#include "game/bots/Fielding.h"
#include "game/bots/Shopper.h"
#include "game/bots/TeamChoices.h"
#include "game/bots/Trader.h"
#include "game/core/Random.h"
#include "game/run/CoopRules.h"
#include "game/run/ExtraInnings.h"
#include "game/run/Gloves.h"
#include "game/run/NewRun.h"
#include "game/run/PlayTimes.h"
#include "game/run/Profile.h"
#include "game/run/RunKinds.h"
#include "game/run/Shop.h"
#include "game/run/Stock.h"

#include <algorithm>
#include <map>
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
        forEachKitCard(content, [&](const auto &card) {
            if (trial.allUnlocked && needsUnlock(card))
                seat.unlocks.push_back(card.id);
        });
        std::ranges::sort(seat.unlocks);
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
              std::function<void(const Event &)> watch, Seed firstBotSeed = 0)
        : m_content(content)
        , m_trial(trial)
        , m_watch(std::move(watch))
        , m_rules(content)
        , m_run(std::move(run))
        , m_firstBotSeed(firstBotSeed)
        , m_result{.pitches = std::vector<int>(trial.team.size())}
    {
        for (std::size_t seat = 0; seat < trial.team.size(); ++seat)
            m_batters.emplace_back(content, botOf(PlayerId(seat)));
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
        m_result.length = m_clock + pacing::outro;
        m_result.state = std::move(m_run);
        return std::move(m_result);
    }

private:
    [[nodiscard]] Bot botOf(PlayerId id) const
    {
        const SimulatedSeat &contender = m_trial.team.at(std::size_t(id));
        return {contender.skill, m_firstBotSeed + Seed(id), contender.strategy, m_trial.familyId};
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
        followUp();
        return std::move(decision.events);
    }

    void followUp()
    {
        for (auto next = m_rules.followUp(m_run); !next.empty(); next = m_rules.followUp(m_run))
            fold(next);
    }

    [[nodiscard]] bool feeds() const { return m_trial.team.back().strategy == Strategy::Feed; }

    void playInning()
    {
        m_clock += mapAllowance + pacing::inningBanner;
        std::vector<PlayerId> order = m_run.battingOrder();
        if (feeds() && order.front() != host) {
            std::ranges::rotate(order, std::ranges::find(order, host));
            send(host, OrderChange{m_run.inning, order});
        }
        send(host, PlayBall{m_run.inning,
                            chooseDare(m_content, m_run, *m_run.player(host), botOf(host))});
        if (m_run.phase == Phase::Intro) {
            m_clock += pacing::introCameraTime(int(m_run.players.size())) + pacing::walkUp;
            for (const PlayerId reader : m_run.playersIn())
                send(reader, IntroDone{});
        }
        m_turnEnds.clear();
        while (m_run.turn)
            playTurn(m_run.batter(), m_run.turn->start.turn);
        m_result.inningsInWhichAllBatted += int(m_turnEnds.size() == m_trial.team.size());
    }

    void playTurn(PlayerId batter, int turn)
    {
        const bool isEncore = m_run.isInEncores();
        if (const auto last = m_turnEnds.find(batter); last != m_turnEnds.end())
            m_result.waits.push_back(m_clock - last->second);
        // playInning() has counted the banner that the first encore waits for.
        Millis length = isEncore ? pacing::encorePreRoll : timeOfPreRoll(m_run);
        send(batter, AtBatBegin{.turn = turn});
        for (int number = 1; !m_run.turn->over; ++number)
            length += playPitch(batter, turn, number);
        send(batter, TurnEnd{.turn = turn});
        if (!isEncore)
            m_result.turns.push_back(length);
        m_clock += length;
        m_turnEnds[batter] = m_clock;
    }

    [[nodiscard]] Millis playPitch(PlayerId batter, int turn, int number)
    {
        BotBatter &bot = m_batters.at(std::size_t(batter));
        Millis waited{};
        while (const std::optional<Command> move = bot.nextMove(m_run)) {
            send(batter, *move);
            waited = moveAllowance;
        }
        const auto thrown =
            send(batter, AtBatPitch{.turn = turn, .pitch = number, .gloves = glovesOf(m_run)});
        const Pitch &pitch = std::get<AtBatPitch>(thrown.front()).thrown;
        const SwingPlan plan = bot.planSwing(m_run, pitch);
        const Swing swing = plan.swing(m_content.tuning.swing);
        const auto events =
            plan.take ? send(batter, AtBatTake{turn, number})
                      : send(batter, AtBatSwing{.turn = turn, .pitch = number, .input = swing});
        const auto &play = std::get<PlayFeed>(events.back());
        m_result.pitches.at(std::size_t(batter)) += 1;
        for (const CatchChance &chance : std::vector(m_run.catches.chances))
            send(chance.player, tryToCatch(m_run, botOf(chance.player), chance));
        return waited + timeAfterCall(play)
               + (plan.take ? timeOfTake(pitch)
                            : timeOfCall(pitch, swing, std::get<AtBatResult>(events.at(1))));
    }

    void shop()
    {
        m_clock += shopAllowance + (m_run.current().boss ? pacing::bossDown : Millis(0));
        const Stall &stall = m_run.players.front().stall;
        m_clock += choiceAllowance
                   * (int(!stall.picks.empty()) + int(!stall.rewards.empty())
                      + int(!m_run.table.works.empty()));
        followUp();
        const std::vector<PlayerId> team = m_run.playersIn();
        const std::string favourite = favouriteWork(m_content, m_run);
        for (const PlayerId id : team) {
            const Player &me = *m_run.player(id);
            if (const std::optional<CallShot> move = placeGlove(m_run, me))
                send(id, *move);
            if (const auto pledge = nextPledge(m_content, m_run, me, botOf(id), favourite))
                send(id, *pledge);
            if (const int gift = std::min(me.coins, m_content.tuning.shop.maxGift);
                feeds() && id != host && gift > 0)
                send(id, ShopRequest{m_run.inning, Deal::Give, {}, host, gift});
        }
        for (const PlayerId id : team) {
            Shopper shopper(m_content, m_run, id, botOf(id),
                            m_trial.keepsGift ? std::optional(m_trial.giftId) : std::nullopt);
            while (const auto deal = shopper.nextDeal(*m_run.player(id)))
                send(id, *deal);
        }
        if (feeds())
            feedAnItem();
        for (const PlayerId id : team)
            send(id, ShopReady{m_run.inning});
    }

    /// The swap that the first seat gains most by, whatever the other loses.
    void feedAnItem()
    {
        SwapGains best;
        for (const Player &other : m_run.players) {
            for (const SwapGains &swap :
                 weighSwaps(m_content, m_run, *m_run.player(host), other, botOf(host)))
                best = swap.giver > best.giver ? swap : best;
        }
        if (best.offer.to != nobody) {
            send(host, best.offer);
            send(best.offer.to, SwapAnswer{best.offer, true});
        }
    }

    static constexpr PlayerId host{0};

    const Content &m_content;
    const Trial &m_trial;
    std::function<void(const Event &)> m_watch;
    CoopRules m_rules;
    RunState m_run;
    Seed m_firstBotSeed;
    std::vector<BotBatter> m_batters;
    Millis m_clock{};
    /// When each player last finished a turn in this inning.
    std::map<PlayerId, Millis> m_turnEnds;
    SimulatedRun m_result;
};

} // namespace

RunState startOf(const Content &content, const Trial &trial, int number)
{
    const RunSetup drawn{.runId = "simulated",
                         .seed = Seed(Random(trial.seed).branch(std::uint64_t(number)).next()),
                         .mode = trial.team.size() == 1 ? Mode::Solo : Mode::Coop};
    const Setup choices{.parkId = findOrFirst(content.parks, trial.parkId).id,
                        .difficulty = trial.difficulty,
                        .league = trial.league,
                        .daily = !trial.date.empty(),
                        .challengeId = trial.challengeId};
    const std::vector<Seat> seats = seatsOf(content, trial);
    RunState run =
        runFrom(newRun(content, setupFor(content, drawn, choices, seats, trial.date), seats));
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
    const Seed firstBotSeed = trial.date.empty() ? 0 : Seed(number) * maxPlayers;
    SimulatedRun run =
        Simulator(content, trial, startOf(content, trial, number), watch, firstBotSeed)
            .play(maxInnings);
    if (!trial.extraInnings || !run.state.won())
        return run;
    std::vector<Seat> seats;
    for (const Player &player : run.state.players)
        seats.push_back(player.seat);
    const std::vector<Event> events = startExtraInnings(content, run.state, seats);
    RunState extra = runFrom(std::get<StartRun>(events.front()));
    for (const Event &event : events) {
        apply(extra, event);
        if (watch)
            watch(event);
    }
    run.extraInnings =
        Simulator(content, trial, std::move(extra), watch, firstBotSeed).play(maxInnings).state;
    return run;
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
