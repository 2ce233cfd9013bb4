#include "game/run/Calls.h"

#include <algorithm>
#include <array>

namespace hrd::game {

namespace {

/// Of several calls, an out stands. Otherwise the batter gets the best, so that one card never
/// takes back another's home run.
constexpr std::array callsByPrecedence{Verdict::RuledOut, Verdict::HomeRun, Verdict::Single,
                                       Verdict::Walk,     Verdict::NoPitch, Verdict::BasesFull};

std::optional<Verdict> verdictOf(const Firing &firing, bool wasHit, int runners)
{
    switch (firing.effect<CallEffect>().value_or(CallEffect::NoPitch)) {
    case CallEffect::HomeRun:
        return wasHit ? std::optional(Verdict::HomeRun) : std::nullopt;
    case CallEffect::Single:
        return runners >= bases ? Verdict::BasesFull : wasHit ? Verdict::Single : Verdict::Walk;
    case CallEffect::Out:
        return Verdict::RuledOut;
    case CallEffect::NoPitch:
        break;
    }
    return Verdict::NoPitch;
}

} // namespace

Verdict verdictByPerks(const AtBatResult &result, int runners, std::vector<Firing> &firings)
{
    for (const Verdict verdict : callsByPrecedence) {
        const auto differs = [&](const Firing &firing) {
            return verdictOf(firing, result.zone != Zone::Miss, runners) != verdict;
        };
        if (!std::ranges::all_of(firings, differs)) {
            std::erase_if(firings, differs);
            return verdict;
        }
    }
    firings.clear();
    return result.verdict;
}

void countPlay(PlayFeed &play, const Situation &now)
{
    play.bucket = std::max(now.bucket - 1, 0);
    play.runners = now.runners;
    play.outsLeft = now.outsLeft;
    play.outcome = Outcome::Out;
    if (play.verdict == Verdict::HomeRun) {
        play.outcome = Outcome::HomeRun;
        play.runners = 0;
    } else if (play.verdict == Verdict::Single || play.verdict == Verdict::Walk) {
        play.outcome = Outcome::Single;
        play.runners += 1;
    } else if (play.verdict == Verdict::NoPitch) {
        play.outcome = Outcome::NoPitch;
        play.strikes = now.strikes;
    } else if (isStrike(play.verdict) && now.strikes + 1 < strikesPerOut) {
        play.outcome = Outcome::Strike;
        play.strikes = now.strikes + 1;
    }
}

void moveOn(Situation &now, const PlayFeed &play)
{
    InningMemory &memory = now.memory;
    now.score = play.teamScore;
    now.outsLeft = play.outsLeft;
    now.strikes = play.strikes;
    now.bucket = play.bucket;
    now.runners = play.runners;
    now.turnPitches += 1;
    now.secondLife = now.secondLife && !play.secondLife;
    if (isFairBall(play.verdict))
        now.lastHitBearingDeg = play.bearingDeg;
    if (play.outcome == Outcome::HomeRun) {
        addCapped(now.streak, 1);
        addCapped(now.turnHomeRuns, 1);
        addCapped(now.inningHomeRuns, 1);
        now.inheritedRunners = 0;
        memory.lastHomeRunFt = play.distanceFt;
        memory.markFt = std::max(memory.markFt, play.distanceFt);
    } else if (play.outcome == Outcome::Single) {
        memory.markFt = 0;
    }
    if (play.turnOver == TurnReason::Passed) {
        memory.passedStreak = now.streak;
        memory.reprieves += 1;
    }
    if (play.outcome == Outcome::Strike || play.outcome == Outcome::Out)
        now.streak = 0;
}

} // namespace hrd::game
