#include "tests/content/Cards.h"

namespace hrd::test {

namespace {

const Scene plain;
const Scene pulled{.timingMs = -25};
const Scene pushed{.timingMs = 25};
const Scene high{.aim = Aim::High};
const Scene low{.aim = Aim::Low};
const Scene perfect{.offset = 0};
const Scene single{.slap = true};
const Scene miss{.timingMs = 200};
const Scene strikeOut{.strikes = 2, .timingMs = 200};
const Scene flyOut{.wallFt = 600};
const Scene slider{.pitch = PitchKind::Slider};
const Scene fromBefore{.holder = Holder::Before};
const Scene fromAfter{.holder = Holder::After};

// clang-format off
const std::vector<Promise> bats{
    {"ash-bat", plain, ""},
    {"maple-bat", plain, "bat +10%"},
    {"paddle-bat", plain, "zone +30%"},
    {"broom", {.inning = 4, .slap = true}, "points +200"},
    {"broom", {.runners = 2}, "mult 1.9"},
    {"corked-bat", plain, "launch +2, gravity 0.85"},
    {"sledgehammer", plain, "window -20%, bat +10%, mult 1.2"},
    {"hockey-stick", pulled, "mult 2"},
    {"pool-cue", pushed, "bat +5%, mult 1.9"},
    {"glass-bat", plain, "bucket -2, mult 2"},
    {"lightning-rod", {.stacks = 3, .offset = 0}, "feet +45, stacks 4"},
};

const std::vector<Promise> swingItems{
    {"pull-hook", pulled, "mult 4"},
    {"weather-vane", pushed, "gravity 0.85, mult 3.25"},
    {"compass", plain, "mult 5.5"},
    {"compass", pulled, ""},
    {"boomerang", pulled, "curve +4, feet +200"},
    {"boomerang", pushed, "curve -4, feet +200"},
    {"wipers", {.lastHitBearingDeg = 20, .timingMs = -25}, "mult 2"},
    {"wipers", {.lastHitBearingDeg = -20, .timingMs = -25}, ""},
    {"metronome", plain, "mult 2.5"},
    {"metronome", {.timingMs = -12}, "mult 2.5"},
    {"metronome", {.timingMs = 13}, ""},
    {"moon-boots", high, "gravity 0.86, mult 1.7"},
    {"kite", {.aim = Aim::High, .offset = 0}, "mult 1.7"},
    {"laser-pointer", low, "bat +6%, mult 2"},
    {"clothesline", low, "mult 1.75"},
    {"helium", plain, "gravity 0.84"},
    {"tape-measure", plain, "mult 2.27"},
    {"telescope", perfect, "mult 1.8"},
    {"stepladder", {.wallFt = 356}, "mult 2.5"},
    {"stepladder", {.wallFt = 355}, ""},
    {"foam-finger", plain, "feet +190"},
    {"pine-tar", perfect, "mult 2.4"},
    {"lemonade", {.offset = 0.23}, "bat +10%, mult 4"},
    {"batting-gloves", plain, "zone +15%, mult 1.35"},
    {"batting-gloves", perfect, "zone +15%, mult 1.35"},
    {"batting-gloves", {.offset = 0.23}, "zone +15%"},
    {"spectacles", slider, "window +25%, mult 3.25"},
    {"radar-gun", plain, "mult 3.5"},
    {"radar-gun", slider, ""},
    {"dartboard", pushed, "mult 3.75"},
    {"four-leaf-clover", {.specialBall = true}, "mult 4"},
};

const std::vector<Promise> situationItems{
    {"hot-sauce", {.streak = 3}, "mult 4"},
    {"popcorn", {.turnHomeRuns = 1}, "mult 1.2"},
    {"popcorn", {.turnHomeRuns = 2}, "mult 1.4"},
    {"alarm-clock", plain, "mult 4.25"},
    {"alarm-clock", {.turnPitches = 1}, "mult 4.25"},
    {"alarm-clock", {.turnPitches = 2}, ""},
    {"tightrope", {.strikes = 1}, "mult 2.25"},
    {"tightrope", {.strikes = 2}, "mult 3.5"},
    {"rally-towel", {.outsLeft = 2}, "mult 2.75"},
    {"rally-towel", {.outsLeft = 3}, ""},
    {"big-bucket", plain, "bucket +2"},
    {"big-bucket", {.turnPitches = 5}, "bucket +2, mult 1.6"},
    {"lucky-socks", plain, "outs 2, mult 1.15"},
    {"finish-flag", {.score = 500'000}, "mult 2.5"},
    {"finish-flag", {.score = 499'999}, ""},
    {"ice-pack", miss, "stacks 1"},
    {"ice-pack", strikeOut, "stacks 1"},
    {"ice-pack", flyOut, "stacks 1"},
    {"ice-pack", plain, "stacks 0"},
    {"ice-pack", {.stacks = 2}, "mult 3.4, stacks 0"},
    {"scrapbook", plain, "stacks 1"},
    {"scrapbook", {.stacks = 40}, "mult 2, stacks 41"},
    {"house-of-cards", plain, "stacks 1"},
    {"house-of-cards", {.stacks = 10}, "mult 1.35, stacks 11"},
    {"house-of-cards", {.strikes = 2, .stacks = 10, .timingMs = 200}, "stacks 0"},
    {"house-of-cards", {.strikes = 2, .stacks = 10, .wallFt = 600}, "stacks 0"},
    {"house-of-cards", {.strikes = 1, .stacks = 10, .wallFt = 600}, ""},
    {"acorn", plain, "mult 1.15"},
    {"acorn", {.inning = 9}, "mult 2.35"},
    {"track-spikes", {.runners = 2}, "mult 2.3"},
    {"ghost-runner", plain, "runners 1"},
    {"tandem", single, "runners 2"},
    {"tandem", {.runners = 2, .slap = true}, ""},
    {"tandem", {.runners = 2}, "mult 1.7"},
    {"peanuts", {.runners = 2}, "mult 2.85"},
    {"grand-salami", {.runners = 3}, "mult 2.8"},
    {"grand-salami", {.runners = 2}, ""},
    {"retriever", {.slap = true, .offset = 0}, "balls +2, coins +1"},
    {"retriever", single, ""},
    {"slingshot", {.boss = true}, "mult 1.9"},
    {"piggy-bank", plain, "pay +3"},
    {"gold-chain", {.coins = 25}, "mult 2.5"},
    {"coupon", plain, "price -2, reroll 0"},
    {"tip-jar", perfect, "coins +1"},
    {"bindle", plain, "mult 3"},
    {"bindle", {.otherItems = 2}, "mult 3"},
    {"bindle", {.otherItems = 3}, ""},
};

const std::vector<Promise> teamItems{
    {"megaphone", fromBefore, "mult 2.2"},
    {"megaphone", fromAfter, ""},
    {"baton", {.previousBatterHomeRuns = 4}, "mult 2.2"},
    {"welcome-mat", {.inheritedRunners = 1, .runners = 1}, "mult 3"},
    {"welcome-mat", {.holder = Holder::After, .wallFt = 600}, "runners 1"},
    {"welcome-mat", flyOut, ""},
    {"parting-gift", flyOut, "runners 3, coins +1"},
    {"parting-gift", strikeOut, "runners 3, coins +1"},
    {"water-cooler", plain, "zone +15%"},
    {"water-cooler", fromAfter, "zone +15%"},
    {"stolen-signs", fromBefore, "window +20%"},
    {"stolen-signs", {.holder = Holder::Before, .boss = true}, "window +20%, mult 2.5"},
    {"pizza-party", plain, "pay +2"},
    {"pizza-party", fromAfter, "pay +2"},
    {"rally-drum", {.inningHomeRuns = 20}, "mult 1.8"},
    {"rally-drum", {.holder = Holder::After, .inningHomeRuns = 20}, "mult 1.8"},
    {"pennant", plain, "mult 1.2"},
    {"pennant", fromAfter, "mult 1.2"},
    {"mascot", {.holder = Holder::Before, .offset = 0}, "mult 2.4"},
    {"mascot", fromBefore, ""},
    {"box-fan", fromBefore, "gravity 0.84"},
    {"box-fan", fromAfter, "gravity 0.84"},
    {"orange-slices", fromBefore, "bucket +1, feet +110"},
    {"first-aid-kit", fromBefore, "outs 2, mult 1.15"},
    {"hero-cape", plain, "mult 3.5"},
    {"hero-cape", {.previousBatterHomeRuns = 1}, ""},
    {"high-five", fromBefore, "mult 3"},
    {"high-five", {.holder = Holder::Before, .turnHomeRuns = 1}, ""},
    {"hand-me-downs", fromAfter, "offers +1, price -1"},
};

const std::vector<Promise> theRest{
    {"sunny", {.strikes = 2}, "window +20%, mult 1.5"},
    {"sunny", {.strikes = 1}, ""},
    {"moose", plain, "window -8%, bat +4%"},
    {"moose", pulled, "window -8%, bat +4%, feet +50"},
    {"pip", plain, "zone +5%, bat -4%"},
    {"pip", {.inning = 5, .slap = true}, "zone +5%, bat -4%, points +200"},
    {"luna", plain, "bat -4%"},
    {"luna", high, "bat -4%, gravity 0.94"},
    {"biscuit", plain, "offers +1, reroll 0"},
    {"dart", plain, "zone -15%"},
    {"dart", perfect, "zone -15%, mult 1.5"},

    {"clover-field", plain, "window +5%"},
    {"harbor-yard", plain, "zone -5%"},
    {"summit-park", plain, "time -8%, window -5%"},
    {"neon-roof", plain, "window -10%"},

    {"coach", plain, "zone +10%"},
    {"smoke", plain, "time -8%, bat +2%"},
    {"hook", slider, "feet +40"},
    {"professor", plain, "window +10%"},
    {"digger", plain, "launch -3"},
    {"digger", single, ""},
    {"phantom", plain, "time +10%"},
    {"furnace", plain, "bat +2%"},
    {"king-lead", plain, "pay +2"},
    {"gyro", plain, "zone -5%"},

    {"golden-ball", plain, "mult 2"},
    {"beach-ball", plain, "time +30%, gravity 0.8"},
    {"snowball", {.streak = 2}, "mult 3"},
    {"neon-ball", plain, "window -20%, mult 2.5"},
    {"phantom-ball", plain, "decoys +2"},
    {"fireball", plain, "time -20%, window -10%, feet +30"},
    {"lead-ball", plain, "gravity 1.08"},
    {"gyro-ball", plain, "curve +6"},
};
// clang-format on

} // namespace

const std::vector<Promise> &promises()
{
    static const std::vector<Promise> all = [] {
        std::vector<Promise> joined;
        for (const auto *group : {&bats, &swingItems, &situationItems, &teamItems, &theRest})
            joined.insert(joined.end(), group->begin(), group->end());
        return joined;
    }();
    return all;
}

} // namespace hrd::test
