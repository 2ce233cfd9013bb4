#pragma once

#include "game/content/Content.h"
#include "game/run/RoomState.h"
#include "net/protocol/ContentNames.h"

// The parts that events and snapshots are made of. Saves and replays hold them too, so a new field
// goes last and takes `orDefault`, and a range never narrows.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto names<Skill> = std::array{"novice", "average", "expert"};
template <> inline constexpr auto names<PresenceState> = std::array{
    "here", "away", "reconnecting", "left"};
template <> inline constexpr auto names<Lane> = std::array{"left", "centre", "right"};
template <> inline constexpr auto names<Aim> = std::array{"low", "level", "high"};
template <> inline constexpr auto names<Zone> = std::array{"miss", "sour", "nice", "perfect"};
template <> inline constexpr auto names<Outcome> = std::array{
    "homeRun", "single", "strike", "out", "noPitch"};
template <> inline constexpr auto names<Verdict> = std::array{
    "homeRun", "single", "take", "miss", "foul", "basesFull", "groundOut", "flyOut", "offTheWall",
    "offTheRoof", "robbed", "closed", "ruledOut", "walk", "noPitch"};
template <> inline constexpr auto names<TurnReason> = std::array{
    "out", "goal", "away", "left", "passed", "encore"};
template <> inline constexpr auto names<WaitKind> = std::array{
    "none", "intro", "shop", "batter", "reconnect", "host", "anyone", "everyone", "catch",
    "playOn"};
template <> inline constexpr auto names<Mode> = std::array{"coop", "solo", "practice"};
template <> inline constexpr auto names<Deal> = std::array{
    "buy", "sell", "reroll", "give", "pick", "reward", "move", "use"};
template <> inline constexpr auto names<Phase> = std::array{"map", "intro", "batting", "shop", "over"};
template <> inline constexpr auto names<FeedKind> = std::array{
    "play", "left", "away", "back", "joined", "calledIt", "gift", "trick", "throw", "catch",
    "perfectBucket", "swap", "pledge", "work", "encore"};

inline constexpr Limits anInning = within(1, maxInnings);
inline constexpr Limits aSeed = upTo(4'294'967'295);
/// Below 2^53, so that a JSON number holds it exactly.
inline constexpr Limits aLongCount = upTo(9e15);
inline constexpr Limits aScore = upTo(double(maxPoints));
inline constexpr Limits aPlace = upTo(maxBagSize - 1);
/// Twenty characters, each of which may be a long emoji.
inline constexpr Limits aName = textOf(640);
inline constexpr Limits aBearing = within(-180, 180);
inline constexpr Limits aShare = within(-1, 1);
inline constexpr Limits aSlot = upTo(maxPlayers - 1);
inline constexpr Limits aSection = upTo(sectionCount - 1);
inline constexpr Limits aLeague = upTo(maxLeagues);
inline constexpr Limits aDate = textOf(10);
inline constexpr Limits theSeats = atMost(maxPlayers);
inline constexpr Limits theInnings = Limits{}.count(1, maxInnings);

template <> inline constexpr auto layout<Entrant> = record(
    field("name", &Entrant::name, aName),
    field("batterId", &Entrant::batterId),
    field("level", &Entrant::level, within(1, 99)),
    field("cosmetics", &Entrant::cosmetics, atMost(8)),
    field("unlocks", &Entrant::unlocks, atMost(maxUnlocks)),
    field("assist", &Entrant::assist),
    field("newcomer", &Entrant::newcomer, orDefault));

template <> inline constexpr auto layout<Seat> = record(
    field("id", &Seat::id),
    layout<Entrant>,
    field("slot", &Seat::slot, aSlot),
    field("presence", &Seat::presence),
    field("bot", &Seat::bot),
    field("ready", &Seat::ready),
    field("vote", &Seat::vote),
    field("tokenHash", &Seat::tokenHash),
    field("botSkill", &Seat::botSkill, orDefault),
    field("couchOf", &Seat::couchOf, orDefault));

template <> inline constexpr auto layout<OwnedItem> = record(
    field("id", &OwnedItem::id),
    field("sellPrice", &OwnedItem::sellPrice),
    field("stacks", &OwnedItem::stacks),
    field("uses", &OwnedItem::uses, orDefault),
    field("engraved", &OwnedItem::engraved, orDefault));

template <> inline constexpr auto layout<OwnedBall> = record(
    field("id", &OwnedBall::id),
    field("stacks", &OwnedBall::stacks),
    field("uses", &OwnedBall::uses),
    field("rested", &OwnedBall::rested),
    field("caught", &OwnedBall::caught, orDefault));

template <> inline constexpr auto layout<Bag> = record(
    field("balls", &Bag::balls, atMost(maxBagSize)),
    field("order", &Bag::order, aPlace.count(0, Bag::maxOrder)),
    field("shuffles", &Bag::shuffles),
    field("broken", &Bag::broken),
    field("last", &Bag::last, aPlace));

template <> inline constexpr auto layout<TrickInPlay> = record(
    field("id", &TrickInPlay::id),
    field("lasts", &TrickInPlay::lasts));

template <> inline constexpr auto layout<Hand> = record(
    field("held", &Hand::held, atMost(maxTrickSlots)),
    field("inPlay", &Hand::inPlay, atMost(Hand::maxInPlay)));

template <> inline constexpr auto layout<KitChange> = record(
    field("bat", &KitChange::bat),
    field("items", &KitChange::items, atMost(maxItemSlots)),
    field("bag", &KitChange::bag),
    field("hand", &KitChange::hand),
    field("draws", &KitChange::draws),
    field("gained", &KitChange::gained, atMost(KitChange::maxListed)),
    field("lost", &KitChange::lost, atMost(KitChange::maxListed)));

template <> inline constexpr auto layout<WallShift> = record(
    field("backFt", &WallShift::backFt, within(-400, 400)),
    field("upFt", &WallShift::upFt, within(-400, 400)),
    field("leftFt", &WallShift::leftFt, within(-400, 400).orDefault()),
    field("rightFt", &WallShift::rightFt, within(-400, 400).orDefault()));

template <> inline constexpr auto layout<PlantedTarget> = record(
    field("bearingDeg", &PlantedTarget::bearingDeg, aBearing),
    field("addMult", &PlantedTarget::addMult, upTo(10'000)));

template <> inline constexpr auto layout<FieldState> = record(
    field("wall", &FieldState::wall),
    field("roofFt", &FieldState::roofFt, upTo(1000)),
    field("closed", &FieldState::closed, atMost(3)),
    field("robFt", &FieldState::robFt, upTo(1000)),
    field("markFt", &FieldState::markFt, upTo(20'000)),
    field("targetWidth", &FieldState::targetWidth, upTo(10)),
    field("switched", &FieldState::switched),
    field("off", &FieldState::off, atMost(maxItemSlots + 1)),
    field("bossOff", &FieldState::bossOff),
    field("built", &FieldState::built, atMost(maxBuiltTargets).orDefault()));

template <> inline constexpr auto layout<InningMemory> = record(
    field("lastHomeRunFt", &InningMemory::lastHomeRunFt),
    field("lastHomeRunPoints", &InningMemory::lastHomeRunPoints, aScore),
    field("markFt", &InningMemory::markFt),
    field("lastLane", &InningMemory::lastLane),
    field("lastAim", &InningMemory::lastAim),
    field("lastBall", &InningMemory::lastBall),
    field("turnTakes", &InningMemory::turnTakes),
    field("passedStreak", &InningMemory::passedStreak),
    field("reprieves", &InningMemory::reprieves),
    field("planted", &InningMemory::planted, atMost(maxPlanted)),
    field("perfectBuckets", &InningMemory::perfectBuckets, theSeats.orDefault()),
    field("mostOutsGone", &InningMemory::mostOutsGone, orDefault));

template <> inline constexpr auto layout<Fragment> = record(
    field("verdict", &Fragment::verdict),
    field("distanceFt", &Fragment::distanceFt, upTo(20'000)),
    field("bearingDeg", &Fragment::bearingDeg, aBearing),
    field("target", &Fragment::target, upTo(63)));

template <> inline constexpr auto layout<Offer> = record(
    field("itemId", &Offer::itemId),
    field("price", &Offer::price));

template <> inline constexpr auto layout<Pay> = record(
    field("base", &Pay::base),
    field("outs", &Pay::outs),
    field("interest", &Pay::interest),
    field("perks", &Pay::perks, within(-1e6, 1e6)),
    field("dare", &Pay::dare, within(-1000, 1000).orDefault()));

template <> inline constexpr auto layout<Stall> = record(
    field("offers", &Stall::offers, atMost(8)),
    field("rerolls", &Stall::rerolls),
    field("rerollPrice", &Stall::rerollPrice),
    field("given", &Stall::given),
    field("picks", &Stall::picks, atMost(4).orDefault()),
    field("rewards", &Stall::rewards, atMost(4).orDefault()));

template <> inline constexpr auto layout<BoxScore> = record(
    field("points", &BoxScore::points, aScore),
    field("homeRuns", &BoxScore::homeRuns),
    field("singles", &BoxScore::singles),
    field("outs", &BoxScore::outs),
    field("longestFt", &BoxScore::longestFt),
    field("swings", &BoxScore::swings),
    field("perfects", &BoxScore::perfects),
    field("catches", &BoxScore::catches, orDefault));

template <> inline constexpr auto layout<ShotCall> = record(
    field("lane", &ShotCall::lane),
    field("won", &ShotCall::won),
    field("paid", &ShotCall::paid));

template <> inline constexpr auto layout<Player> = record(
    flattened(&Player::seat),
    field("bat", &Player::bat),
    field("items", &Player::items, atMost(8)),
    field("coins", &Player::coins),
    field("pay", &Player::pay),
    field("stall", &Player::stall),
    field("box", &Player::box),
    field("call", &Player::call),
    field("extraOutsSpent", &Player::extraOutsSpent),
    field("bag", &Player::bag, orDefault),
    field("hand", &Player::hand, orDefault),
    field("draws", &Player::draws, orDefault),
    field("thrown", &Player::thrown, atMost(maxTrickSlots).orDefault()),
    field("section", &Player::section, aSection.orDefault()));

template <> inline constexpr auto layout<PlateSpot> = record(
    field("x", &PlateSpot::x, aShare),
    field("z", &PlateSpot::z, aShare));

template <> inline constexpr auto layout<Leeway> = record(
    field("chargeWindowMs", &Leeway::chargeWindow, within(1, 1000)),
    field("slapWindowMs", &Leeway::slapWindow, within(1, 1000)),
    field("perfectZone", &Leeway::perfectZone, upTo(1)),
    field("niceZone", &Leeway::niceZone, upTo(1)),
    field("singleZone", &Leeway::singleZone, upTo(1)),
    field("overcharge", &Leeway::overcharge, upTo(10).orDefault()));

template <> inline constexpr auto layout<Pitch> = record(
    field("kind", &Pitch::kind),
    field("arm", &Pitch::arm),
    field("effect", &Pitch::effect),
    field("bossEffect", &Pitch::bossEffect),
    field("arcAngle", &Pitch::arcAngle, within(-45, 45)),
    field("decoys", &Pitch::decoys, atMost(3)),
    field("spot", &Pitch::spot),
    field("speedMph", &Pitch::speedMph, within(30, 130)),
    field("breakSideIn", &Pitch::breakSideIn, within(-40, 40)),
    field("breakUpIn", &Pitch::breakUpIn, within(-40, 40)),
    field("travelMs", &Pitch::travel, within(1, 30'000)),
    field("tell", &Pitch::tell),
    field("leeway", &Pitch::leeway),
    field("bagBall", &Pitch::bagBall, orDefault),
    field("noRing", &Pitch::noRing, orDefault),
    field("fades", &Pitch::fades, orDefault));

template <> inline constexpr auto layout<Swing> = record(
    field("atMs", &Swing::at, upTo(60'000)),
    field("slap", &Swing::slap),
    field("position", &Swing::position, aShare),
    field("charge", &Swing::charge, upTo(1)),
    field("aim", &Swing::aim),
    field("heldMs", &Swing::held, upTo(60'000).orDefault()));

template <> inline constexpr auto layout<TallyStep> = record(
    field("source", &TallyStep::source),
    field("label", &TallyStep::label),
    field("feet", &TallyStep::feet),
    field("mult", &TallyStep::mult, upTo(maxMult)),
    field("times", &TallyStep::times, upTo(maxMult).orDefault()));

template <> inline constexpr auto layout<StackChange> = record(
    field("owner", &StackChange::owner),
    field("itemId", &StackChange::itemId),
    field("stacks", &StackChange::stacks),
    field("uses", &StackChange::uses, orDefault));

template <> inline constexpr auto layout<Ruleset> = record(
    field("innings", &Ruleset::innings, anInning),
    field("multiplayer", &Ruleset::multiplayer),
    field("startsAtOnce", &Ruleset::startsAtOnce),
    field("autoPlayBall", &Ruleset::autoPlayBall),
    field("intro", &Ruleset::intro),
    field("timeLimits", &Ruleset::timeLimits),
    field("endless", &Ruleset::endless),
    field("teamItems", &Ruleset::teamItems),
    field("saved", &Ruleset::saved),
    field("recorded", &Ruleset::recorded),
    field("paid", &Ruleset::paid),
    field("soloRecords", &Ruleset::soloRecords),
    field("encore", &Ruleset::encore, orDefault),
    field("firstRun", &Ruleset::firstRun, orDefault),
    field("league", &Ruleset::league, aLeague.orDefault()),
    field("date", &Ruleset::date, aDate.orDefault()),
    field("twistId", &Ruleset::twistId, orDefault),
    field("challengeId", &Ruleset::challengeId, orDefault),
    field("batterId", &Ruleset::batterId, orDefault),
    field("extends", &Ruleset::extends, orDefault));

template <> inline constexpr auto layout<RunSetup> = record(
    field("runId", &RunSetup::runId),
    field("seed", &RunSetup::seed, aSeed),
    field("parkId", &RunSetup::parkId),
    field("difficulty", &RunSetup::difficulty),
    field("mode", &RunSetup::mode),
    field("ranked", &RunSetup::ranked),
    field("drill", &RunSetup::drill),
    field("ruleset", &RunSetup::ruleset, orDefault));

template <> inline constexpr auto layout<Inning> = record(
    field("goal", &Inning::goal, aScore),
    field("pitcherId", &Inning::pitcherId),
    field("boss", &Inning::boss),
    field("score", &Inning::score, aScore),
    field("cleared", &Inning::cleared),
    field("outsLeft", &Inning::outsLeft),
    field("dares", &Inning::dares, atMost(2).orDefault()),
    field("dareId", &Inning::dareId, orDefault),
    field("dareCount", &Inning::dareCount, orDefault),
    field("dareWon", &Inning::dareWon, orDefault));

template <> inline constexpr auto layout<Hit> = record(
    field("batter", &Hit::batter),
    field("inning", &Hit::inning, anInning),
    field("outcome", &Hit::outcome),
    field("distanceFt", &Hit::distanceFt),
    field("bearingDeg", &Hit::bearingDeg, aBearing));

template <> inline constexpr auto layout<FeedLine> = record(
    field("kind", &FeedLine::kind),
    field("name", &FeedLine::name, aName),
    field("slot", &FeedLine::slot, aSlot),
    field("outcome", &FeedLine::outcome),
    field("verdict", &FeedLine::verdict),
    field("distanceFt", &FeedLine::distanceFt),
    field("amount", &FeedLine::amount, aScore),
    field("other", &FeedLine::other, aName),
    field("card", &FeedLine::card, orDefault));
// clang-format on

} // namespace hrd::net
