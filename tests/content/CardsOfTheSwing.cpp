#include "tests/content/Cards.h"

namespace hrd::test {

namespace scenes {

// clang-format off
const std::vector<Promise> bats{
    {"ash-bat", plain, ""},
    {"maple-bat", plain, "bat +10%"},
    {"paddle-bat", plain, "zone +30%"},
    {"broom", {.inning = 4, .slap = true}, "points +200"},
    {"broom", {.runners = 2}, "mult 1.9"},
    {"corked-bat", plain, "launch +2, gravity 0.85"},
    {"sledgehammer", plain, "window -20%, bat +10%, mult 1.2"},
    {"hockey-stick", pulled, "mult 1.7"},
    {"pool-cue", pushed, "bat +5%, mult 1.6"},
    {"glass-bat", plain, "bucket -2, mult 1.8"},
    {"lightning-rod", {.stacks = 3, .uses = 3, .offset = 0}, "feet +90, stacks 4"},
    {"lightning-rod", {.stacks = 3, .uses = 4, .offset = 0}, "feet +90"},
    {"icicle", plain, "mult 1.7, stacks 1"},
    {"icicle", {.stacks = 28}, "mult 0.99, stacks 29"},
    {"icicle", {.stacks = 29}, "mult 0.96, loses itself"},
    {"wand", perfect, "gains trick"},
    {"wand", {.uses = 1, .offset = 0}, ""},
    {"wand", {.tricks = 2}, "mult 2.5"},
    {"cricket-bat", foul, "single"},
    {"cricket-bat", {.runners = 2}, "mult 2"},
    {"golf-club", plain, "zone +100%, grooved, mult 1.8"},
    {"golf-club", {.turnPitches = 1}, ""},
    {"tennis-racket", {.uses = 4, .slap = true}, "balls +1, again"},
    {"tennis-racket", {.uses = 5, .slap = true}, ""},
    {"tennis-racket", {.runners = 2}, "mult 1.7"},
};

const std::vector<Promise> sprayFamily{
    {"pull-hook", pulled, "mult 4.5"},
    {"weather-vane", pushed, "gravity 0.85, mult 4"},
    {"compass", plain, "mult 6"},
    {"compass", pulled, ""},
    {"boomerang", pulled, "curve +4, feet +280"},
    {"boomerang", pushed, "curve -4, feet +280"},
    {"wipers", {.lastHitBearingDeg = 20, .timingMs = -25}, "mult 2.1"},
    {"wipers", {.lastHitBearingDeg = -20, .timingMs = -25}, ""},
    {"foul-pole", foul, "homeRun, mult 5, balls -1"},
    {"foul-pole", {.slap = true, .timingMs = -96}, ""},
    {"line-judge", plain, "mult 1.35"},
    {"line-judge", pushed, "mult 3.03"},
    {"switch-hitter", {.turnHomeRuns = 1}, "switched, mult 2.5"},
    {"switch-hitter", {.turnHomeRuns = 2}, ""},
    {"banana", plain, "curve +9, feet +420"},
    {"sprinkler", {.lastHitBearingDeg = 20, .stacks = 2, .timingMs = -25}, "mult 1.8, stacks 3, then stacks 0"},
    {"bumpers", {.uses = 5, .timingMs = -72}, "noPitch, balls +1, stacks 1"},
    {"bumpers", {.uses = 6, .timingMs = -72}, ""},
    {"bumpers", {.stacks = 2}, "mult 7, stacks 0"},
    {"traffic-cone", plain, "no centre, closed"},
    {"traffic-cone", pulled, "no centre, mult 2.6"},
    {"semaphore", {.holder = Holder::After, .timingMs = -25}, "stacks 1"},
    {"semaphore", fromAfter, ""},
    {"semaphore", {.stacks = 2, .timingMs = -25}, "mult 3, stacks 0, then stacks 0"},
    {"fan-club", {.holder = Holder::After, .timingMs = -72}, "single"},
    {"fan-club", {.holder = Holder::Before, .timingMs = -25}, "feet +150"},
    {"fan-club", fromBefore, ""},
    {"tour-bus", {.holder = Holder::After, .timingMs = 40}, "mult 2.8"},
    {"tour-bus", {.timingMs = -45}, "mult 2.8"},
    {"kaleidoscope", plain, "parts 3"},
};

const std::vector<Promise> skyFamily{
    {"moon-boots", high, "gravity 0.86, mult 1.7"},
    {"kite", {.aim = Aim::High, .offset = 0}, "mult 1.45"},
    {"laser-pointer", low, "bat +6%, mult 2"},
    {"clothesline", low, "mult 1.5"},
    {"helium", plain, "gravity 0.84"},
    {"tape-measure", plain, "mult 2.27"},
    {"telescope", perfect, "mult 1.8"},
    {"box-fan", fromBefore, "gravity 0.84"},
    {"box-fan", fromAfter, "gravity 0.84"},
    {"parachute", {.wallFt = 600, .aim = Aim::High}, "single"},
    {"parachute", flyOut, ""},
    {"parachute", high, "feet +100"},
    {"rocket", plain, "overcharge"},
    {"rocket", {.heldMs = 2700}, "overcharge, mult 2.2"},
    {"skipping-stone", {.wallFt = 459, .aim = Aim::Low}, "homeRun"},
    {"skipping-stone", {.wallFt = 460, .aim = Aim::Low}, ""},
    {"skipping-stone", {.wallFt = 420}, ""},
    {"altimeter", plain, "feet +220"},
    {"weather-balloon", {.holder = Holder::After, .uses = 4, .aim = Aim::High}, "stacks 1"},
    {"weather-balloon", {.holder = Holder::After, .uses = 5, .aim = Aim::High}, ""},
    {"weather-balloon", {.stacks = 2, .aim = Aim::Low}, "feet +40"},
    {"trampoline", {.holder = Holder::Before, .wallFt = 436}, "homeRun"},
    {"trampoline", {.holder = Holder::Before, .wallFt = 437}, ""},
    {"trampoline", {.holder = Holder::After, .wallFt = 420}, ""},
    {"satellite", plain, "gravity 0.85, mult 1.58"},
};

const std::vector<Promise> touchFamily{
    {"metronome", plain, "mult 2.6"},
    {"metronome", {.timingMs = -12}, "mult 2.6"},
    {"metronome", {.timingMs = 13}, ""},
    {"pine-tar", perfect, "mult 2.1"},
    {"lemonade", sour, "bat +10%, mult 5.5"},
    {"batting-gloves", plain, "zone +15%, mult 1.5"},
    {"batting-gloves", perfect, "zone +15%, mult 1.5"},
    {"batting-gloves", sour, "zone +15%"},
    {"spectacles", slider, "window +25%, mult 3.25"},
    {"radar-gun", plain, "mult 4"},
    {"radar-gun", slider, ""},
    {"water-cooler", plain, "zone +15%"},
    {"water-cooler", fromAfter, "zone +15%"},
    {"stolen-signs", fromBefore, "window +20%"},
    {"stolen-signs", {.holder = Holder::Before, .boss = true}, "window +20%, mult 2.5"},
    {"mascot", {.holder = Holder::Before, .offset = 0}, "mult 2.2"},
    {"mascot", fromBefore, ""},
    {"stopwatch", {.uses = 1, .neighbours = true, .timingMs = 10}, "mult 23"},
    {"stopwatch", {.neighbours = true, .timingMs = 11}, ""},
    {"stopwatch", {.uses = 2, .neighbours = true}, ""},
    {"tuning-fork", {.uses = 4, .offset = 0}, "feet +200, balls +2"},
    {"tuning-fork", {.uses = 5, .offset = 0}, "feet +200"},
    {"carbon-paper", {.lastHomeRunFt = 416}, "mark 416, points +2000"},
    {"carbon-paper", {.lastHomeRunFt = 395}, "mark 395"},
    {"blindfold", plain, "window -15%, no ring, mult 1.7"},
    {"pitching-machine", {.holder = Holder::Before, .turnPitches = 2}, "zone +80%, grooved"},
    {"pitching-machine", {.holder = Holder::Before, .turnPitches = 3}, ""},
    {"diamond", plain, "zone +20%"},
    {"diamond", {.stacks = 2, .uses = 3, .offset = 0}, "zone +20%, mult 1.08, stacks 3"},
    {"diamond", {.uses = 4, .offset = 0}, "zone +20%"},
    {"stopwatch", plain, "wastes a use"},
};
// clang-format on

} // namespace scenes

PromiseLists promisesOfTheSwing()
{
    return {&scenes::bats, &scenes::sprayFamily, &scenes::skyFamily, &scenes::touchFamily};
}

} // namespace hrd::test
