#include "game/bots/TrialStats.h"

#include "game/bots/Parallel.h"
#include "game/run/Rewards.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int runsPerBatch = 100;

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

int metaPointsFor(const Content &content, const RunState &run)
{
    Profile profile;
    return payOut(content, profile, run, PlayerId(0)).value_or(Award()).metaPoints;
}

} // namespace

TrialStats simulate(const Content &content, const Trial &trial,
                    const std::function<void(int)> &onRun)
{
    using namespace std::chrono_literals;
    TrialStats findings{.runs = trial.runs};
    Histogram wonRuns;
    Histogram turns;
    Histogram homeRuns;
    double metaPoints = 0;
    std::chrono::duration<double> played{};
    std::vector<SimulatedRun> batch;
    for (int number = 0; number < trial.runs; ++number) {
        if (number % runsPerBatch == 0)
            batch = mapInParallel(std::min(runsPerBatch, trial.runs - number), [&](int index) {
                return simulateRun(content, trial, number + index);
            });
        const SimulatedRun &run = batch.at(std::size_t(number % runsPerBatch));
        for (int inning = 0; inning < run.state.inningsCleared(); ++inning)
            findings.cleared.at(std::size_t(inning)) += 1;
        for (const Millis turn : run.turns)
            turns.add(turn / 100ms);
        for (const Hit &hit : run.state.hits) {
            if (hit.outcome == Outcome::HomeRun) {
                homeRuns.add(hit.distanceFt);
                findings.longestFt = std::max(findings.longestFt, hit.distanceFt);
            }
        }
        if (run.state.won()) {
            wonRuns.add(run.length / 6s);
            countBuilds(run.state, findings.heldByWinners);
            findings.explosiveShare += int(run.bestPlay >= run.state.innings.back().goal);
        }
        metaPoints += metaPointsFor(content, run.state);
        played += run.length;
        if (onRun)
            onRun(number + 1);
    }

    for (auto &[id, share] : findings.heldByWinners) {
        share /= findings.cleared.back() * double(trial.team.size());
        if (const Item *item = find(content.items, id); item && item->kind == ItemKind::Item)
            findings.mostHeldShare = std::max(findings.mostHeldShare, share);
    }
    findings.explosiveShare /= std::max(findings.cleared.back(), 1.0);
    for (double &share : findings.cleared)
        share /= std::max(trial.runs, 1);
    findings.winRate = findings.cleared.back();
    findings.medianWonRunMinutes = wonRuns.median(10);
    findings.medianTurnSeconds = turns.median(10);
    findings.medianHomeRunFt = homeRuns.median(1);
    findings.metaPointsPerHour = trial.runs > 0 ? metaPoints / (played / 1h) : 0;
    return findings;
}

} // namespace hrd::game
