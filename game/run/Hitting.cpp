#include "game/run/Hitting.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int maxFragments = 4;
constexpr double fragmentGapDeg = 11;
constexpr double fragmentSpeed = 0.96;

} // namespace

double levelBonus(const Content &content, int level)
{
    const LevelTuning &levels = content.tuning.levels;
    return (std::min(level, levels.cap) - 1) * levels.powerPerLevel;
}

SwingExtras swingExtrasOf(const Perks &perks, const Facts &facts, const Contact &contact)
{
    SwingExtras extras;
    Boost &boost = extras.boost;
    const auto add = [&](SwingEffect effect, double amount, const ActivePerk &active) {
        switch (effect) {
        case SwingEffect::Power:
            boost.power += amount;
            break;
        case SwingEffect::LaunchDeg:
            boost.launchDeg += amount;
            break;
        case SwingEffect::Gravity:
            boost.gravity += amount;
            break;
        case SwingEffect::Curve:
            boost.curveAccel += amount;
            break;
        case SwingEffect::CurveIn:
            boost.curveAccel += contact.directionDeg < 0 ? amount : -amount;
            break;
        case SwingEffect::Split:
            extras.fragments = std::clamp(extras.fragments + wholeAmount(amount), 0, maxFragments);
            extras.splitter = active.source;
            break;
        }
    };
    perks.applyEach<SwingEffect>(Trigger::Swing, facts, add);
    return extras;
}

AtBatResult landAll(const Launch &launch, int fragments, const Grounds &grounds, Lander lander)
{
    AtBatResult best = lander(launch, grounds);
    std::vector<Fragment> others;
    for (int index = 0; index < fragments; ++index) {
        const int gaps = index / 2 + 1;
        Launch fragment = launch;
        fragment.directionDeg += (index % 2 == 0 ? -gaps : gaps) * fragmentGapDeg;
        fragment.exitSpeedMph *= fragmentSpeed;
        AtBatResult other = lander(fragment, grounds);
        if (other.verdict == Verdict::HomeRun && best.verdict != Verdict::HomeRun)
            std::swap(best, other);
        others.push_back({other.verdict, other.distanceFt, other.bearingDeg, other.target});
    }
    best.fragments = std::move(others);
    return best;
}

} // namespace hrd::game
