#pragma once

#include "game/content/Content.h"
#include "game/core/Ids.h"
#include "net/protocol/ContentNames.h"

// What the content files may hold. docs/content.md explains each key.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto names<Physique> = std::array{
    "athletic", "slim", "round", "tall", "broad", "small"};
template <> inline constexpr auto names<Flair> = std::array{
    "none", "beard", "moustache", "glasses", "shades", "ponytail", "curls", "ghost", "crown",
    "horns", "robot", "helmet", "hardHat", "topHat", "bellhop", "fedora", "mask", "beret", "visor",
    "hood", "captain", "feather"};
template <> inline constexpr auto names<TellStyle> = std::array{
    "legKick", "highGlove", "sidearm", "crouch", "hop", "leanBack", "twist", "capTug"};
template <> inline constexpr auto names<BallPattern> = std::array{
    "seams", "glass", "metal", "stripes", "spots", "star", "spikes", "lobes"};
template <> inline constexpr auto names<BallTrail> = std::array{
    "plain", "sparkles", "flames", "smoke", "bubbles", "coins", "rainbow", "spiral"};
template <> inline constexpr auto names<TrickUse> = std::array{"plate", "shop", "onItem", "onBall"};
template <> inline constexpr auto names<Skyline> = std::array{"meadow", "harbor", "peaks", "city"};
template <> inline constexpr auto names<CosmeticSlot> = std::array{
    "cap", "colours", "batFinish", "trail"};
template <> inline constexpr auto names<CosmeticStyle> = std::array{
    "plain", "backwards", "cowboy", "propeller", "stripes", "flames", "sparkles", "rainbow"};
template <> inline constexpr auto names<Rarity> = std::array{
    "common", "uncommon", "rare", "legendary"};
template <> inline constexpr auto names<ItemKind> = std::array{"item", "bat"};
template <> inline constexpr auto names<Reach> = std::array{
    "self", "teammates", "team", "next", "pocket"};
template <> inline constexpr auto names<Which> = std::array{
    "self", "left", "right", "first", "last", "bat", "ball", "items"};
template <> inline constexpr auto names<Trigger> = std::array{
    "build", "inning", "turn", "field", "pitch", "swing", "call", "homeRun", "single", "strike",
    "out", "play", "pay", "shop", "buy", "sell", "reroll", "trick", "break", "gone", "use"};
template <> inline constexpr auto names<Fact> = std::array{
    "inning", "boss", "outsLeft", "outsGone", "runners", "inheritedRunners", "strikes",
    "ballsLeft", "streak", "turnHomeRuns", "turnPitches", "turnTakes", "inningHomeRuns",
    "previousBatterHomeRuns", "lastLane", "lastHomeRunFt", "lastHomeRunPoints", "markFt",
    "planted", "teammates", "progress", "difficulty", "league", "daily", "challenge", "works",
    "coins", "items", "freeSlots", "families", "sellPrices",
    "tricks", "ballKinds", "plainBalls", "brokenBalls", "stacks", "kin", "specialBall",
    "bossBall", "bagBall", "sameBall", "rested", "switched", "breakingBall", "pitchMph", "slap",
    "charge", "overchargeSeconds", "aimLow", "aimHigh", "sameAim", "perfect", "sour", "timingMs",
    "pulled", "pushed", "centre", "zigzag", "distanceFt", "hangSeconds", "peakFt", "offCentreDeg",
    "clearanceFt", "shortFt", "gapFt", "beatsMark", "take", "miss", "foul", "fairOut",
    "offTheWall", "leftField", "rightField", "glove", "target", "points", "mult", "costsOut",
    "reachesGoal", "perfectBucket"};
template <> inline constexpr auto names<Occasion> = std::array{
    "homeRun", "single", "strike", "out", "play", "cleared", "won", "buy", "sell", "reroll",
    "trick", "catch", "swap", "work", "dare"};
template <> inline constexpr auto names<Structure> = std::array{
    "porch", "bullseye", "dugout", "ballCart", "floodlights", "fans", "snackBar", "organ", "screen",
    "kiosk", "lockers", "cannons"};
template <> inline constexpr auto names<Effect> = [] {
    std::array<const char *, effectCount> words{};
    for (std::size_t index = 0; index < words.size(); ++index)
        words[index] = infoOf(Effect(index)).name();
    return words;
}();
static_assert(names<Fact>.size() == factCount && names<Trigger>.size() == triggerCount);

inline constexpr auto cardFields = record(
    field("id", &Card::id, textOf(40)),
    field("name", &Card::name, textOf(40)),
    field("text", &Card::text, textOf(240)));

inline constexpr Limits perkList = atMost(64).orDefault();
inline constexpr Limits anIdOrNone = textOf(40).orDefault();
inline constexpr Limits statShare = within(-0.5, 0.5).orDefault();

template <> inline constexpr auto layout<Condition> = record(
    field("fact", &Condition::fact),
    field("min", &Condition::min, upTo(double(maxPoints))),
    field("max", &Condition::max, upTo(double(maxPoints))));

template <> inline constexpr auto layout<Perk> = record(
    field("on", &Perk::on),
    field("when", &Perk::when, atMost(32).orDefault()),
    field("effect", &Perk::effect),
    field("amount", &Perk::amount, within(-10'000, 10'000)),
    field("per", &Perk::per),
    field("reach", &Perk::reach, orDefault),
    field("of", &Perk::of, orDefault),
    field("card", &Perk::card, anIdOrNone),
    field("limit", &Perk::limit, upTo(1000).orDefault()));

template <> inline constexpr auto layout<FigureLook> = record(
    field("physique", &FigureLook::physique),
    field("flair", &FigureLook::flair, orDefault),
    field("skin", &FigureLook::skin),
    field("hair", &FigureLook::hair),
    field("jersey", &FigureLook::jersey),
    field("trim", &FigureLook::trim),
    field("number", &FigureLook::number, upTo(99)));

template <> inline constexpr auto layout<ParkLook> = record(
    field("skyline", &ParkLook::skyline),
    field("skyTop", &ParkLook::skyTop),
    field("skyHorizon", &ParkLook::skyHorizon),
    field("grass", &ParkLook::grass),
    field("dirt", &ParkLook::dirt),
    field("wall", &ParkLook::wall),
    field("stands", &ParkLook::stands));

template <> inline constexpr auto layout<Ball> = record(cardFields,
    field("colour", &Ball::colour),
    field("chance", &Ball::chance, upTo(1)),
    field("decoys", &Ball::decoys, upTo(3).orDefault()),
    field("perks", &Ball::perks, perkList));

template <> inline constexpr auto layout<Target> = record(
    field("name", &Target::name, textOf(40)),
    field("bearingDeg", &Target::bearingDeg, within(-45, 45)),
    field("widthDeg", &Target::widthDeg, within(1, 45)),
    field("addFeet", &Target::addFeet, upTo(1000).orDefault()),
    field("addMult", &Target::addMult, upTo(10).orDefault()));

template <> inline constexpr auto layout<WallPost> = record(
    field("bearingDeg", &WallPost::bearingDeg, within(-45, 45)),
    field("distanceFt", &WallPost::distanceFt, within(200, 600)),
    field("heightFt", &WallPost::heightFt, within(3, 80)));

template <> inline constexpr auto layout<Air> = record(
    field("temperatureF", &Air::temperatureF, within(0, 120).orDefault()),
    field("elevationFt", &Air::elevationFt, within(-1500, 30'000).orDefault()),
    field("humidity", &Air::humidity, upTo(1).orDefault()),
    field("windMph", &Air::windMph, upTo(40).orDefault()),
    field("windBearingDeg", &Air::windBearingDeg, within(-180, 180).orDefault()));

template <> inline constexpr auto layout<Park> = record(cardFields,
    field("look", &Park::look),
    field("wall", &Park::wall, Limits{}.count(2, 64)),
    field("air", &Park::air, orDefault),
    field("targets", &Park::targets, atMost(32).orDefault()),
    field("ballId", &Park::ballId, orDefault),
    field("goalScale", &Park::goalScale, within(0.01, 100).orDefault()),
    field("perks", &Park::perks, perkList));

template <> inline constexpr auto layout<Batter> = record(cardFields,
    field("look", &Batter::look),
    field("side", &Batter::side),
    field("power", &Batter::power, statShare),
    field("window", &Batter::window, statShare),
    field("zone", &Batter::zone, statShare),
    field("batId", &Batter::batId),
    field("kit", &Batter::kit, atMost(4).orDefault()),
    field("perks", &Batter::perks, perkList),
    field("unlockCost", &Batter::unlockCost, orDefault));

template <> inline constexpr auto layout<PitchShare> = record(
    field("kind", &PitchShare::kind),
    field("weight", &PitchShare::weight, within(0.01, 1000)));

template <> inline constexpr auto layout<Pitcher> = record(cardFields,
    field("look", &Pitcher::look),
    field("side", &Pitcher::side),
    field("boss", &Pitcher::boss, orDefault),
    field("mix", &Pitcher::mix, Limits{}.count(1, 7)),
    field("tellKind", &Pitcher::tellKind),
    field("tell", &Pitcher::tell, textOf(160)),
    field("ballId", &Pitcher::ballId, orDefault),
    field("perks", &Pitcher::perks, perkList),
    field("tellStyle", &Pitcher::tellStyle, orDefault),
    field("finale", &Pitcher::finale, orDefault),
    field("goalScale", &Pitcher::goalScale, within(0.01, 100).orDefault()),
    field("taunt", &Pitcher::taunt, textOf(80).orDefault()));

template <> inline constexpr auto layout<Family> = record(cardFields,
    field("art", &Family::art),
    field("colour", &Family::colour));

template <> inline constexpr auto layout<Item> = record(cardFields,
    field("kind", &Item::kind, orDefault),
    field("rarity", &Item::rarity),
    field("art", &Item::art),
    field("colour", &Item::colour),
    field("team", &Item::team, orDefault),
    field("sold", &Item::sold, orDefault),
    field("unlockCost", &Item::unlockCost, orDefault),
    field("perks", &Item::perks, perkList),
    field("family", &Item::family, anIdOrNone),
    field("feat", &Item::feat, anIdOrNone));

template <> inline constexpr auto layout<BallLook> = record(
    field("colour", &BallLook::colour),
    field("accent", &BallLook::accent),
    field("pattern", &BallLook::pattern, orDefault),
    field("trail", &BallLook::trail, orDefault),
    field("size", &BallLook::size, within(0.5, 2).orDefault()));

template <> inline constexpr auto layout<BagBall> = record(cardFields,
    field("rarity", &BagBall::rarity),
    field("art", &BagBall::art),
    field("colour", &BagBall::colour),
    field("look", &BagBall::look),
    field("perks", &BagBall::perks, perkList),
    field("feat", &BagBall::feat, anIdOrNone));

template <> inline constexpr auto layout<Trick> = record(cardFields,
    field("rarity", &Trick::rarity),
    field("art", &Trick::art),
    field("colour", &Trick::colour),
    field("use", &Trick::use),
    field("lasts", &Trick::lasts, orDefault),
    field("perks", &Trick::perks, perkList),
    field("feat", &Trick::feat, anIdOrNone));

template <> inline constexpr auto layout<Cosmetic> = record(cardFields,
    field("slot", &Cosmetic::slot),
    field("style", &Cosmetic::style, orDefault),
    field("colour", &Cosmetic::colour),
    field("accent", &Cosmetic::accent),
    field("unlockCost", &Cosmetic::unlockCost));

template <> inline constexpr auto layout<Modifier> = record(cardFields,
    field("perks", &Modifier::perks, perkList),
    field("goalScale", &Modifier::goalScale, within(0.01, 100).orDefault()));

template <> inline constexpr auto layout<WorkTarget> = record(
    field("bearingDeg", &WorkTarget::bearingDeg, within(-45, 45)),
    field("addMult", &WorkTarget::addMult, upTo(1000)));

template <> inline constexpr auto layout<Work> = record(cardFields,
    field("art", &Work::art),
    field("colour", &Work::colour),
    field("share", &Work::share, within(1, 1000)),
    field("perks", &Work::perks, perkList),
    field("targets", &Work::targets, atMost(4).orDefault()),
    field("structure", &Work::structure),
    field("bearingDeg", &Work::bearingDeg, within(-45, 45)));

template <> inline constexpr auto layout<Challenge> = record(layout<Modifier>,
    field("parkId", &Challenge::parkId),
    field("difficulty", &Challenge::difficulty),
    field("batterId", &Challenge::batterId),
    field("kit", &Challenge::kit, atMost(32)),
    field("families", &Challenge::families, orDefault));

template <> inline constexpr auto layout<Deed> = record(
    field("on", &Deed::on),
    field("when", &Deed::when, atMost(32).orDefault()),
    field("count", &Deed::count, within(1, 1e6).orDefault()),
    field("with", &Deed::with, anIdOrNone));

template <> inline constexpr auto layout<Dare> = record(cardFields,
    flattened(&Dare::deed),
    field("avoid", &Dare::avoid, orDefault),
    field("stake", &Dare::stake, upTo(1000)),
    field("prize", &Dare::prize, within(1, 1000)));

template <> inline constexpr auto layout<Feat> = record(cardFields,
    flattened(&Feat::deed),
    field("career", &Feat::career, orDefault));

template <> inline constexpr auto layout<DifficultyTuning> = record(
    field("goals", &DifficultyTuning::goals, within(1, 1e12).count(standardInnings, standardInnings)),
    field("tightness", &DifficultyTuning::tightness, within(0.25, 10)),
    field("pitchStretch", &DifficultyTuning::pitchStretch, within(1, 4)),
    field("bossTiresAfterOuts", &DifficultyTuning::bossTiresAfterOuts, upTo(30).orDefault()));

template <> inline constexpr auto layout<PitchTuning> = record(
    field("kind", &PitchTuning::kind),
    field("speedMph", &PitchTuning::speedMph, within(40, 120)),
    field("breakSideIn", &PitchTuning::breakSideIn, within(-40, 40)),
    field("breakUpIn", &PitchTuning::breakUpIn, within(-40, 40)),
    field("arcAngle", &PitchTuning::arcAngle, within(-45, 45).orDefault()));

template <> inline constexpr auto layout<SwingTuning> = record(
    field("chargeWindowMs", &SwingTuning::chargeWindow, within(20, 400)),
    field("slapWindowMs", &SwingTuning::slapWindow, within(20, 400)),
    field("perfectZone", &SwingTuning::perfectZone, within(0.01, 1)),
    field("niceZone", &SwingTuning::niceZone, within(0.01, 1)),
    field("singleZone", &SwingTuning::singleZone, within(0.01, 1)),
    field("edgeDirectionDeg", &SwingTuning::edgeDirectionDeg, within(1, 80)),
    field("chargeFullMs", &SwingTuning::chargeFull, within(100, 3000)),
    field("chargeFadesMs", &SwingTuning::chargeFades, within(100, 10'000)),
    field("batMph", &SwingTuning::batMph, within(20, 120)),
    field("unchargedBatMph", &SwingTuning::unchargedBatMph, within(20, 120)),
    field("slapBatMph", &SwingTuning::slapBatMph, within(20, 120)),
    field("powerCap", &SwingTuning::powerCap, upTo(0.5)),
    field("launchDeg", &SwingTuning::launchDeg, upTo(60).count(3, 3)));

template <> inline constexpr auto layout<AssistTuning> = record(
    field("pitchTime", &AssistTuning::pitchTime, within(1, 2)),
    field("window", &AssistTuning::window, within(1, 3)),
    field("placing", &AssistTuning::placing, upTo(1)));

template <> inline constexpr auto layout<ShopTuning> = record(
    field("startingCoins", &ShopTuning::startingCoins, upTo(1000)),
    field("basePay", &ShopTuning::basePay, upTo(1000)),
    field("maxPayForOuts", &ShopTuning::maxPayForOuts, upTo(1000)),
    field("coinsPerInterest", &ShopTuning::coinsPerInterest, within(1, 1000)),
    field("maxInterest", &ShopTuning::maxInterest, upTo(1000)),
    field("itemOffers", &ShopTuning::itemOffers, within(1, 4)),
    field("itemSlots", &ShopTuning::itemSlots, within(1, 8)),
    field("rarityWeights", &ShopTuning::rarityWeights, within(0.01, 1000).count(3, 3)),
    field("prices", &ShopTuning::prices, within(1, 1000).count(3, 3)),
    field("rerollPrice", &ShopTuning::rerollPrice, within(1, 1000)),
    field("maxGift", &ShopTuning::maxGift, upTo(1000)),
    field("trickSlots", &ShopTuning::trickSlots, within(1, 4).orDefault()),
    field("families", &ShopTuning::families, within(1, 64).orDefault()),
    field("wildWeights", &ShopTuning::wildWeights, within(0.01, 1000).count(3, 3).orDefault()),
    field("wildPrices", &ShopTuning::wildPrices, within(1, 1000).count(3, 3).orDefault()),
    field("picks", &ShopTuning::picks, upTo(4).orDefault()));

template <> inline constexpr auto layout<LevelTuning> = record(
    field("xpStep", &LevelTuning::xpStep, within(1, 1e5)),
    field("cap", &LevelTuning::cap, within(1, 99)),
    field("powerPerLevel", &LevelTuning::powerPerLevel, upTo(0.05)));

template <> inline constexpr auto layout<TeamTuning> = record(
    field("players", &TeamTuning::players, within(1, maxPlayers)),
    field("pool", &TeamTuning::pool, within(1, 30)),
    field("bucket", &TeamTuning::bucket, within(1, 30)),
    field("longestTurn", &TeamTuning::longestTurn, upTo(99).orDefault()));

template <> inline constexpr auto layout<EncoreTuning> = record(
    field("balls", &EncoreTuning::balls, upTo(30)),
    field("maxCoins", &EncoreTuning::maxCoins, upTo(30)));

template <> inline constexpr auto layout<GloveTuning> = record(
    field("widthDeg", &GloveTuning::widthDeg, within(1, 45)),
    field("addMult", &GloveTuning::addMult, upTo(1000)),
    field("catchWindowMs", &GloveTuning::catchWindow, within(20, 1000)),
    field("caughtBallMult", &GloveTuning::caughtBallMult, within(1, 1000)),
    field("sections", &GloveTuning::sections, upTo(sectionCount - 1).count(0, maxPlayers)));

template <> inline constexpr auto layout<WorksTuning> = record(
    field("afterInnings", &WorksTuning::afterInnings, within(1, standardInnings - 1).count(0, 8)),
    field("offers", &WorksTuning::offers, within(1, 4)));

template <> inline constexpr auto layout<ExtraInningsTuning> = record(
    field("growth", &ExtraInningsTuning::growth, within(1, 100)),
    field("steepening", &ExtraInningsTuning::steepening, upTo(100)));

template <> inline constexpr auto layout<Tuning> = record(
    field("pool", &Tuning::pool, within(1, 30)),
    field("bucket", &Tuning::bucket, within(1, 30)),
    field("runnerBonus", &Tuning::runnerBonus, upTo(5)),
    field("rookie", &Tuning::rookie),
    field("pro", &Tuning::pro),
    field("legend", &Tuning::legend),
    field("pitches", &Tuning::pitches),
    field("swing", &Tuning::swing),
    field("assist", &Tuning::assist),
    field("shop", &Tuning::shop),
    field("levels", &Tuning::levels),
    field("bag", &Tuning::bag, within(2, 16).orDefault()),
    field("teams", &Tuning::teams, atMost(maxPlayers).orDefault()),
    field("encore", &Tuning::encore, orDefault),
    field("perfectBucketCoins", &Tuning::perfectBucketCoins, upTo(1000).orDefault()),
    field("glove", &Tuning::glove, orDefault),
    field("works", &Tuning::works, orDefault),
    field("extraInnings", &Tuning::extraInnings, orDefault));

/// Each of these is a file: tuning.json, parks.json and so on. Those after cosmetics may be absent.
template <> inline constexpr auto layout<Content> = record(
    field("tuning", &Content::tuning),
    field("parks", &Content::parks, Limits{}.count(1, 64)),
    field("batters", &Content::batters, Limits{}.count(1, 64)),
    field("pitchers", &Content::pitchers, Limits{}.count(2, 256)),
    field("balls", &Content::balls, atMost(256)),
    field("items", &Content::items, Limits{}.count(1, maxItems)),
    field("cosmetics", &Content::cosmetics, atMost(200)),
    field("families", &Content::families, atMost(128).orDefault()),
    field("bagBalls", &Content::bagBalls, atMost(maxBagBalls).orDefault()),
    field("tricks", &Content::tricks, atMost(maxTricks).orDefault()),
    field("works", &Content::works, atMost(256).orDefault()),
    field("dares", &Content::dares, atMost(256).orDefault()),
    field("leagues", &Content::leagues, atMost(maxLeagues).orDefault()),
    field("twists", &Content::twists, atMost(256).orDefault()),
    field("challenges", &Content::challenges, atMost(256).orDefault()),
    field("feats", &Content::feats, atMost(maxFeats).orDefault()));
// clang-format on

} // namespace hrd::net
