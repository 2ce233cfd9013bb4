#pragma once

#include "net/protocol/StateLayouts.h"
#include "net/protocol/TeamLayouts.h"

// The log's events, and the state that they fold into. An id is never changed or reused.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto layout<Roster> = message(24, "Roster",
    field("players", &Roster::players, theSeats),
    field("host", &Roster::host));

template <> inline constexpr auto layout<Presence> = message(25, "Presence",
    field("player", &Presence::player),
    field("state", &Presence::state));

template <> inline constexpr auto layout<Setup> = message(26, "Setup",
    field("parkId", &Setup::parkId),
    field("difficulty", &Setup::difficulty),
    field("shopTimer", &Setup::shopTimer),
    field("seed", &Setup::seed, aSeed),
    field("spectatorsChat", &Setup::spectatorsChat),
    field("encore", &Setup::encore, orDefault),
    field("league", &Setup::league, aLeague.orDefault()),
    field("daily", &Setup::daily, orDefault),
    field("date", &Setup::date, aDate.orDefault()),
    field("challengeId", &Setup::challengeId, orDefault),
    field("extraInnings", &Setup::extraInnings, orDefault));

template <> inline constexpr auto layout<Waiting> = message(27, "Waiting",
    field("kind", &Waiting::kind),
    field("players", &Waiting::players, theSeats),
    field("deadlineMs", &Waiting::deadline, aLongCount));

template <> inline constexpr auto layout<BackToLobby> = message(28, "BackToLobby");

template <> inline constexpr auto layout<TurnEnd> = message(33, "TurnEnd",
    field("batter", &TurnEnd::batter),
    field("turn", &TurnEnd::turn),
    field("scoreGained", &TurnEnd::scoreGained, aScore),
    field("homeRuns", &TurnEnd::homeRuns),
    field("longestFt", &TurnEnd::longestFt),
    field("reason", &TurnEnd::reason));

template <> inline constexpr auto layout<CarriedOver> = record(
    field("inning", &CarriedOver::inning, anInning),
    field("outsLeft", &CarriedOver::outsLeft),
    field("lastTurn", &CarriedOver::lastTurn),
    field("works", &CarriedOver::works, atMost(maxWorks)),
    field("assisted", &CarriedOver::assisted),
    field("hits", &CarriedOver::hits, atMost(maxHits).orDefault()),
    field("bestPlay", &CarriedOver::bestPlay, orDefault));

template <> inline constexpr auto layout<StartRun> = message(30, "StartRun",
    flattened(&StartRun::setup),
    field("order", &StartRun::order, theSeats),
    field("innings", &StartRun::innings, theInnings),
    field("players", &StartRun::players, Limits{}.count(1, maxListedPlayers)),
    field("families", &StartRun::families, orDefault),
    field("carriedOver", &StartRun::carriedOver, orDefault));

template <> inline constexpr auto layout<RoundStart> = message(31, "RoundStart",
    field("inning", &RoundStart::inning, anInning),
    field("pool", &RoundStart::pool),
    field("goal", &RoundStart::goal, aScore),
    field("intro", &RoundStart::intro),
    field("bucket", &RoundStart::bucket, upTo(99).orDefault()),
    field("dareId", &RoundStart::dareId, orDefault),
    field("encores", &RoundStart::encores, theSeats.orDefault()));

template <> inline constexpr auto layout<TurnStart> = message(32, "TurnStart",
    field("batter", &TurnStart::batter),
    field("turn", &TurnStart::turn),
    field("teamScore", &TurnStart::teamScore, aScore),
    field("outsLeft", &TurnStart::outsLeft),
    field("pool", &TurnStart::pool),
    field("strikes", &TurnStart::strikes, upTo(2)),
    field("bucket", &TurnStart::bucket, upTo(99)),
    field("outs", &TurnStart::outs, within(1, 2)),
    field("assist", &TurnStart::assist),
    field("lineup", &TurnStart::lineup, theSeats),
    field("streak", &TurnStart::streak, orDefault),
    field("bag", &TurnStart::bag, orDefault),
    field("encore", &TurnStart::encore, orDefault));

template <> inline constexpr auto layout<RoundEnd> = message(34, "RoundEnd",
    field("inning", &RoundEnd::inning, anInning),
    field("cleared", &RoundEnd::cleared),
    field("teamScore", &RoundEnd::teamScore, aScore),
    field("outsLeft", &RoundEnd::outsLeft),
    field("dareWon", &RoundEnd::dareWon, orDefault),
    field("encore", &RoundEnd::encore, orDefault));

template <> inline constexpr auto layout<ReadyState> = message(36, "ReadyState",
    field("ready", &ReadyState::ready, theSeats),
    field("shopping", &ReadyState::shopping, theSeats));

template <> inline constexpr auto layout<IntroProgress> = message(38, "IntroProgress",
    field("done", &IntroProgress::done, upTo(maxPlayers)),
    field("total", &IntroProgress::total, upTo(maxPlayers)),
    field("reading", &IntroProgress::reading, theSeats));

template <> inline constexpr auto layout<PlayFeed> = message(39, "PlayFeed",
    field("batter", &PlayFeed::batter),
    field("outcome", &PlayFeed::outcome),
    field("verdict", &PlayFeed::verdict),
    field("distanceFt", &PlayFeed::distanceFt),
    field("bearingDeg", &PlayFeed::bearingDeg, aBearing),
    field("points", &PlayFeed::points, aScore),
    field("coins", &PlayFeed::coins, within(-2e9, 2e9)),
    field("tally", &PlayFeed::tally, atMost(maxTallySteps)),
    field("fired", &PlayFeed::fired, atMost(128)),
    field("stacks", &PlayFeed::stacks),
    field("out", &PlayFeed::out),
    field("secondLife", &PlayFeed::secondLife),
    field("strikes", &PlayFeed::strikes, upTo(2)),
    field("bucket", &PlayFeed::bucket, upTo(99)),
    field("runners", &PlayFeed::runners, upTo(3)),
    field("teamScore", &PlayFeed::teamScore, aScore),
    field("outsLeft", &PlayFeed::outsLeft),
    field("turnOver", &PlayFeed::turnOver),
    field("kit", &PlayFeed::kit, orDefault),
    field("memory", &PlayFeed::memory, orDefault),
    field("glove", &PlayFeed::glove, orDefault),
    field("perfectBucket", &PlayFeed::perfectBucket, orDefault),
    field("dare", &PlayFeed::dare, orDefault),
    field("feats", &PlayFeed::feats, atMost(maxFeats).orDefault()),
    field("best", &PlayFeed::best, orDefault));

template <> inline constexpr auto layout<AtBatBegin> = message(40, "AtBatBegin",
    field("batter", &AtBatBegin::batter),
    field("turn", &AtBatBegin::turn),
    field("batId", &AtBatBegin::batId),
    field("outs", &AtBatBegin::outs, within(1, 2)),
    field("walkUp", &AtBatBegin::walkUp));

template <> inline constexpr auto layout<AtBatPitch> = message(42, "AtBatPitch",
    field("batter", &AtBatPitch::batter),
    field("turn", &AtBatPitch::turn),
    field("pitch", &AtBatPitch::pitch),
    flattened(&AtBatPitch::thrown),
    field("gloves", &AtBatPitch::gloves, theSeats.orDefault()));

template <> inline constexpr auto layout<AtBatSwing> = message(43, "AtBatSwing",
    field("batter", &AtBatSwing::batter),
    field("turn", &AtBatSwing::turn),
    field("pitch", &AtBatSwing::pitch),
    flattened(&AtBatSwing::input),
    field("timingMs", &AtBatSwing::timing, within(-60'000, 60'000)));

template <> inline constexpr auto layout<AtBatResult> = message(44, "AtBatResult",
    field("zone", &AtBatResult::zone),
    field("verdict", &AtBatResult::verdict),
    field("hitAim", &AtBatResult::hitAim),
    field("offset", &AtBatResult::offset, aShare),
    field("curveAccel", &AtBatResult::curveAccel, within(-100, 100)),
    field("gravityScale", &AtBatResult::gravityScale, within(0.1, 10)),
    field("exitSpeedMph", &AtBatResult::exitSpeedMph, upTo(400)),
    field("launchAngleDeg", &AtBatResult::launchAngleDeg, within(-90, 90)),
    field("directionDeg", &AtBatResult::directionDeg, aBearing),
    field("distanceFt", &AtBatResult::distanceFt, upTo(20'000)),
    field("bearingDeg", &AtBatResult::bearingDeg, aBearing),
    field("heightFt", &AtBatResult::heightFt, upTo(20'000)),
    field("hangMs", &AtBatResult::hang, upTo(61'000)),
    field("target", &AtBatResult::target, upTo(63)),
    field("peakFt", &AtBatResult::peakFt, upTo(20'000).orDefault()),
    field("flown", &AtBatResult::flown, orDefault),
    field("fragments", &AtBatResult::fragments, atMost(4).orDefault()),
    field("glove", &AtBatResult::glove, orDefault));

template <> inline constexpr auto layout<CallShot> = message(46, "CallShot",
    field("player", &CallShot::player),
    field("turn", &CallShot::turn),
    field("lane", &CallShot::lane),
    field("section", &CallShot::section, aSection.orDefault()));

template <> inline constexpr auto layout<CallPaid> = message(47, "CallPaid",
    field("player", &CallPaid::player),
    field("coins", &CallPaid::coins));

template <> inline constexpr auto layout<ShopOpen> = message(48, "ShopOpen",
    field("player", &ShopOpen::player),
    field("pay", &ShopOpen::pay),
    field("coins", &ShopOpen::coins),
    field("stall", &ShopOpen::stall),
    field("kit", &ShopOpen::kit, orDefault));

template <> inline constexpr auto layout<ShopAction> = message(50, "ShopAction",
    field("player", &ShopAction::player),
    field("action", &ShopAction::action),
    field("itemId", &ShopAction::itemId),
    field("to", &ShopAction::to),
    field("gift", &ShopAction::gift),
    field("coins", &ShopAction::coins),
    field("bat", &ShopAction::bat),
    field("items", &ShopAction::items, atMost(8)),
    field("stall", &ShopAction::stall),
    field("place", &ShopAction::place, aPlace.orDefault()),
    field("kit", &ShopAction::kit, orDefault));

template <> inline constexpr auto layout<TimeCall> = message(51, "TimeCall",
    field("player", &TimeCall::player),
    field("called", &TimeCall::called),
    field("untilAllBack", &TimeCall::untilAllBack, orDefault));

template <> inline constexpr auto layout<PlayerJoins> = message(52, "PlayerJoins",
    field("joiner", &PlayerJoins::player));

template <> inline constexpr auto layout<FieldChange> = message(64, "FieldChange",
    flattened(&FieldChange::field));

template <> inline constexpr auto layout<PocketSwap> = message(65, "PocketSwap",
    field("batter", &PocketSwap::batter),
    field("turn", &PocketSwap::turn),
    field("move", &PocketSwap::move));

template <> inline constexpr auto layout<TrickUsed> = message(67, "TrickUsed",
    field("batter", &TrickUsed::batter),
    field("turn", &TrickUsed::turn),
    field("move", &TrickUsed::move),
    field("trickId", &TrickUsed::trickId),
    field("thrown", &TrickUsed::thrown),
    field("coins", &TrickUsed::coins, within(-2e9, 2e9)),
    field("strikes", &TrickUsed::strikes, upTo(2)),
    field("bucket", &TrickUsed::bucket, upTo(99)),
    field("runners", &TrickUsed::runners, upTo(3)),
    field("outsLeft", &TrickUsed::outsLeft),
    field("reprieves", &TrickUsed::reprieves),
    field("kit", &TrickUsed::kit),
    field("mostOutsGone", &TrickUsed::mostOutsGone, orDefault));

template <> inline constexpr auto layout<TrickThrown> = message(68, "TrickThrown",
    field("player", &TrickThrown::player),
    field("turn", &TrickThrown::turn),
    field("trickId", &TrickThrown::trickId),
    field("to", &TrickThrown::to));

template <> inline constexpr auto layout<Turn> = record(
    field("start", &Turn::start),
    field("begun", &Turn::begun),
    field("pitches", &Turn::pitches),
    field("pitch", &Turn::pitch),
    field("scoreGained", &Turn::scoreGained, aScore),
    field("homeRuns", &Turn::homeRuns),
    field("longestFt", &Turn::longestFt),
    field("streak", &Turn::streak),
    field("inheritedRunners", &Turn::inheritedRunners, upTo(3)),
    field("secondLifeSpent", &Turn::secondLifeSpent),
    field("over", &Turn::over),
    field("moves", &Turn::moves, orDefault),
    field("gloves", &Turn::gloves, theSeats.orDefault()));

template <> inline constexpr auto layout<RunState> = record(
    flattened(&RunState::setup),
    field("innings", &RunState::innings, theInnings),
    field("players", &RunState::players, Limits{}.count(1, maxListedPlayers)),
    field("phase", &RunState::phase),
    field("inning", &RunState::inning, anInning),
    field("pool", &RunState::pool),
    field("outsLeft", &RunState::outsLeft),
    field("strikes", &RunState::strikes, upTo(2)),
    field("bucket", &RunState::bucket, upTo(99)),
    field("runners", &RunState::runners, upTo(3)),
    field("inningHomeRuns", &RunState::inningHomeRuns),
    field("turn", &RunState::turn),
    field("lastTurn", &RunState::lastTurn),
    field("reading", &RunState::reading, theSeats),
    field("shop", &RunState::shop),
    field("timeCaller", &RunState::timeCaller),
    field("assisted", &RunState::assisted),
    field("hits", &RunState::hits, atMost(maxHits)),
    field("timeUntilAllBack", &RunState::timeUntilAllBack, orDefault),
    field("families", &RunState::families, orDefault),
    field("field", &RunState::field, orDefault),
    field("memory", &RunState::memory, orDefault),
    field("fullBucket", &RunState::fullBucket, upTo(99).orDefault()),
    field("encores", &RunState::encores, theSeats.orDefault()),
    field("catches", &RunState::catches, orDefault),
    field("table", &RunState::table, orDefault),
    field("works", &RunState::works, atMost(maxWorks).orDefault()),
    field("votes", &RunState::votes, theSeats.orDefault()),
    field("feats", &RunState::feats, atMost(maxPlayers * maxFeats).orDefault()),
    field("bestPlay", &RunState::bestPlay, orDefault));

template <> inline constexpr auto layout<RoomState> = record(
    field("seq", &RoomState::seq, aLongCount),
    field("timeMs", &RoomState::time, aLongCount),
    field("roster", &RoomState::roster),
    field("setup", &RoomState::setup),
    field("waiting", &RoomState::waiting),
    field("feed", &RoomState::feed, atMost(maxFeed)),
    field("run", &RoomState::run),
    field("playingOn", &RoomState::playingOn, theSeats.orDefault()));
// clang-format on

} // namespace hrd::net
