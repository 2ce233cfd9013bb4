#include "game/bots/TrialStats.h"

#include "game/bots/Parallel.h"
#include "game/run/Rewards.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace hrd::game {

namespace {

using namespace std::chrono_literals;

constexpr int runsPerBatch = 100;
constexpr double leastShareOfPitches = 0.15;
constexpr Millis longWait = 90s;

/// Counts whole numbers, so that a median of millions takes little memory.
class Histogram
{
public:
    void add(std::int64_t value)
    {
        m_counts.resize(std::max(m_counts.size(), std::size_t(value) + 1));
        m_counts[std::size_t(value)] += 1;
        m_total += 1;
    }

    [[nodiscard]] std::optional<double> median(double stepsPerUnit) const
    {
        std::int64_t seen = 0;
        for (std::size_t value = 0; value < m_counts.size(); ++value) {
            seen += m_counts[value];
            if (2 * seen >= m_total)
                return double(value) / stepsPerUnit;
        }
        return std::nullopt;
    }

private:
    std::vector<std::int64_t> m_counts;
    std::int64_t m_total = 0;
};

void countBuilds(const RunState &run, std::map<std::string, double> &held)
{
    for (const Player &player : run.players) {
        held[player.bat.id] += 1;
        for (const OwnedItem &item : player.items)
            held[item.id] += 1;
    }
}

/// Adds up the runs of a trial, one at a time.
class TrialCounter
{
public:
    TrialCounter(const Content &content, const Trial &trial)
        : m_content(content)
        , m_trial(trial)
        , m_stats{.runs = trial.runs}
    {
    }

    void add(const SimulatedRun &run)
    {
        const RunState &state = run.state;
        for (int inning = 0; inning < state.inningsCleared(); ++inning)
            m_stats.cleared.at(std::size_t(inning)) += 1;
        for (const Millis turn : run.turns)
            m_turns.add(turn / 100ms);
        for (const Hit &hit : state.hits) {
            if (hit.outcome == Outcome::HomeRun) {
                m_homeRuns.add(hit.distanceFt);
                m_stats.longestFt = std::max(m_stats.longestFt, hit.distanceFt);
            }
        }
        if (state.won()) {
            m_wonRuns.add(run.length / 6s);
            countBuilds(state, m_stats.heldByWinners);
            m_stats.explosiveShare +=
                int(state.bestPlay && state.bestPlay->points >= state.innings.back().goal);
        }
        Profile profile;
        m_metaPoints += payOut(m_content, profile, state, PlayerId(0)).value_or(Award()).metaPoints;
        m_played += run.length;
        addTeamPlay(run);
        addFeats(state);
        if (run.extraInnings) {
            const int cleared = run.extraInnings->inningsCleared();
            m_extraInnings.add(cleared);
            m_stats.mostWithExtraInnings = std::max(m_stats.mostWithExtraInnings, cleared);
            addFeats(*run.extraInnings);
        }
    }

    [[nodiscard]] TrialStats total() &&
    {
        const double runs = std::max(m_trial.runs, 1);
        const double hours = m_played / 1h;
        const double wins = std::max(m_stats.cleared.back(), 1.0);
        for (auto &[id, share] : m_stats.heldByWinners) {
            share /= wins * double(m_trial.team.size());
            if (const Item *item = find(m_content.items, id); item && item->kind == ItemKind::Item)
                m_stats.mostHeldShare = std::max(m_stats.mostHeldShare, share);
        }
        m_stats.explosiveShare /= wins;
        for (double &share : m_stats.cleared)
            share /= runs;
        for (auto &[id, share] : m_stats.works)
            share /= runs;
        for (const auto &[id, times] : m_featsEarned)
            m_stats.featHours[id] = hours / times;
        m_stats.winRate = m_stats.cleared.back();
        m_stats.medianWonRunMinutes = m_wonRuns.median(10);
        m_stats.medianTurnSeconds = m_turns.median(10);
        m_stats.medianHomeRunFt = m_homeRuns.median(1);
        m_stats.medianWithExtraInnings = m_extraInnings.median(1);
        m_stats.metaPointsPerHour = hours > 0 ? m_metaPoints / hours : 0;
        m_stats.meanRunHours = hours / runs;
        m_stats.allBatShare /= std::max(m_innings, 1.0);
        m_stats.evenRunShare /= runs;
        m_stats.shortWaitShare = m_waits > 0 ? m_stats.shortWaitShare / m_waits : 1;
        return std::move(m_stats);
    }

private:
    void addTeamPlay(const SimulatedRun &run)
    {
        m_innings += run.state.inning;
        m_stats.allBatShare += run.inningsInWhichAllBatted;
        m_stats.evenRunShare +=
            int(std::ranges::min(run.pitches)
                >= leastShareOfPitches * std::reduce(run.pitches.begin(), run.pitches.end()));
        m_waits += double(run.waits.size());
        m_stats.shortWaitShare +=
            double(std::ranges::count_if(run.waits, [](Millis wait) { return wait < longWait; }));
        for (const Inning &inning : run.state.innings | std::views::take(run.state.inning)) {
            for (const std::string &id : inning.dares) {
                DareStats &dare = m_stats.dares[id];
                dare.offered += 1;
                dare.taken += int(id == inning.dareId);
                dare.won += int(id == inning.dareId && inning.dareWon);
            }
        }
        for (const std::string &id : run.state.works)
            m_stats.works[id] += 1;
    }

    void addFeats(const RunState &run)
    {
        for (const FeatCount &done : run.feats) {
            const Feat *feat = find(m_content.feats, done.featId);
            if (feat && done.player == PlayerId(0)
                && (feat->career || done.count >= feat->deed.count))
                m_featsEarned[feat->id] += double(done.count) / feat->deed.count;
        }
    }

    const Content &m_content;
    const Trial &m_trial;
    TrialStats m_stats;
    Histogram m_wonRuns;
    Histogram m_turns;
    Histogram m_homeRuns;
    Histogram m_extraInnings;
    double m_metaPoints = 0;
    double m_innings = 0;
    double m_waits = 0;
    std::chrono::duration<double> m_played{};
    /// How many times over each feat has been earned.
    std::map<std::string, double> m_featsEarned;
};

} // namespace

TrialStats simulate(const Content &content, const Trial &trial,
                    const std::function<void(int)> &onRun)
{
    TrialCounter counter(content, trial);
    for (int first = 0; first < trial.runs; first += runsPerBatch) {
        const std::vector<SimulatedRun> batch =
            mapInParallel(std::min(runsPerBatch, trial.runs - first),
                          [&](int index) { return simulateRun(content, trial, first + index); });
        for (int done = first; const SimulatedRun &run : batch) {
            counter.add(run);
            if (onRun)
                onRun(++done);
        }
    }
    return std::move(counter).total();
}

} // namespace hrd::game
