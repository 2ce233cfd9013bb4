#pragma once

#include <cstdint>

namespace hrd::game {

/// 0xRRGGBB. Content files spell it "#RRGGBB".
enum class Colour : std::uint32_t {};

/// A figure's body shape.
enum class Physique { Athletic, Slim, Round, Tall, Broad, Small };

/// A figure's distinguishing feature. Those from Ghost on are for bosses.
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
    Robot,
    Helmet,
    HardHat,
    TopHat,
    Bellhop,
    Fedora,
    Mask,
    Beret,
    Visor,
    Hood,
    Captain,
    Feather,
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

/// What a pitcher does in the wind-up that gives a pitch away.
enum class TellStyle { LegKick, HighGlove, Sidearm, Crouch, Hop, LeanBack, Twist, CapTug };

enum class BallPattern { Seams, Glass, Metal, Stripes, Spots, Star, Spikes, Lobes };
enum class BallTrail { Plain, Sparkles, Flames, Smoke, Bubbles, Coins, Rainbow, Spiral };

/// How a ball of the bag is drawn on the field.
struct BallLook
{
    Colour colour{};
    Colour accent{};
    BallPattern pattern = BallPattern::Seams;
    BallTrail trail = BallTrail::Plain;
    /// Times the size of a plain ball. It changes no rule.
    double size = 1;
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

/// What a ballpark work looks like in the park.
enum class Structure {
    Porch,
    Bullseye,
    Dugout,
    BallCart,
    Floodlights,
    Fans,
    SnackBar,
    Organ,
    Screen,
    Kiosk,
    Lockers,
    Cannons,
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
