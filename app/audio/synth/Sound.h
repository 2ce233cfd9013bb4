#pragma once

#include <array>
#include <string_view>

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
    PocketSwap,
    Trick,
    ItemSwap,
    PerfectBucket,
    WorkBuilt,
    DareWon,
    DareLost,

    CardDeal, ///< Rises with its step
    CardFly,
    CardLand,
    CardSell,
    RareCard,
    Shopkeeper, ///< Its step is a place in keeperMoods

    // In the order of Emote.
    EmoteCheer,
    EmoteClap,
    EmoteDance,
    EmoteGasp,
    EmoteFacepalm,
    EmoteBow,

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
    TargetBreak,
    ScoreboardBreak,
    Splash,
    SlowMotion,
    SlowHit,
    Payoff, ///< Grows with its step, up to payoffSteps − 1

    Cheer,
    BigCheer,
    Groan,

    InningCleared,
    BossDown,
    MapBeaten,
    GameOver,
};

inline constexpr int soundCount = int(Sound::GameOver) + 1;
inline constexpr int payoffSteps = 4;

inline constexpr std::array<std::string_view, 4> keeperMoods{"greet", "pleased", "sorry", "bye"};

/// Sliders, each from 0 to 1. The organ counts as an effect, and cheers and groans as the crowd.
struct Volumes
{
    double master = 1;
    double effects = 1;
    double music = 1;
    double crowd = 1;
};

} // namespace hrd::app
