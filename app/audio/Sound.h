#pragma once

namespace hrd::app {

/// In the order that they are made at start-up: what the title screen needs comes first.
enum class Sound {
    Focus,
    Press,
    Refuse,
    YourTurn,
    CountdownTick,
    Tally, ///< Climbs a scale with its step
    Coin,
    Buy,
    TeammateCheer,
    PocketSwap,
    Trick,
    ItemSwap,
    PerfectBucket,
    WorkBuilt,
    DareWon,
    DareLost,

    BatSour,
    BatNice,
    BatPerfect,
    BatSlap,
    Swing,
    Pitch,
    Mitt,
    Catch,
    Drop,
    Wall,
    BallBreak,
    Split,
    Firework, ///< The burst. Its step picks one of a few.

    Cheer,
    BigCheer,
    Groan,

    InningCleared,
    BossDown,
    MapBeaten,
    GameOver,
};

inline constexpr int soundCount = int(Sound::GameOver) + 1;

enum class Music { None, Menu, Shop };

/// Sliders, each from 0 to 1. The organ counts as an effect, and cheers and groans as the crowd.
struct Volumes
{
    double master = 1;
    double effects = 1;
    double music = 1;
    double crowd = 1;
};

} // namespace hrd::app
