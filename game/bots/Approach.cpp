#include "game/bots/Approach.h"

#include "game/bots/Carry.h"
#include "game/run/AtBat.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr double zigzagDeg = 13;
constexpr double sideLaneDeg = 28;

/// How much a ball is worth hitting hard: 0 for a plain one, and more the rarer it is. A ball that
/// works from the pocket, or off a slap, ranks below a plain one.
int rankOf(const Content &content, const OwnedBall &owned)
{
    const BagBall *ball = find(content.bagBalls, owned.id);
    if (!ball || ball->perks.empty())
        return 0;
    const Perk &first = ball->perks.front();
    return first.reach == Reach::Pocket || first.on == Trigger::Single ? -1 : 1 + int(ball->rarity);
}

bool worksFromThePocket(const Content &content, const OwnedBall &owned)
{
    const BagBall *ball = find(content.bagBalls, owned.id);
    return ball && std::ranges::count(ball->perks, Reach::Pocket, &Perk::reach) > 0;
}

Intent intentWith(const Approach &approach, const Situation &now, bool plainBall)
{
    const bool mayTake = now.strikes + 1 < strikesPerOut;
    if (approach.takesLastBall && now.bucket == 1 && now.memory.reprieves == 0)
        return Intent::Take;
    // The bucket's last ball is the last chance to bring the runners home.
    if (now.bucket <= 1)
        return Intent::Charge;
    if (approach.takesFirstPitch && now.memory.turnTakes == 0 && mayTake)
        return Intent::Take;
    if (now.runners < approach.runners
        || (approach.slapsPlainBalls && plainBall && now.runners < bases))
        return Intent::Slap;
    return now.strikes < approach.strikes && mayTake ? Intent::Take : Intent::Charge;
}

double bearingOfATarget(const Grounds &grounds, std::span<const Glove> gloves)
{
    const auto isOpen = [&](double bearingDeg) {
        return std::ranges::count(grounds.field().closed, laneOf(bearingDeg)) == 0;
    };
    // A glove is nearer the middle than a park's own targets, and so easier to reach.
    if (grounds.targetCount() == std::ssize(grounds.park().targets) && !gloves.empty()
        && isOpen(bearingOfSection(gloves.front().section)))
        return bearingOfSection(gloves.front().section);
    // The last is the one planted last, if any was.
    const int count = grounds.targetCount();
    for (int index = count - 1; index >= 0; --index) {
        const double bearingDeg = grounds.target(index).bearingDeg;
        if (isOpen(bearingDeg))
            return bearingDeg;
    }
    return 0;
}

} // namespace

Intent intentOf(const Approach &approach, const Situation &now, const Bag &bag)
{
    const std::optional<int> next = bag.upcoming();
    if (next && bag.at(*next).rested < approach.pocketWait && now.bucket > 1)
        return now.runners < bases || now.strikes + 1 == strikesPerOut ? Intent::Slap
                                                                       : Intent::Take;
    return intentWith(approach, now, !next || bag.at(*next).id.empty());
}

bool wantsSwap(const Content &content, const Approach &approach, const Situation &now,
               const Bag &bag)
{
    const std::optional<int> place = bag.upcoming();
    if (!place || !approach.usesPocket)
        return false;
    const OwnedBall &next = bag.at(*place);
    const OwnedBall &pocket = bag.at(Bag::pocket);
    if (approach.pocketWait > 0)
        return next.rested < approach.pocketWait && pocket.rested >= approach.pocketWait;
    if (next.id == pocket.id || worksFromThePocket(content, pocket))
        return false;
    if (worksFromThePocket(content, next))
        return true;
    const int gain = rankOf(content, pocket) - rankOf(content, next);
    const bool setsUp = approach.slapsPlainBalls && now.runners < bases && now.bucket > 2;
    return !setsUp && intentWith(approach, now, false) == Intent::Charge ? gain > 0 : gain < 0;
}

Aim aimOf(const Approach &approach, const InningMemory &memory)
{
    if (!approach.variesAim || memory.lastAim != approach.aim)
        return approach.aim;
    return approach.aim == Aim::Level ? Aim::Low : Aim::Level;
}

double pushDegOf(const Approach &approach, const Situation &now, const Grounds &grounds, Side side,
                 std::span<const Glove> gloves)
{
    const auto toward = [side](double bearingDeg) {
        return directionFor(bearingDeg, side) * handedness(side);
    };
    switch (approach.steering) {
    case Steering::Fixed:
        break;
    case Steering::Zigzag:
        return (now.lastHitBearingDeg.raw > 0 ? -zigzagDeg : zigzagDeg) * handedness(side);
    case Steering::OpenLane:
        for (const double bearingDeg :
             {0.0, -sideLaneDeg * handedness(side), sideLaneDeg * handedness(side)}) {
            if (std::ranges::count(grounds.field().closed, laneOf(bearingDeg)) == 0)
                return toward(bearingDeg);
        }
        break;
    case Steering::Target:
        return toward(bearingOfATarget(grounds, gloves));
    }
    return approach.pushDeg;
}

bool hasCome(TrickMoment moment, const Content &content, const Approach &approach,
             const Situation &now, const Bag &bag)
{
    switch (moment) {
    case TrickMoment::TurnStart:
        return now.turnPitches == 0;
    case TrickMoment::AfterSpecialBall:
        return now.turnPitches > 0 && (!now.memory.lastBall.empty() || now.strikes > 0);
    case TrickMoment::LastBall:
        return now.bucket == 1;
    case TrickMoment::BestBall:
        break;
    }
    if (intentOf(approach, now, bag) != Intent::Charge)
        return false;
    const auto rankAhead = [&](int ahead) {
        const std::optional<int> place = bag.upcoming(ahead);
        return place && ahead < now.bucket ? rankOf(content, bag.at(*place)) : 0;
    };
    return rankAhead(0) >= std::max(rankAhead(1), rankAhead(2));
}

} // namespace hrd::game
