#include "tests/content/Mistakes.h"

namespace hrd::test {

namespace {

Mistake perkMistake(const char *name, const QByteArray &perk, const QString &problem)
{
    return {name, "items.json", "{\"perks\": [" + perk + "]}", "[ash-bat].perks[0]" + problem};
}

Mistake ballMistake(const char *name, const QByteArray &perk, const QString &problem)
{
    return {name, "bagBalls.json", "{\"perks\": [" + perk + "]}",
            "[glass-ball].perks[0]" + problem};
}

/// `keys` says where the trick is used and how long it lasts.
Mistake trickMistake(const char *name, const QByteArray &keys, const QByteArray &perk,
                     const QString &problem)
{
    return {name, "tricks.json", '{' + keys + ", \"perks\": [" + perk + "]}",
            "[mulligan].perks[0]" + problem};
}

Mistake pitcherMistake(const char *name, const QByteArray &perk, const QString &problem)
{
    return {name, "pitchers.json", "{\"perks\": [" + perk + "]}", "[coach].perks[0]" + problem};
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
        {"unknown item in a kit", "batters.json", R"({"kit": ["kazoo"]})", R"([sunny].kit: items.json has no item "kazoo")"},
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

std::vector<Mistake> mistakesInBuilds()
{
    return {
        {"family with no picture", "families.json", R"({"art": null})", "[spray].art: this key is missing"},
        {"family with perks", "families.json", R"({"perks": []})", R"([spray]: unknown key "perks")"},
        {"family's colour", "families.json", R"({"colour": "teal"})", "[spray].colour: expected a colour such as"},
        {"ball with no look", "bagBalls.json", R"({"look": null})", "[glass-ball].look: this key is missing"},
        {"ball's pattern", "bagBalls.json", R"({"look": {"pattern": "plaid"}})", R"([glass-ball].look.pattern: "plaid" is not one of seams, glass)"},
        {"ball's trail", "bagBalls.json", R"({"look": {"trail": "fire"}})", R"([glass-ball].look.trail: "fire" is not one of plain, sparkles)"},
        {"ball's size", "bagBalls.json", R"({"look": {"size": 3}})", "[glass-ball].look.size: 3 is not between 0.5 and 2"},
        {"legendary ball", "bagBalls.json", R"({"rarity": "legendary"})", "[glass-ball].rarity: only an item can be legendary"},
        {"trick with no use", "tricks.json", R"({"use": null})", "[mulligan].use: this key is missing"},
        {"trick's use", "tricks.json", R"({"use": "field"})", R"([mulligan].use: "field" is not one of plate, shop, onItem, onBall)"},
        {"trick's duration", "tricks.json", R"({"lasts": "run"})", R"([mulligan].lasts: "run" is not one of instant, pitch, homeRun, turn, inning)"},
        {"trick with an item's id", "tricks.json", R"({"id": "kite"})", "[kite].id: something else already has this id"},
        {"legendary trick", "tricks.json", R"({"rarity": "legendary"})", "[mulligan].rarity: only an item can be legendary"},
        {"trick with no perks", "tricks.json", R"({"perks": []})", "[mulligan].perks: a trick with no perks can never be used"},
        {"shop trick that lasts", "tricks.json", R"({"use": "shop", "lasts": "turn", "perks": [{"on": "use", "effect": "coins", "amount": 1}]})", "[mulligan].lasts: only a trick for the plate can last"},
        {"unknown family", "items.json", R"({"family": "pets"})", R"([ash-bat].family: families.json has no "pets")"},
        {"legendary bat", "items.json", R"({"rarity": "legendary"})", "[ash-bat].rarity: only an item can be legendary, and a bat cannot"},
        {"finale who is no boss", "pitchers.json", R"({"finale": true})", "[coach].finale: only a boss can be kept for the ninth inning"},
        {"tell's style", "pitchers.json", R"({"tellStyle": "wink"})", R"([coach].tellStyle: "wink" is not one of legKick)"},
        {"pitcher's goal", "pitchers.json", R"({"goalScale": 0})", "[coach].goalScale: 0 is not between 0.01 and 100"},
        {"boss who tires too late", "tuning.json", R"({"rookie": {"bossTiresAfterOuts": 31}})", "rookie.bossTiresAfterOuts: 31 is not between 0 and 30"},
        {"bag of one", "tuning.json", R"({"bag": 1})", "bag: 1 is not between 2 and 16"},
        {"too many picks", "tuning.json", R"({"shop": {"picks": 5}})", "shop.picks: 5 is not between 0 and 4"},
        {"hand too large", "tuning.json", R"({"shop": {"trickSlots": 5}})", "shop.trickSlots: 5 is not between 1 and 4"},
        {"no families stocked", "tuning.json", R"({"shop": {"families": 0}})", "shop.families: 0 is not between 1 and 64"},
        {"wild card's prices", "tuning.json", R"({"shop": {"wildPrices": [3]}})", "shop.wildPrices: the list holds 1 entries, but takes from 3 to 3"},
        {"wild card's weights", "tuning.json", R"({"shop": {"wildWeights": [1, 0, 1]}})", "shop.wildWeights[1]: 0 is not between 0.01 and 1000"},
    };
}

std::vector<Mistake> mistakesInPerks()
{
    const QByteArray atThePlate = R"("use": "plate")";
    const QByteArray forATurn = R"("lasts": "turn")";
    return {
        perkMistake("use on an item", R"({"on": "use", "effect": "coins", "amount": 1})", R"(.on: only a trick has "use")"),
        pitcherMistake("pitcher who goes", R"({"on": "gone", "effect": "coins", "amount": 1})", ".on: only items and the balls of a bag can go"),
        ballMistake("bag's ball on payday", R"({"on": "pay", "effect": "coins", "amount": 1})", R"(.on: a ball is not in play on "pay")"),
        {"park's ball on the field", "balls.json", R"({"perks": [{"on": "field", "effect": "wall", "amount": 1}]})", R"([golden-ball].perks[0].on: a ball is not in play on "field")"},
        trickMistake("trick that does not last", atThePlate, R"({"on": "homeRun", "effect": "addMult", "amount": 1})", R"(.on: a trick with no "lasts" has only "use")"),
        trickMistake("trick on payday", forATurn, R"({"on": "pay", "effect": "coins", "amount": 1})", R"(.on: a trick is not in play on "pay")"),
        trickMistake("runners in the shop", R"("use": "shop")", R"({"on": "use", "effect": "runners", "amount": 1})", R"(.effect: "runners" does nothing in the shop)"),
        perkMistake("condition on the build", R"({"on": "build", "when": [{"fact": "boss"}], "effect": "itemSlots", "amount": 1})", R"(.when: no fact is known on "build")"),
        trickMistake("trick's stacks", atThePlate, R"({"on": "use", "per": "stacks", "effect": "coins", "amount": 1})", ".per: only items have stacks, and the balls of a bag"),
        ballMistake("ball's kin", R"({"on": "homeRun", "per": "kin", "effect": "addMult", "amount": 1})", ".per: only items have kin"),
        perkMistake("item in the pocket", R"({"on": "homeRun", "effect": "addMult", "amount": 1, "reach": "pocket"})", ".reach: only the ball of a bag can lie in the pocket"),
        ballMistake("ball for the team", R"({"on": "homeRun", "effect": "addMult", "amount": 1, "reach": "team"})", ".reach: a ball reaches no teammate"),
        trickMistake("trick for the team", forATurn, R"({"on": "homeRun", "effect": "addMult", "amount": 1, "reach": "team"})", ".reach: a trick works on whoever uses it"),
        perkMistake("teammates' slots", R"({"on": "build", "effect": "itemSlots", "amount": 1, "reach": "team"})", R"(.reach: "build" reaches no teammate)"),
        perkMistake("teammates' pool", R"({"on": "inning", "effect": "pool", "amount": 1, "reach": "teammates"})", ".reach: the pool is the whole team's already"),
        perkMistake("teammates' items", R"({"on": "out", "effect": "destroy", "amount": 1, "of": "first", "reach": "next"})", R"(.reach: "destroy" cannot reach a teammate's items)"),
        perkMistake("teammates' neighbours", R"({"on": "homeRun", "effect": "repeat", "amount": 1, "of": "left", "reach": "next"})", R"(.reach: "repeat" cannot reach a teammate's items)"),
        perkMistake("teammates' purchases", R"({"on": "buy", "effect": "stack", "amount": 1, "reach": "team"})", ".reach: a teammate changes only this item's own counter and uses, and only by a play"),
        perkMistake("aim for nothing", R"({"on": "homeRun", "effect": "addMult", "amount": 1, "of": "left"})", R"(.of: "addMult" is aimed at no card)"),
        perkMistake("no ball to break", R"({"on": "pay", "effect": "breakBall", "amount": 1})", R"(.effect: "breakBall" needs a play, or a trick whose "use" is "onBall")"),
        perkMistake("bat as a ball", R"({"on": "out", "effect": "breakBall", "amount": 1, "of": "bat"})", R"(.of: "breakBall" is aimed at the ball)"),
        perkMistake("no ball to count on", R"({"on": "pay", "effect": "stack", "amount": 1, "of": "ball"})", R"(.of: "ball" needs a play, or a trick whose "use" is "onBall")"),
        ballMistake("counter of what has gone", R"({"on": "gone", "effect": "stack", "amount": 1})", ".effect: a card that has gone has no counter"),
        perkMistake("copy of nothing", R"({"on": "build", "effect": "copy", "amount": 1})", R"(.of: "copy" must say which card)"),
        perkMistake("copy of a ball", R"({"on": "build", "effect": "copy", "amount": 1, "of": "ball"})", R"(.of: "copy" works on items and the bat)"),
        perkMistake("engraved ball", R"({"on": "out", "effect": "engrave", "amount": 1, "of": "ball"})", R"(.of: "engrave" works on items and the bat)"),
        perkMistake("eats itself", R"({"on": "pay", "effect": "eat", "amount": 1})", ".of: only an item eats, and not itself"),
        pitcherMistake("pitcher's neighbour", R"({"on": "build", "effect": "switchOff", "amount": 1, "of": "left"})", R"(.of: "left" needs an item in a slot to count from)"),
        perkMistake("unknown item to make", R"({"on": "pay", "effect": "makeItem", "amount": 1, "card": "kazoo"})", R"(.card: items.json has no "kazoo")"),
        perkMistake("ball as a trick", R"({"on": "pay", "effect": "makeTrick", "amount": 1, "card": "glass-ball"})", R"(.card: tricks.json has no "glass-ball")"),
        perkMistake("park's ball in the bag", R"({"on": "pay", "effect": "makeBall", "amount": 1, "card": "fireball"})", R"(.card: bagBalls.json has no "fireball")"),
        trickMistake("no paint", R"("use": "onBall")", R"({"on": "use", "effect": "paintBall", "amount": 1})", R"(.card: "paintBall" must say which ball)"),
        perkMistake("card for nothing", R"({"on": "pay", "effect": "coins", "amount": 1, "card": "kite"})", R"(.card: "coins" makes no card)"),
        pitcherMistake("pitcher's limit", R"({"on": "out", "effect": "coins", "amount": 1, "limit": 1})", ".limit: only items and the balls of a bag count their uses"),
        perkMistake("limit before the call", R"({"on": "swing", "effect": "power", "amount": 1, "limit": 1})", R"(.limit: uses are not counted on "swing")"),
        perkMistake("negative limit", R"({"on": "out", "effect": "coins", "amount": 1, "limit": -1})", ".limit: -1 is not between 0 and 1000"),
        perkMistake("unknown aim", R"({"on": "build", "effect": "copy", "amount": 1, "of": "next"})", R"(.of: "next" is not one of self, left, right)"),
    };
}

std::vector<Mistake> mistakesInTeamPlay()
{
    return {
        {"work with no price", "works.json", R"({"share": null})", "[left-porch].share: this key is missing"},
        {"work's structure", "works.json", R"({"structure": "moat"})", R"([left-porch].structure: "moat" is not one of porch, bullseye)"},
        {"work's goal", "works.json", R"({"goalScale": 2})", R"([left-porch]: unknown key "goalScale")"},
        {"work's target in foul ground", "works.json", R"({"targets": [{"bearingDeg": 50, "addMult": 1}]})", "[left-porch].targets[0].bearingDeg: 50 is not between -45 and 45"},
        {"work with an item's id", "works.json", R"({"id": "kite"})", "[kite].id: something else already has this id"},
        {"work for teammates", "works.json", R"({"perks": [{"on": "homeRun", "effect": "addMult", "amount": 1, "reach": "teammates"}]})", "[left-porch].perks[0].reach: it works on every player already"},
        {"the glove's own id", "dares.json", R"({"id": "@glove"})", "[@glove].id: a home run's tally keeps this word"},
        {"dare that is no play", "dares.json", R"({"on": "buy"})", R"([pull-party].on: a dare counts plays, and "buy" is not one)"},
        {"dare's occasion", "dares.json", R"({"on": "triple"})", R"([pull-party].on: "triple" is not one of homeRun, single)"},
        {"dare that is never counted", "dares.json", R"({"count": 0})", "[pull-party].count: 0 is not between 1 and"},
        {"dare with no prize", "dares.json", R"({"prize": 0})", "[pull-party].prize: 0 is not between 1 and 1000"},
        {"dare's stacks", "dares.json", R"({"when": [{"fact": "stacks"}]})", R"([pull-party].when: only a perk can test "stacks")"},
        {"dare's empty range", "dares.json", R"({"when": [{"fact": "mult", "min": 3, "max": 2}]})", "[pull-party].when: min is above max"},
        {"dare with an item", "dares.json", R"({"with": "kite"})", R"([pull-party].with: no park, pitcher, batter, challenge or ball of a bag is "kite")"},
        perkMistake("points in a condition", R"({"on": "homeRun", "when": [{"fact": "points"}], "effect": "coins", "amount": 1})", R"(.when: "points" is known only once every perk has fired)"),
        perkMistake("perfect bucket as a count", R"({"on": "play", "per": "perfectBucket", "effect": "coins", "amount": 1})", R"(.per: "perfectBucket" is known only once every perk has fired)"),
        perkMistake("glove before the call", R"({"on": "swing", "when": [{"fact": "glove"}], "effect": "power", "amount": 1})", R"(.when: "glove" is not known on "swing")"),
        {"teams out of order", "tuning.json", R"({"teams": [{"players": 4, "pool": 9, "bucket": 4}, {"players": 3, "pool": 9, "bucket": 5}]})", "teams: must run from the smallest team to the largest"},
        {"team twice", "tuning.json", R"({"teams": [{"players": 3, "pool": 9, "bucket": 4}, {"players": 3, "pool": 9, "bucket": 5}]})", "teams: must run from the smallest team to the largest"},
        {"team of five", "tuning.json", R"({"teams": [{"players": 5, "pool": 9, "bucket": 4}]})", "teams[0].players: 5 is not between 1 and 4"},
        {"encore with no limit", "tuning.json", R"({"encore": {"maxCoins": null}})", "encore.maxCoins: this key is missing"},
        {"glove in foul ground", "tuning.json", R"({"glove": {"sections": [9]}})", "glove.sections[0]: 9 is not between 0 and 8"},
        {"works out of order", "tuning.json", R"({"works": {"afterInnings": [6, 3]}})", "works.afterInnings: the innings must rise"},
        {"works after the win", "tuning.json", R"({"works": {"afterInnings": [9]}})", "works.afterInnings[0]: 9 is not between 1 and 8"},
    };
}

std::vector<Mistake> mistakesInTheLongGame()
{
    return {
        {"league's perk", "leagues.json", R"({"perks": [{"on": "pay", "effect": "wall", "amount": 1}]})", R"([sandlot-league].perks[0].effect: "wall" does nothing on "pay")"},
        {"league's goal", "leagues.json", R"({"goalScale": 0})", "[sandlot-league].goalScale: 0 is not between 0.01 and 100"},
        {"twist's counter", "twists.json", R"({"perks": [{"on": "out", "effect": "stack", "amount": 1}]})", "[moon-day].perks[0].effect: only items have stacks"},
        {"twist with no id", "twists.json", R"({"id": ""})", "[].id: must not be empty"},
        {"challenge's park", "challenges.json", R"({"parkId": "moon"})", R"([glass-house].parkId: parks.json has no "moon")"},
        {"challenge's batter", "challenges.json", R"({"batterId": "coach"})", R"([glass-house].batterId: batters.json has no "coach")"},
        {"challenge's family", "challenges.json", R"({"families": ["pets"]})", R"([glass-house].families: families.json has no "pets")"},
        {"challenge's family twice", "challenges.json", R"({"families": ["bag", "bag"]})", "[glass-house].families: holds the same family twice"},
        {"challenge's card", "challenges.json", R"({"kit": ["fireball"]})", R"([glass-house].kit: no item, bat, ball or trick is "fireball")"},
        {"challenge's item twice", "challenges.json", R"({"kit": ["kite", "kite"]})", "[glass-house].kit: holds the same item twice"},
        {"challenge's bats", "challenges.json", R"({"kit": ["ash-bat", "glass-bat"]})", "[glass-house].kit: holds 2 bats, but there is room for 1"},
        {"challenge's items", "challenges.json", R"({"kit": ["kite", "goat"], "perks": [{"on": "build", "effect": "itemSlots", "amount": -9}]})", "[glass-house].kit: holds 2 items, but there is room for 1"},
        {"challenge's tricks", "challenges.json", R"({"kit": ["refill", "refill", "refill", "refill", "refill"], "perks": [{"on": "build", "effect": "trickSlots", "amount": 9}]})", "[glass-house].kit: holds 5 tricks, but there is room for 4"},
        {"challenge's balls", "challenges.json", R"({"kit": [)" + QByteArray(R"("egg-ball", )").repeated(16) + R"("egg-ball"]})", "[glass-house].kit: holds 17 balls, but there is room for"},
        {"item's feat", "items.json", R"({"feat": "moonshot"})", R"([ash-bat].feat: feats.json has no "moonshot")"},
        {"ball's feat", "bagBalls.json", R"({"feat": "pull-party"})", R"([glass-ball].feat: feats.json has no "pull-party")"},
        {"trick's feat", "tricks.json", R"({"feat": "moonshot"})", R"([mulligan].feat: feats.json has no "moonshot")"},
        {"feat that asks too late", "feats.json", R"({"on": "won", "when": [{"fact": "distanceFt"}]})", R"([off-the-pole].when: "distanceFt" is not known on "won")"},
        {"feat's kin", "feats.json", R"({"when": [{"fact": "kin"}]})", R"([off-the-pole].when: only a perk can test "kin")"},
        {"feat with nothing", "feats.json", R"({"with": "moon"})", R"([off-the-pole].with: no park, pitcher, batter, challenge or ball of a bag is "moon")"},
        {"feat with a ball in the shop", "feats.json", R"({"on": "buy", "when": null, "with": "glass-ball"})", R"([off-the-pole].with: no ball is in play on "buy")"},
        {"two wins in one run", "feats.json", R"({"on": "won", "when": null, "count": 2})", R"([off-the-pole].count: a run is won only once, so a higher count needs "career")"},
    };
}
// clang-format on

} // namespace hrd::test
