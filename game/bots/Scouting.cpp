#include "game/bots/Scouting.h"

#include "game/run/Facts.h"

#include <algorithm>
#include <cmath>

namespace hrd::game {

namespace {

/// A running average, in which each entry has its own weight.
class ScoutingAverage
{
public:
    void add(const Scouting &entry, double weight)
    {
        m_weight += weight;
        for (const auto field :
             {&Scouting::boss, &Scouting::specialBall, &Scouting::breakingBall, &Scouting::mph})
            m_average.*field +=
                (entry.*field - m_average.*field) * weight / std::max(m_weight, 1e-9);
    }

    [[nodiscard]] Scouting average() const { return m_average; }

private:
    Scouting m_average;
    double m_weight = 0;
};

double chanceOfBall(const Content &content, const std::string &id)
{
    const Ball *ball = find(content.balls, id);
    return ball ? ball->chance : 0;
}

} // namespace

Scouting scoutInning(const Content &content, const RunState &run, const Inning &inning)
{
    const Pitcher &pitcher = findOrFirst(content.pitchers, inning.pitcherId);
    const Park &park = findOrFirst(content.parks, run.setup.parkId);
    const double specialBall =
        std::lerp(chanceOfBall(content, park.ballId), 1, chanceOfBall(content, pitcher.ballId));
    ScoutingAverage mix;
    for (const PitchShare &share : pitcher.mix) {
        const auto pitch =
            std::ranges::find(content.tuning.pitches, share.kind, &PitchTuning::kind);
        if (pitch == content.tuning.pitches.end())
            continue;
        Facts facts;
        facts.notePitch({.kind = share.kind});
        mix.add({double(inning.boss), specialBall, facts[Fact::BreakingBall], pitch->speedMph},
                share.weight);
    }
    return mix.average();
}

Scouting scoutAhead(const Content &content, const RunState &run)
{
    ScoutingAverage innings;
    for (int next = run.inning; next < std::ssize(run.innings); ++next)
        innings.add(scoutInning(content, run, run.innings.at(std::size_t(next))),
                    std::ldexp(1.0, -next));
    return innings.average();
}

} // namespace hrd::game
