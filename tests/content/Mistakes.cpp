#include "tests/content/Mistakes.h"

namespace hrd::test {

namespace {

Mistake perkMistake(const char *name, const QByteArray &perk, const QString &problem)
{
    return {name, "items.json", "{\"perks\": [" + perk + "]}", "[ash-bat].perks[0]" + problem};
}

} // namespace

// clang-format off
std::vector<Mistake> mistakesInValues()
{
    return {
        {"unknown key", "items.json", R"({"prise": 4})", R"([ash-bat]: unknown key "prise"; the keys here are id, name)"},
        {"unknown key inside", "parks.json", R"({"air": {"wind": 4}})", R"([clover-field].air: unknown key "wind")"},
        {"unknown key in tuning", "tuning.json", R"({"outs": 3})", R"(unknown key "outs")"},
        {"missing key", "items.json", R"({"rarity": null})", "[ash-bat].rarity: this key is missing"},
        {"text for a number", "balls.json", R"({"chance": "0.5"})", R"([golden-ball].chance: expected a number, not "0.5")"},
        {"number for text", "items.json", R"({"name": 7})", "[ash-bat].name: expected text in quotes, not 7"},
        {"text for a flag", "items.json", R"({"team": "yes"})", R"([ash-bat].team: expected true or false, not "yes")"},
        {"text for a list", "batters.json", R"({"kit": "kite"})", R"([sunny].kit: expected a list, not "kite")"},
        {"number for an object", "parks.json", R"({"air": 70})", "[clover-field].air: expected an object, not 70"},
        {"fraction", "tuning.json", R"({"pool": 7.5})", "pool: expected a whole number, not 7.5"},
        {"out of range", "balls.json", R"({"chance": 12})", "[golden-ball].chance: 12 is not between 0 and 1"},
        {"unknown word", "items.json", R"({"rarity": "epic"})", R"([ash-bat].rarity: "epic" is not one of common, uncommon, rare)"},
        {"colour", "cosmetics.json", R"({"colour": "red"})", "[rally-cap].colour: expected a colour such as"},
        {"long text", "items.json", R"({"name": "A name that is far too long for any card in the shop"})", "[ash-bat].name: the text is longer than 40 bytes"},
        {"short list", "tuning.json", R"({"pro": {"goals": [1, 2]}})", "pro.goals: the list holds 2 entries, but takes from 9 to 9"},
    };
}

std::vector<Mistake> mistakesInSense()
{
    return {
        {"empty id", "cosmetics.json", R"({"id": ""})", "[].id: must not be empty"},
        {"id used in another file", "cosmetics.json", R"({"id": "kite"})", "[kite].id: something else already has this id"},
        {"unknown ball", "parks.json", R"({"ballId": "cannonball"})", R"([clover-field].ballId: balls.json has no "cannonball")"},
        {"item as a bat", "batters.json", R"({"batId": "kite"})", R"([sunny].batId: items.json has no bat "kite")"},
        {"unknown item in a kit", "batters.json", R"({"kit": ["yo-yo"]})", R"([sunny].kit: items.json has no item "yo-yo")"},
        {"item twice in a kit", "batters.json", R"({"kit": ["kite", "kite"]})", "[sunny].kit: holds the same item twice"},
        {"the tally's own id", "cosmetics.json", R"({"id": "runners"})", "[runners].id: a home run's tally keeps this word"},
        {"a park's stacks", "parks.json", R"({"perks": [{"on": "out", "per": "stacks", "effect": "coins", "amount": 1}]})", "[clover-field].perks[0].per: only items have stacks"},
        {"locked first batter", "batters.json", R"({"unlockCost": 5})", "[0].unlockCost: the first batter"},
        {"tell that is never thrown", "pitchers.json", R"({"tellKind": "eephus"})", "[coach].tellKind: is not in the mix"},
        {"open wall", "parks.json", R"({"wall": [{"bearingDeg": -45, "distanceFt": 300, "heightFt": 8}, {"bearingDeg": 0, "distanceFt": 300, "heightFt": 8}]})", "[clover-field].wall: the posts' bearings must rise from -45 to 45"},
        {"zones the wrong way round", "tuning.json", R"({"swing": {"perfectZone": 0.9}})", "swing.perfectZone: must not be wider than niceZone"},
        {"charge that fades first", "tuning.json", R"({"swing": {"chargeFullMs": 2900}})", "swing.chargeFullMs: must not be later than chargeFadesMs"},
        {"stacks on a batter", "batters.json", R"({"perks": [{"on": "out", "effect": "stack", "amount": 1}]})", "[sunny].perks[0].effect: only items have stacks"},
        perkMistake("effect on the wrong trigger", R"({"on": "pitch", "effect": "addMult", "amount": 1})", R"(.effect: "addMult" does nothing on "pitch")"),
        perkMistake("condition asked too soon", R"({"on": "swing", "when": [{"fact": "target"}], "effect": "power", "amount": 1})", R"(.when: "target" is not known on "swing")"),
        perkMistake("count asked too late", R"({"on": "pay", "per": "distanceFt", "effect": "coins", "amount": 1})", R"(.per: "distanceFt" is not known on "pay")"),
        perkMistake("empty range", R"({"on": "out", "when": [{"fact": "inning", "min": 5, "max": 2}], "effect": "coins", "amount": 1})", ".when: min is above max"),
    };
}
// clang-format on

} // namespace hrd::test
