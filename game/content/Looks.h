#pragma once

#include <cstdint>

namespace hrd::game {

/// 0xRRGGBB. Content files spell it "#RRGGBB".
enum class Colour : std::uint32_t {};

/// A figure's body shape.
enum class Physique { Athletic, Slim, Round, Tall, Broad, Small };

/// A figure's distinguishing feature. The last four are for bosses.
enum class Flair {
    None,
    Beard,
    Moustache,
    Glasses,
    Shades,
    Ponytail,
    Curls,
    Ghost,
    Crown,
    Horns,
    Robot
};

/// How a batter or a pitcher is drawn.
struct FigureLook
{
    Physique physique = Physique::Athletic;
    Flair flair = Flair::None;
    Colour skin{};
    Colour hair{};
    Colour jersey{};
    Colour trim{};
    int number = 0;
};

/// What stands beyond the wall.
enum class Skyline { Meadow, Harbor, Peaks, City };

/// How a park is drawn.
struct ParkLook
{
    Skyline skyline = Skyline::Meadow;
    Colour skyTop{};
    Colour skyHorizon{};
    Colour grass{};
    Colour dirt{};
    Colour wall{};
    Colour stands{};
};

enum class CosmeticSlot { Cap, Colours, BatFinish, Trail };

/// The shape of a cap or of a trail.
enum class CosmeticStyle {
    Plain,
    Backwards,
    Cowboy,
    Propeller,
    Stripes,
    Flames,
    Sparkles,
    Rainbow
};

} // namespace hrd::game
