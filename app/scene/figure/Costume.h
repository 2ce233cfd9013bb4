#pragma once

#include "game/content/Looks.h"

namespace hrd::scene {

/// The shape and the two colours of a cap, a bat or a trail.
struct Finish
{
    CosmeticStyle style = CosmeticStyle::Plain;
    Colour colour{};
    Colour accent{};
    bool operator==(const Finish &) const = default;
};

enum class Role { Batter, Pitcher, Runner, Fielder };

/// All that a figure's mesh depends on.
struct Costume
{
    Role role = Role::Fielder;
    Physique physique = Physique::Athletic;
    Flair flair = Flair::None;
    Colour skin{};
    Colour hair{};
    Colour socks{};
    int number = 0;
    Finish jersey;
    Finish cap;
    Finish bat;
    bool operator==(const Costume &) const = default;

    /// Extras are seen from afar, so their mesh is coarse.
    [[nodiscard]] bool isExtra() const { return role == Role::Runner || role == Role::Fielder; }
    [[nodiscard]] bool isFielding() const { return role == Role::Pitcher || role == Role::Fielder; }
};

} // namespace hrd::scene
