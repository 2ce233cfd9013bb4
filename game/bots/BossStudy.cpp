#include "game/bots/BossStudy.h"

#include "game/bots/Parallel.h"

namespace hrd::game {

namespace {

double scoreAgainst(const Content &content, Trial trial, RunState run, const Pitcher &pitcher,
                    Strategy strategy)
{
    const int inning = run.inning + 1;
    run.innings.at(std::size_t(inning - 1)) = {maxPoints, pitcher.id, true};
    // One trick could outweigh all the rest of an inning.
    for (Player &player : run.players) {
        player.hand = {};
        std::erase_if(player.stall.picks,
                      [&](const std::string &id) { return find(content.tricks, id); });
    }
    for (SimulatedSeat &seat : trial.team)
        seat.strategy = strategy;
    return double(playOn(content, trial, std::move(run), inning).inningAt(inning).score);
}

/// One team's scores against one boss, and against the first pitcher.
struct TeamScores
{
    const Pitcher *boss = nullptr;
    double heeding = 0;
    double ignoring = 0;
    double usual = 0;
};

/// The scores are shares of the team's mean, so that a strong team counts no more than a weak one.
std::vector<TeamScores> studyInning(const Content &content, const Trial &trial, int number,
                                    int inning)
{
    const std::optional<RunState> run = shopAfter(content, trial, number, inning - 1);
    if (!run)
        return {};
    const auto score = [&](const Pitcher &pitcher, Strategy strategy) {
        return scoreAgainst(content, trial, *run, pitcher, strategy);
    };
    const double usual = score(content.pitchers.front(), Strategy::Sensible);
    std::vector<TeamScores> scores;
    double total = 1;
    for (const Pitcher &boss : content.pitchers) {
        if (boss.boss && boss.finale == (inning == standardInnings)) {
            scores.push_back({&boss, score(boss, Strategy::Sensible),
                              score(boss, Strategy::IgnoresBoss), usual});
            total += scores.back().heeding + scores.back().ignoring + usual;
        }
    }
    for (TeamScores &each : scores) {
        for (double *part : {&each.heeding, &each.ignoring, &each.usual})
            *part *= double(scores.size()) / total;
    }
    return scores;
}

} // namespace

std::vector<BossFinding> studyBosses(const Content &content, const Trial &trial)
{
    constexpr std::array innings{3, standardInnings, 6, standardInnings};
    const auto teams = mapInParallel(2 * trial.runs, [&](int number) {
        return studyInning(content, trial, number,
                           innings.at(std::size_t(number) % innings.size()));
    });
    std::vector<BossFinding> means;
    for (const Pitcher &boss : content.pitchers) {
        TeamScores sum;
        for (const std::vector<TeamScores> &team : teams) {
            if (const auto found = std::ranges::find(team, &boss, &TeamScores::boss);
                found != team.end()) {
                sum.heeding += found->heeding;
                sum.ignoring += found->ignoring;
                sum.usual += found->usual;
            }
        }
        if (sum.usual > 0)
            means.push_back({&boss, sum.heeding / sum.usual, sum.ignoring / sum.usual});
    }
    return means;
}

} // namespace hrd::game
