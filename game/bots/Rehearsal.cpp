#include "game/bots/Rehearsal.h"

#include "game/run/Feats.h"
#include "game/run/Pitching.h"
#include "game/run/Stalls.h"
#include "game/run/Turns.h"

#include <algorithm>
#include <ranges>

namespace hrd::game {

namespace {

/// A longer turn meets the same ones again.
constexpr int swingsPerTurn = 9;
/// The share of a rival's pace that a race must keep up, after each quarter.
constexpr std::array leastPace{0.75, 0.9, 0.97};
/// Far enough that no rehearsed hit reaches it.
constexpr Points distantGoal = maxPoints / 2;

/// Spreads errors evenly over their bell curve, in a random order. A few of those are a fairer
/// sample than as many drawn freely.
void spreadEvenly(std::vector<double *> errors, double sigma, Random &random)
{
    random.shuffle(errors);
    for (std::size_t rank = 0; rank < errors.size(); ++rank) {
        const double share = (double(rank) + random.between(0.1, 0.9)) / double(errors.size());
        // Tukey's lambda distribution at 0.135 is close to the normal one.
        *errors[rank] = sigma * (std::pow(share, 0.135) - std::pow(1 - share, 0.135)) / 0.1975;
    }
}

/// What the items would sell for, and the tricks cost.
double resaleOf(const Loadout &loadout)
{
    return loadout.facts()[Fact::SellPrices] + 3 * loadout.facts()[Fact::Tricks];
}

} // namespace

Rehearsal::Rehearsal(const Content &content, const RunState &run, const Seat &seat, const Bot &bot,
                     const RehearsalSetup &setup)
    : m_scope{content, run, seat}
    , m_setup(setup)
    , m_teammates(std::max(int(run.playersIn().size()) - 1, 0))
    , m_team(content.tuning.forTeamOf(m_teammates + 1))
{
    for (const int section : content.tuning.glove.sections | std::views::take(m_teammates))
        m_gloves.push_back({seat.id, section});
    if (setup.pitcherRules)
        m_scope.pitcher = find(content.pitchers, run.inningAt(setup.firstInning).pitcherId);
    if (setup.imaginesTeammates)
        m_scope.imaginedTeammates = m_teammates;
    store(bot);
}

int Rehearsal::inningOf(int turn) const
{
    return m_setup.firstInning + turn / turnsPerInning % m_setup.innings;
}

void Rehearsal::store(const Bot &bot)
{
    const RunState &run = m_scope.run;
    Random random = Random(run.setup.seed)
                        .branch(200 + bot.seed)
                        .branch(m_setup.firstInning)
                        .branch(m_setup.salt);
    m_swings.resize(std::size_t(m_setup.turns) * swingsPerTurn);
    for (std::size_t index = 0; index < m_swings.size(); ++index) {
        const Inning &inning = run.inningAt(inningOf(int(index / swingsPerTurn)));
        m_swings[index].pitch =
            drawPitch(content(), run.setup, findOrFirst(content().pitchers, inning.pitcherId),
                      random.branch(index));
    }
    const InputErrors errors =
        errorsOf(bot.skill, m_setup.firstInning, run.inningAt(m_setup.firstInning).boss);
    for (std::size_t first = 0; first < swingsPerTurn; ++first) {
        const auto spread = [&](double SwingError::*part, double sigma) {
            std::vector<double *> parts;
            for (std::size_t index = first; index < m_swings.size(); index += swingsPerTurn)
                parts.push_back(&(m_swings[index].error.*part));
            spreadEvenly(std::move(parts), sigma, random);
        };
        spread(&SwingError::timingMs, errors.timingMs);
        spread(&SwingError::placeInBats, errors.placeInBats);
        spread(&SwingError::chargeMs, errors.chargeMs);
    }
}

Forecast Rehearsal::play(const Kit &kit, int coins, const Approach &approach,
                         const TrickPlan &trick) const
{
    const Totals totals = playAll(kit, coins, approach, trick, {});
    return {totals.points / totals.outs, totals.coins, totals.pace};
}

std::optional<Forecast> Rehearsal::race(const Kit &kit, int coins, const Approach &approach,
                                        const Forecast &rival) const
{
    const Totals totals = playAll(kit, coins, approach, {}, {.rival = &rival});
    if (totals.gaveUp)
        return std::nullopt;
    return Forecast{totals.points / totals.outs, totals.coins, totals.pace};
}

void Rehearsal::notePace(int turnsPlayed, Totals &totals) const
{
    const auto quarter = std::size_t(4 * turnsPlayed / m_setup.turns);
    if (quarter == 0 || quarter > totals.pace.size() || totals.pace.at(quarter - 1) > 0)
        return;
    const double pace = totals.pace.at(quarter - 1) = totals.points / std::max(totals.outs, 1.0);
    totals.gaveUp =
        totals.rival && pace < leastPace.at(quarter - 1) * totals.rival->pace.at(quarter - 1);
}

std::vector<double> Rehearsal::deedsPerOut(const Kit &kit, int coins, const Approach &approach,
                                           const std::vector<const Deed *> &deeds) const
{
    Totals totals = playAll(kit, coins, approach, {},
                            {.deeds = deeds, .deedCounts = std::vector<double>(deeds.size())});
    for (double &count : totals.deedCounts)
        count /= totals.outs;
    return totals.deedCounts;
}

/// The coins that it returns are those of one inning.
Rehearsal::Totals Rehearsal::playAll(const Kit &kit, int coins, const Approach &approach,
                                     const TrickPlan &trick, Totals totals) const
{
    std::optional<AtBat> atBat;
    int innings = 0;
    for (int turn = 0; turn < m_setup.turns && !totals.gaveUp; turn += turnsPerInning, ++innings) {
        if (innings % m_setup.innings == 0) {
            // The kit starts again, but the order of its balls goes on.
            Kit fresh = kit;
            if (atBat) {
                fresh.bag.order = atBat->loadout().kit().bag.order;
                fresh.bag.shuffles = atBat->loadout().kit().bag.shuffles;
            }
            renewUses(fresh);
            atBat.emplace(m_scope, std::move(fresh), coins, Situation(), m_setup.lander);
            atBat->setGloves(m_gloves);
            if (!totals.deeds.empty())
                atBat->keepFacts();
        }
        Loadout &loadout = atBat->loadout();
        const double resale = resaleOf(loadout);
        playInning(*atBat, turn, approach, trick, totals);
        totals.coins += visitShop(loadout, innings, resale) + loadout.coins() - coins;
        loadout.addCoins(coins - loadout.coins());
        notePace(turn + turnsPerInning, totals);
    }
    totals.outs = std::max(totals.outs, m_setup.turns / 4.0);
    totals.coins /= innings;
    return totals;
}

void Rehearsal::playInning(AtBat &atBat, int firstTurn, const Approach &approach,
                           const TrickPlan &trick, Totals &totals) const
{
    const int inning = inningOf(firstTurn);
    const int usualPool = m_team.pool;
    atBat.setSituation({.inning = inning,
                        .boss = m_scope.run.inningAt(inning).boss,
                        .goal = distantGoal,
                        .teammates = m_teammates,
                        .assist = m_scope.seat.assist,
                        .fullBucket = m_team.bucket});
    const int ownOuts = poolAddedBy(atBat.loadout(), m_scope.seat.id);
    const int runsOuts = poolAddedBy(atBat.loadout(), nobody);
    const int pool = std::max(usualPool + ownOuts + runsOuts, 1);
    // The whole team has the outs that this batter's cards add to the pool, or take from it.
    totals.outs -=
        double(ownOuts * (m_teammates > 0 ? 2 : 1) + runsOuts) * turnsPerInning / usualPool;

    int extraOutsSpent = 0;
    TrickPlan unused = trick;
    for (int step = 0; step < turnsPerInning; ++step) {
        Situation now = atBat.now();
        now.pool = pool;
        now.outsLeft = std::max(pool - (step * pool + firstTurn % 8) / turnsPerInning, 1);
        now.score = distantGoal / (2 * Points(turnsPerInning)) * (2 * step + 1);
        // Teammates are taken to do in their turns what this batter did in the last.
        now.inningHomeRuns += m_teammates > 0 ? now.turnHomeRuns : 0;
        now.previousBatterHomeRuns = step > 0 ? now.turnHomeRuns : firstTurn / turnsPerInning % 5;
        now.inheritedRunners = now.runners;
        now.streak = std::exchange(now.memory.passedStreak, 0);
        now.strikes = now.turnHomeRuns = now.turnPitches = now.memory.turnTakes = 0;
        atBat.setSituation(now);
        const TurnAllowance allowance = atBat.allowance();
        now.bucket = allowance.bucket;
        now.secondLife = allowance.extraOuts > extraOutsSpent;
        extraOutsSpent += int(now.secondLife);
        atBat.setSituation(now);

        if (trick.trick && trick.trick->lasts != Duration::Inning)
            unused = trick;
        playTurn(atBat, firstTurn + step, approach, unused, totals);
        totals.outs += now.outsLeft - atBat.now().outsLeft;
        atBat.loadout().expireTricks(Duration::Turn);
    }
    atBat.loadout().expireTricks(Duration::Inning);
}

void Rehearsal::playTurn(AtBat &atBat, int turn, const Approach &approach, TrickPlan &trick,
                         Totals &totals) const
{
    const SwingTuning &tuning = content().tuning.swing;
    const Situation &now = atBat.now();
    const Bag &bag = atBat.loadout().kit().bag;
    const auto count = [&](const PlayFeed &play) {
        totals.points += double(play.points);
        for (std::size_t index = 0; index < totals.deeds.size(); ++index)
            totals.deedCounts[index] +=
                int(isDeed(*totals.deeds[index], {m_scope.run, m_scope.seat, atBat.factsOfPlay(),
                                                  occasionOf(play.outcome), now.memory.lastBall}));
        return play.turnOver || now.turnPitches >= 2 * swingsPerTurn;
    };
    Pitch pitch;
    for (bool over = false; !over;) {
        if (wantsSwap(content(), approach, now, bag))
            atBat.loadout().swapPocket();
        if (trick.trick && hasCome(trick.moment, content(), approach, now, bag)
            && atBat.use(*trick.trick) == Refusal::None)
            trick = {};

        const StoredSwing &stored =
            m_swings[std::size_t(turn * swingsPerTurn + now.turnPitches % swingsPerTurn)
                     % m_swings.size()];
        pitch = stored.pitch;
        atBat.setField();
        atBat.fit(pitch);
        const SwingPlan plan =
            planSwing(tuning, approach, {now, bag, atBat.grounds(), atBat.side(), m_gloves}, pitch,
                      stored.error);
        over = plan.take ? count(atBat.take()) : count(atBat.swing(pitch, plan.swing(tuning)).play);
    }
}

/// Fires what an ordinary visit to the shop does, and returns what perks have gained in
/// cards since `resaleBefore` and save there, in coins.
double Rehearsal::visitShop(Loadout &loadout, int visit, double resaleBefore) const
{
    const ShopExtras extras = shopExtrasOf(loadout);
    loadout.fire(Trigger::Pay);
    if (m_setup.innings > 1) {
        loadout.fire(Trigger::Buy);
        loadout.fire(Trigger::Trick);
        loadout.fire(visit % 2 == 0 ? Trigger::Reroll : Trigger::Sell);
    }
    const double gained = resaleOf(loadout) - resaleBefore;
    if (m_setup.innings > 1) {
        while (!loadout.kit().hand.held.empty())
            loadout.discardTrick(std::string(loadout.kit().hand.held.back()));
        loadout.renewUses();
    }
    return gained + 1.3 * extras.discount + 2 * std::min(extras.freeRerolls, 2.0) + extras.offers;
}

} // namespace hrd::game
