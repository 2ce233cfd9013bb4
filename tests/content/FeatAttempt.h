#pragma once

#include "game/run/Rewards.h"
#include "tests/support/TestRun.h"

namespace hrd::test {

/// Does a feat's deed through the rules, in a run that it picks and steers by the deed's own
/// conditions. Pitchers have no perks, and plain props stand in for the cards that a player would
/// need, so that no card's numbers matter. It throws std::runtime_error if it finds no way.
class FeatAttempt
{
public:
    FeatAttempt(const Content &content, const Feat &feat, Profile &profile);

    /// Does the deed that often, ends the run and pays it into the profile.
    Award play(int times) &&;

private:
    [[nodiscard]] std::optional<int> least(Fact fact) const;
    [[nodiscard]] std::optional<int> most(Fact fact) const;
    [[nodiscard]] Content stageFor(Content content) const;
    [[nodiscard]] TestRun start(const Content &content) const;

    void goToItsInning();
    void step();
    void bat();
    [[nodiscard]] std::optional<Stroke> preparation();
    [[nodiscard]] Stroke strokeThatDoesIt();
    void hitItTo(PlayerId holder);
    void clear();
    void deal();

    const Feat &m_feat;
    Profile &m_profile;
    TestRun m_test;
    Stroke m_lastStroke;
};

} // namespace hrd::test
