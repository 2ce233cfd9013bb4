#include "game/run/Tally.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr std::size_t maxTallySteps = 60;

/// What a step of the tally does. Steps are counted in this order.
enum class TallyOperation { AddFeet, AddMult, TimesMult };

/// A step that a perk asks for.
struct TallyTerm
{
    TallyOperation operation = TallyOperation::AddFeet;
    double amount = 0;
    const Card *source = nullptr;
};

/// What perks add to a home run.
struct TallyExtras
{
    std::vector<TallyTerm> terms;
    double runnerBonus = 0;

    [[nodiscard]] double runnerFactor(const Tuning &tuning, const Facts &facts) const
    {
        return 1 + facts[Fact::Runners] * (tuning.runnerBonus + runnerBonus);
    }
};

TallyExtras tallyExtrasOf(const Perks &perks, const Facts &facts)
{
    TallyExtras extras;
    extras.terms.reserve(8);
    perks.applyEach<TallyEffect>(
        Trigger::HomeRun, facts, [&](TallyEffect effect, double amount, const ActivePerk &active) {
            switch (effect) {
            case TallyEffect::AddFeet:
                extras.terms.push_back({TallyOperation::AddFeet, amount, active.source});
                break;
            case TallyEffect::AddMult:
                extras.terms.push_back({TallyOperation::AddMult, amount, active.source});
                break;
            case TallyEffect::TimesMult:
                extras.terms.push_back({TallyOperation::TimesMult, amount, active.source});
                break;
            case TallyEffect::RunnerBonus:
                extras.runnerBonus += amount;
                break;
            }
        });
    return extras;
}

/// Keeps the running feet and mult. It rounds after every step, so that the totals on screen
/// multiply to the points.
class TallyBuilder
{
public:
    explicit TallyBuilder(double feet)
        : m_feet(int(feet))
    {
        m_steps.reserve(8);
    }

    void count(TallyOperation operation, double amount, const std::string &source,
               const std::string &label)
    {
        const double feet = m_feet + (operation == TallyOperation::AddFeet ? amount : 0);
        const double mult =
            operation == TallyOperation::TimesMult
                ? m_mult.value() * amount
                : m_mult.value() + (operation == TallyOperation::AddMult ? amount : 0);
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
    TallyBuilder counter(facts[Fact::DistanceFt]);
    const TallyExtras extras = tallyExtrasOf(perks, facts);
    using enum TallyOperation;
    for (const TallyOperation operation : {AddFeet, AddMult, TimesMult}) {
        if (target && operation != TimesMult)
            counter.count(operation, operation == AddFeet ? target->addFeet : target->addMult,
                          "target", target->name);
        for (const TallyTerm &term : extras.terms) {
            if (term.operation == operation)
                counter.count(operation, term.amount, term.source->id, term.source->name);
        }
    }
    counter.count(TimesMult, extras.runnerFactor(tuning, facts), "runners", {});
    return std::move(counter).total();
}

double runnerFactor(const Tuning &tuning, const Perks &perks, const Facts &facts)
{
    return tallyExtrasOf(perks, facts).runnerFactor(tuning, facts);
}

} // namespace hrd::game
