#include "game/run/Tally.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr std::size_t maxTallySteps = 60;

/// Rounds after every step, so that the totals on screen multiply to the points.
class Counter
{
public:
    explicit Counter(double feet)
        : m_feet(int(feet))
    {
        m_steps.reserve(8);
    }

    void count(Effect effect, double amount, const std::string &source, const std::string &label)
    {
        const double feet = m_feet + (effect == Effect::AddFeet ? amount : 0);
        const double mult = effect == Effect::TimesMult
                                ? m_mult.value() * amount
                                : m_mult.value() + (effect == Effect::AddMult ? amount : 0);
        const TallyStep step{source, label, int(std::lround(std::clamp(feet, 0.0, 1e6))),
                             Hundredths::of(std::clamp(mult, 0.0, 1e6))};
        if (step.feet == m_feet && step.mult == m_mult)
            return;
        m_feet = step.feet;
        m_mult = step.mult;
        if (m_steps.size() == maxTallySteps)
            m_steps.pop_back();
        m_steps.push_back(step);
    }

    [[nodiscard]] Tally total() &&
    {
        return {std::move(m_steps),
                int(std::min<std::int64_t>(std::int64_t(m_feet) * m_mult.raw / 100, maxScore))};
    }

private:
    int m_feet;
    Hundredths m_mult{100};
    std::vector<TallyStep> m_steps;
};

} // namespace

Tally countHomeRun(const Tuning &tuning, const Perks &perks, const Facts &facts,
                   const Target *target)
{
    Counter counter(facts[Fact::DistanceFt]);
    for (const Effect effect : {Effect::AddFeet, Effect::AddMult, Effect::TimesMult}) {
        if (target && effect != Effect::TimesMult)
            counter.count(effect, effect == Effect::AddFeet ? target->addFeet : target->addMult,
                          "target", target->name);
        perks.forEachFiring(Trigger::HomeRun, facts, [&](const ActivePerk &active, double amount) {
            if (active.perk->effect == effect)
                counter.count(effect, amount, active.source->id, active.source->name);
        });
    }
    const double bonus =
        tuning.runnerBonus + perks.sum(Trigger::HomeRun, Effect::RunnerBonus, facts);
    counter.count(Effect::TimesMult, 1 + facts[Fact::Runners] * bonus, "runners", {});
    return std::move(counter).total();
}

} // namespace hrd::game
