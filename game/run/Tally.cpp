#include "game/run/Tally.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr double maxFeet = 1e6;
/// The most extra times that one card counts.
constexpr int maxRepeats = 10;

/// Keeps the running feet and mult. It rounds after every step, so that the totals on screen
/// multiply to the points.
class TallyBuilder
{
public:
    TallyBuilder(int feet, std::vector<TallyStep> *steps)
        : m_feet(feet)
        , m_steps(steps)
    {
    }

    void addFeet(double feet, std::string_view source, std::string_view label)
    {
        step(m_feet + feet, m_mult.value(), source, label);
    }

    void addMult(double mult, std::string_view source, std::string_view label)
    {
        step(m_feet, m_mult.value() + mult, source, label);
    }

    void timesMult(double factor, std::string_view source, std::string_view label)
    {
        if (step(m_feet, m_mult.value() * factor, source, label) && m_steps)
            m_steps->back().times = Mult::of(std::clamp(factor, 0.0, maxMult));
    }

    [[nodiscard]] Tally total() const
    {
        const bool fits = m_feet == 0 || m_mult.raw <= 100 * maxPoints / m_feet;
        return {m_mult, fits ? m_feet * m_mult.raw / 100 : maxPoints};
    }

private:
    /// False if it changes nothing.
    bool step(double feet, double mult, std::string_view source, std::string_view label)
    {
        const int wholeFeet = int(std::lround(std::clamp(feet, 0.0, maxFeet)));
        const Mult rounded = Mult::of(std::clamp(mult, 0.0, maxMult));
        if (wholeFeet == m_feet && rounded == m_mult)
            return false;
        m_feet = wholeFeet;
        m_mult = rounded;
        if (m_steps) {
            m_steps->resize(std::min(m_steps->size(), maxTallySteps - 1));
            m_steps->push_back({std::string(source), std::string(label), m_feet, m_mult});
        }
        return true;
    }

    int m_feet;
    Mult m_mult{100};
    std::vector<TallyStep> *m_steps;
};

/// How many times the card in each slot counts. A repeat is never repeated itself.
class Repeats
{
public:
    Repeats(std::span<const Firing> firings, int items)
    {
        for (const Firing &firing : firings) {
            const ActivePerk &active = firing.active;
            if (active.perk->effect != Effect::Repeat)
                continue;
            const SlotSet slots = slotsOf(active.perk->of, active.originSlot, items);
            for (std::size_t slot = 0; slot < m_extra.size(); ++slot) {
                if (slots.test(slot))
                    m_extra[slot] =
                        std::clamp(m_extra[slot] + wholeAmount(firing.amount), 0, maxRepeats);
            }
        }
    }

    [[nodiscard]] int timesOf(const Firing &firing) const
    {
        return 1 + m_extra.at(std::size_t(firing.active.slot));
    }

private:
    std::array<int, noSlot + 1> m_extra{};
};

void countFiring(TallyBuilder &builder, TallyEffect effect, const Firing &firing)
{
    const Card &source = *firing.active.source;
    switch (effect) {
    case TallyEffect::AddFeet:
        builder.addFeet(firing.amount, source.id, source.name);
        break;
    case TallyEffect::AddMult:
        builder.addMult(firing.amount, source.id, source.name);
        break;
    case TallyEffect::TimesMult:
        builder.timesMult(firing.amount, source.id, source.name);
        break;
    case TallyEffect::RunnerBonus: // runnerFactorOf() adds these up
    case TallyEffect::Repeat:      // and Repeats these
        break;
    }
}

/// Counts what the ball and its fragments have landed in, and the fragments' own feet.
void countLandings(TallyBuilder &builder, TallyEffect stage, const HomeRun &homeRun)
{
    const auto countTarget = [&](std::optional<int> index) {
        if (!index)
            return;
        const Target target = homeRun.grounds.target(*index);
        if (stage == TallyEffect::AddFeet)
            builder.addFeet(target.addFeet, "target", target.name);
        else
            builder.addMult(target.addMult, "target", target.name);
    };
    countTarget(homeRun.result.target);
    for (const Fragment &fragment : homeRun.result.fragments) {
        if (fragment.verdict != Verdict::HomeRun || !homeRun.splitter)
            continue;
        if (stage == TallyEffect::AddFeet)
            builder.addFeet(fragment.distanceFt, homeRun.splitter->id, homeRun.splitter->name);
        countTarget(fragment.target);
    }
}

double runnerFactorOf(const Tuning &tuning, int runners, std::span<const Firing> firings,
                      const Repeats &repeats)
{
    double bonus = 0;
    for (const Firing &firing : firings) {
        if (firing.active.perk->effect == Effect::RunnerBonus)
            bonus += firing.amount * repeats.timesOf(firing);
    }
    return 1 + runners * (tuning.runnerBonus + bonus);
}

} // namespace

Tally countHomeRun(const Tuning &tuning, const HomeRun &homeRun, std::span<const Firing> firings,
                   std::vector<TallyStep> *steps)
{
    using enum TallyEffect;
    TallyBuilder builder(homeRun.result.distanceFt, steps);
    const Repeats repeats(firings, homeRun.items);
    for (const TallyEffect stage : {AddFeet, AddMult, TimesMult}) {
        if (stage != TimesMult)
            countLandings(builder, stage, homeRun);
        if (stage == AddMult && homeRun.result.glove != nobody)
            builder.addMult(tuning.glove.addMult, gloveSource, {});
        if (stage == TimesMult && homeRun.caughtBall)
            builder.timesMult(tuning.glove.caughtBallMult, caughtBallSource, {});
        for (const Firing &firing : firings) {
            if (firing.effect<TallyEffect>() != stage)
                continue;
            for (int times = repeats.timesOf(firing); times > 0; --times)
                countFiring(builder, stage, firing);
        }
    }
    builder.timesMult(runnerFactorOf(tuning, homeRun.runners, firings, repeats), "runners", {});
    return builder.total();
}

double runnerFactor(const Tuning &tuning, const HomeRun &homeRun, std::span<const Firing> firings)
{
    return runnerFactorOf(tuning, homeRun.runners, firings, Repeats(firings, homeRun.items));
}

} // namespace hrd::game
