#pragma once

#include "game/run/Perks.h"

namespace hrd::game {

/// A park as the cards of a run have left it. It refers to its arguments.
class Grounds
{
public:
    /// As it was built.
    Grounds(const Park &park);
    Grounds(const Park &park, const FieldState &field, const std::vector<PlantedTarget> &planted);

    [[nodiscard]] const Park &park() const { return m_park; }
    [[nodiscard]] const FieldState &field() const { return m_field; }
    [[nodiscard]] WallPost wallAt(double bearingDeg) const;

    /// The park's targets come first, then those of works, and then those that were planted. Only
    /// the park's have names.
    [[nodiscard]] int targetCount() const;
    [[nodiscard]] Target target(int index) const;
    [[nodiscard]] std::optional<int> targetAt(double bearingDeg) const;

    /// What stops a ball that clears the wall and comes down there, or HomeRun if nothing does.
    [[nodiscard]] Verdict verdictBeyondTheWall(double bearingDeg, double distanceFt) const;

private:
    /// Of a work or a play, counted from the first after the park's own.
    [[nodiscard]] const PlantedTarget &added(std::size_t index) const;

    const Park &m_park;
    const FieldState &m_field;
    const std::vector<PlantedTarget> &m_planted;
};

/// The field that the perks ask for, without its works and its list of items that are off.
[[nodiscard]] FieldState fieldOf(const Perks &perks, const Facts &facts);

/// The targets of the run's ballpark works.
[[nodiscard]] std::vector<PlantedTarget> builtTargets(const Content &content, const RunState &run);

} // namespace hrd::game
