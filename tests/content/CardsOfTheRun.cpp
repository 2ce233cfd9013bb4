#include "tests/content/Cards.h"

namespace hrd::test {

namespace scenes {

// clang-format off
const std::vector<Promise> works{
    {"left-porch", plain, "left wall -40"},
    {"left-porch", pulled, "left wall -40, mult 1.4"},
    {"right-porch", plain, "right wall -40"},
    {"right-porch", pushed, "right wall -40, mult 1.4"},
    {"bullseye", {.timingMs = -5}, "mult 4"},
    {"bullseye", pulled, ""},
    {"deep-bench", plain, "pool +1"},
    {"ball-cart", plain, "bucket +1"},
    {"floodlights", plain, "window +20%, zone +20%"},
    {"wind-machines", plain, "gravity 0.9"},
    {"snack-bar", plain, "pay +3"},
    {"organ-loft", {.runners = 2}, "mult 1.8"},
    {"replay-screen", perfect, "mult 1.5"},
    {"souvenir-kiosk", plain, "offers +1, price -2"},
    {"locker-room", plain, "slots +1"},
    {"confetti-cannons", plain, "mult 1.4"},
    {"confetti-cannons", {.turnHomeRuns = 1}, ""},
};

const std::vector<Promise> leagues{
    {"sandlot-league", plain, "pay -1"},
    {"county-league", plain, "wall +12"},
    {"state-league", plain, ""},
    {"coast-league", plain, "price +1"},
    {"northern-league", plain, "time -8%, window -10%"},
    {"winter-league", {.boss = true}, "mult 0.9"},
    {"big-league", plain, "pool -1"},
    {"world-league", plain, "bucket -1"},
};

const std::vector<Promise> twists{
    {"moon-day", plain, "wall +80, gravity 0.7"},
    {"gale-day", plain, "curve +6"},
    {"gale-day", {.timingMs = -50}, "curve +6, mult 1.5"},
    {"payday", plain, "pay +4"},
    {"rush-hour", plain, "time -20%, feet +100"},
    {"small-ball-day", plain, "mult 0.5"},
    {"small-ball-day", {.runners = 2}, "mult 2.3"},
    {"target-day", plain, "targets 2"},
    {"target-day", pushed, "targets 2, mult 1.5"},
    {"mirror-day", plain, "switched"},
    {"magic-day", plain, "hand +1, then gains trick"},
    {"ball-day", plain, "then gains ball"},
    {"light-day", plain, "slots -1, mult 1.3"},
    {"sudden-death-day", plain, "pool -3, bucket +4"},
    {"sweet-day", perfect, "mult 2"},
    {"sweet-day", sour, "mult 0.5"},
    {"sale-day", plain, "price -2, reroll 0"},
};

const std::vector<Promise> challenges{
    {"glass-house", plain, ""},
    {"station-to-station", plain, "mult 0"},
    {"station-to-station", {.runners = 2}, "mult 0"},
    {"station-to-station", {.runners = 3}, ""},
    {"dead-pull", plain, "no centre, no right, closed"},
    {"dead-pull", pulled, "no centre, no right"},
    {"moonwalk", plain, "wall +100, gravity 0.65"},
    {"flat-broke", plain, "pay -6"},
    {"one-pitch", plain, "pool +12, bucket -7"},
    {"two-pockets", plain, "slots -3, hand +2, then gains trick trick"},
    {"lights-out", plain, "zone +50%, no ring, fades"},
    {"green-thumb", plain, "mult 0.3, plants 1"},
    {"green-thumb", pushed, ""},
    {"last-legs", plain, "pool -5"},
    {"hungry-goat", plain, "price -2"},
    {"low-ceiling", plain, "roof 85, offTheRoof"},
    {"low-ceiling", low, "roof 85"},
    {"perfect-game", plain, "zone +100%, mult 0"},
    {"perfect-game", perfect, "zone +100%"},
};
// clang-format on

} // namespace scenes

PromiseLists promisesOfTheRun()
{
    return {&scenes::works, &scenes::leagues, &scenes::twists, &scenes::challenges};
}

} // namespace hrd::test
