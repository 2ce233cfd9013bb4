#include "game/run/Rewards.h"

#include "game/run/Records.h"

#include <algorithm>
#include <array>

namespace hrd::game {

namespace {

/// ×1, ×1.5 or ×2.5, rounded down.
int forDifficulty(std::int64_t amount, Difficulty difficulty)
{
    constexpr std::array halves{2, 3, 5};
    return capped(amount * halves.at(std::size_t(difficulty)) / 2);
}

/// The score that meta points are paid for. One huge hit must not buy the whole clubhouse.
Points paidScore(const RunState &run)
{
    Points total = 0;
    for (const Inning &inning : run.innings)
        total += std::min(inning.score, inning.goal + maxPaidBeyondGoal);
    return total;
}

std::vector<OpenedMap> openMaps(const Content &content, const Profile &profile)
{
    std::vector<OpenedMap> open;
    for (const Park &park : content.parks) {
        for (const Difficulty difficulty :
             {Difficulty::Rookie, Difficulty::Pro, Difficulty::Legend}) {
            if (isOpen(content, profile, park.id, difficulty))
                open.push_back({park.id, difficulty});
        }
    }
    return open;
}

void recordMap(const Content &content, Profile &profile, const RunState &run, Award &award)
{
    const std::vector<OpenedMap> before = openMaps(content, profile);
    MapRecord record{run.setup.parkId, run.setup.difficulty, run.won(), run.totalScore()};
    if (const MapRecord *old = profile.record(record.parkId, record.difficulty)) {
        record.won = record.won || old->won;
        record.bestScore = std::max(record.bestScore, old->bestScore);
        std::erase(profile.maps, MapRecord(*old));
    }
    profile.maps.push_back(record);
    award.opened = openMaps(content, profile);
    std::erase_if(award.opened,
                  [&](const OpenedMap &map) { return std::ranges::count(before, map) > 0; });
}

void addXp(Profile &profile, const Award &award)
{
    const auto batter = std::ranges::find(profile.batters, award.batterId, &BatterXp::batterId);
    if (batter == profile.batters.end())
        profile.batters.push_back({award.batterId, award.xp});
    else
        addCapped(batter->xp, award.xp);
}

void recordSolo(Profile &profile, const RunState &run, const Seat &seat, Award &award)
{
    const Points score = run.totalScore();
    award.newBest = score > profile.bestSoloScore;
    profile.bestSoloScore = std::max(profile.bestSoloScore, score);
    if (!run.setup.ranked || run.assisted)
        return;
    auto &board = profile.leaderboard;
    const auto place =
        std::ranges::upper_bound(board, score, std::greater(), &LeaderboardRow::score);
    if (const auto above = std::size_t(place - board.begin()); above < leaderboardRows) {
        board.insert(place, {seat.name, seat.batterId, run.setup.parkId, run.setup.difficulty,
                             run.setup.seed, score, run.inningsCleared()});
        board.resize(std::min(board.size(), leaderboardRows));
        award.rank = int(above) + 1;
    }
}

void putRecord(Profile &profile, const DifficultyRecord &record)
{
    std::erase_if(profile.difficulties, [&](const DifficultyRecord &each) {
        return each.difficulty == record.difficulty;
    });
    profile.difficulties.push_back(record);
}

/// Opens the next park, difficulty and league.
void recordOrdinaryRun(const Content &content, Profile &profile, const RunState &run, Award &award)
{
    const Difficulty difficulty = run.setup.difficulty;
    const int leagues = openLeagues(content, profile, difficulty);
    recordMap(content, profile, run, award);
    if (DifficultyRecord record = profile.recordOn(difficulty);
        run.won() && run.rules().league > record.league) {
        record.league = run.rules().league;
        putRecord(profile, record);
    }
    if (const int now = openLeagues(content, profile, difficulty); now > leagues)
        award.openedLeague = now;
}

void recordDaily(Profile &profile, const RunState &run, const PastRun &past, Award &award)
{
    noteDailyTry(profile, run);
    const auto first = std::ranges::find(profile.dailies, run.setup.runId, &DailyTry::runId);
    award.dailyCounted = first != profile.dailies.end();
    if (award.dailyCounted)
        first->result = past;
}

Award recordExtraInnings(Profile &profile, const RunState &run)
{
    DifficultyRecord record = profile.recordOn(run.setup.difficulty);
    const std::pair reached(run.inningsCleared(), run.totalScore());
    const bool isBest = reached > std::pair(record.inningsCleared, record.score);
    if (isBest) {
        std::tie(record.inningsCleared, record.score) = reached;
        putRecord(profile, record);
    }
    return {.newBest = isBest, .extraInnings = true};
}

Award pay(const Content &content, Profile &profile, const RunState &run, const Player &me)
{
    const int cleared = run.inningsCleared();
    const Difficulty difficulty = run.setup.difficulty;
    Award award{
        .metaPoints =
            forDifficulty(cleared * 10 + paidScore(run) / 500 + (run.won() ? 50 : 0), difficulty),
        .xp = forDifficulty(
            cleared * 25 + std::int64_t(me.box.homeRuns) * 5 + (run.won() ? 150 : 0), difficulty),
        .homeRuns = me.box.homeRuns,
        .batterId = me.seat.batterId,
        .xpBefore = profile.xpOf(me.seat.batterId)};
    addCapped(profile.metaPoints, award.metaPoints);
    addXp(profile, award);
    if (run.rules().isOrdinary())
        recordOrdinaryRun(content, profile, run, award);
    if (run.rules().soloRecords)
        recordSolo(profile, run, me.seat, award);
    const std::string &challenge = run.rules().challengeId;
    award.firstChallengeWin =
        run.won() && !challenge.empty() && std::ranges::count(profile.challenges, challenge) == 0;
    if (award.firstChallengeWin)
        profile.challenges.push_back(challenge);

    addCapped(profile.runs, 1);
    addCapped(profile.wins, int(run.won()));
    addCapped(profile.homeRuns, me.box.homeRuns);
    return award;
}

} // namespace

std::optional<Award> payOut(const Content &content, Profile &profile, const RunState &run,
                            PlayerId player, const std::string &today)
{
    const Player *me = run.player(player);
    if (run.phase != Phase::Over || !run.rules().counts() || !me
        || me->seat.presence == PresenceState::Left
        || std::ranges::count(profile.paidRuns, run.setup.runId) > 0)
        return std::nullopt;
    if (profile.paidRuns.size() >= rememberedRuns)
        profile.paidRuns.erase(profile.paidRuns.begin());
    profile.paidRuns.push_back(run.setup.runId);

    Award award =
        run.rules().paid ? pay(content, profile, run, *me) : recordExtraInnings(profile, run);
    award.feats = earnFeats(content, profile, run, player);
    profile.longestFt = std::max(profile.longestFt, me->box.longestFt);
    noteMet(profile, cardsInView(run, player));
    recordDaily(profile, run, addToHistory(profile, run, *me, today), award);
    return award;
}

} // namespace hrd::game
