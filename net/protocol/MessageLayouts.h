#pragma once

#include "game/core/GameClock.h"
#include "net/protocol/EventLayouts.h"
#include "net/protocol/Messages.h"

// Every message that is not an event. An id is never changed or reused.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto names<Standing> = std::array{
    "seated", "watching", "watchCode", "roomFull", "runBegun"};

template <> inline constexpr auto names<Emote> = std::array{
    "cheer", "clap", "dance", "gasp", "facepalm", "bow"};
static_assert(names<Emote>.size() == emoteCount);

template <> inline constexpr auto names<ReasonCode> = std::array{
    "banned", "roomFull", "roomUnknown", "seatNotInRun", "noSeatForBot", "hostLeft", "hostLost",
    "kicked", "everyoneLeft", "everyoneAway", "seatGivenToPlayer", "seatTakenOver",
    "serverShutDown", "serverPlayedOnce", "edgeBuildDiffers", "tooManyMessages", "badHandshake",
    "badMessage", "badFrame", "silent", "readsTooSlowly"};
static_assert(names<ReasonCode>.size() == std::size_t(ReasonCode::ReadsTooSlowly) + 1);

template <> inline constexpr auto layout<Reason> = record(
    field("code", &Reason::code),
    field("detail", &Reason::detail, textOf(Reason::maxDetailBytes)));

template <> inline constexpr auto layout<SeatClaim> = record(
    field("token", &SeatClaim::token),
    field("runId", &SeatClaim::runId),
    field("orNewSeat", &SeatClaim::orNewSeat));

template <> inline constexpr auto layout<SeatPing> = record(
    field("player", &SeatPing::player),
    field("roundTripMs", &SeatPing::roundTrip));

template <> inline constexpr auto layout<LogPosition> = record(
    field("seq", &LogPosition::seq, aLongCount),
    field("timeMs", &LogPosition::time, aLongCount));

template <> inline constexpr auto layout<Hello> = message(1, "Hello",
    field("protocol", &Hello::protocol),
    field("version", &Hello::version),
    field("fingerprint", &Hello::fingerprint),
    field("contentHash", &Hello::contentHash));

template <> inline constexpr auto layout<Refuse> = message(2, "Refuse",
    field("reason", &Refuse::reason, textOf(1000)));

template <> inline constexpr auto layout<Join> = message(3, "Join",
    field("entrant", &Join::entrant),
    field("wantsSeat", &Join::wantsSeat),
    field("claim", &Join::claim),
    field("botSkill", &Join::botSkill),
    field("seen", &Join::seen),
    field("couchToken", &Join::couchToken),
    field("feedsPage", &Join::feedsPage));

template <> inline constexpr auto layout<Placement> = message(53, "Placement",
    field("player", &Placement::player),
    field("standing", &Placement::standing),
    field("token", &Placement::token));

template <> inline constexpr auto layout<ClockReading> = message(54, "ClockReading",
    field("nowMs", &ClockReading::now, aLongCount),
    field("timeScale", &ClockReading::timeScale, within(1, maxTimeScale)));

template <> inline constexpr auto layout<Welcome> = message(4, "Welcome",
    flattened(&Welcome::placement),
    flattened(&Welcome::clock));

template <> inline constexpr auto layout<Snapshot> = message(5, "Snapshot",
    field("room", &Snapshot::room));

template <> inline constexpr auto layout<Leave> = message(6, "Leave");

template <> inline constexpr auto layout<Goodbye> = message(7, "Goodbye",
    flattened(&Goodbye::reason));

template <> inline constexpr auto layout<Ping> = message(8, "Ping",
    field("sentAtMs", &Ping::sentAt, aLongCount),
    field("roundTripMs", &Ping::roundTrip));

template <> inline constexpr auto layout<Pong> = message(9, "Pong",
    field("sentAtMs", &Pong::sentAt, aLongCount));

template <> inline constexpr auto layout<Chat> = message(10, "Chat",
    field("player", &Chat::player),
    field("name", &Chat::name, aName),
    field("text", &Chat::text, textOf(2000)));

template <> inline constexpr auto layout<Cheer> = message(11, "Cheer",
    field("player", &Cheer::player),
    field("emote", &Cheer::emote));

template <> inline constexpr auto layout<Point> = message(79, "Point",
    field("player", &Point::player),
    field("owner", &Point::owner),
    field("cardId", &Point::cardId));

template <> inline constexpr auto layout<Pause> = message(12, "Pause",
    field("paused", &Pause::paused));

template <> inline constexpr auto layout<SeatUpdate> = message(13, "SeatUpdate",
    field("entrant", &SeatUpdate::entrant));

template <> inline constexpr auto layout<LobbyReady> = message(14, "LobbyReady",
    field("ready", &LobbyReady::ready));

template <> inline constexpr auto layout<Vote> = message(15, "Vote",
    field("parkId", &Vote::parkId));

template <> inline constexpr auto layout<ChangePlace> = message(16, "ChangePlace",
    field("wantsSeat", &ChangePlace::wantsSeat));

template <> inline constexpr auto layout<BattingOrder> = message(17, "BattingOrder",
    field("order", &BattingOrder::order, theSeats));

template <> inline constexpr auto layout<AddBot> = message(18, "AddBot",
    field("skill", &AddBot::skill));

template <> inline constexpr auto layout<Kick> = message(19, "Kick",
    field("player", &Kick::player),
    field("ban", &Kick::ban));

template <> inline constexpr auto layout<RequestStart> = message(20, "RequestStart");

template <> inline constexpr auto layout<PlayBall> = message(29, "PlayBall",
    field("inning", &PlayBall::inning, anInning),
    field("dareId", &PlayBall::dareId));

template <> inline constexpr auto layout<ShopReady> = message(35, "ShopReady",
    field("inning", &ShopReady::inning, anInning));

template <> inline constexpr auto layout<IntroDone> = message(37, "IntroDone");

template <> inline constexpr auto layout<AtBatPose> = message(41, "AtBatPose",
    field("timeMs", &AtBatPose::time, aLongCount),
    field("position", &AtBatPose::position, aShare),
    field("charge", &AtBatPose::charge, upTo(1)),
    field("aim", &AtBatPose::aim));

template <> inline constexpr auto layout<AtBatTake> = message(45, "AtBatTake",
    field("turn", &AtBatTake::turn),
    field("pitch", &AtBatTake::pitch));

template <> inline constexpr auto layout<ShopRequest> = message(49, "ShopRequest",
    field("inning", &ShopRequest::inning, anInning),
    field("action", &ShopRequest::action),
    field("itemId", &ShopRequest::itemId),
    field("to", &ShopRequest::to),
    field("gift", &ShopRequest::gift, upTo(1000)),
    field("place", &ShopRequest::place, aPlace));

template <> inline constexpr auto layout<UseTrick> = message(66, "UseTrick",
    field("turn", &UseTrick::turn),
    field("move", &UseTrick::move),
    field("trickId", &UseTrick::trickId),
    field("thrown", &UseTrick::thrown));

template <> inline constexpr auto layout<Denied> = message(55, "Denied",
    flattened(&Denied::reason));

template <> inline constexpr auto layout<MissedEnding> = message(56, "MissedEnding",
    field("player", &MissedEnding::player),
    field("room", &MissedEnding::room));

template <> inline constexpr auto layout<Attendance> = message(57, "Attendance",
    field("pings", &Attendance::pings, theSeats),
    field("spectators", &Attendance::spectators),
    field("spectatorNames", &Attendance::spectatorNames, aName.count(0, maxSpectatorNames)),
    field("spectatorDelayMs", &Attendance::spectatorDelay, upTo(maxSpectatorDelay.count())));

template <> inline constexpr auto layout<CallCounts> = record(
    field("left", &CallCounts::left, upTo(mostViewers)),
    field("centre", &CallCounts::centre, upTo(mostViewers)),
    field("right", &CallCounts::right, upTo(mostViewers)));

template <> inline constexpr auto layout<Caller> = record(
    field("name", &Caller::name, aName),
    field("rightCalls", &Caller::rightCalls));

template <> inline constexpr auto layout<CrowdTotals> = message(80, "CrowdTotals",
    field("viewers", &CrowdTotals::viewers, upTo(mostViewers)),
    field("cheers", &CrowdTotals::cheers, upTo(mostViewers)),
    field("turn", &CrowdTotals::turn),
    field("calls", &CrowdTotals::calls),
    field("inning", &CrowdTotals::inning),
    field("votes", &CrowdTotals::votes, upTo(mostViewers).count(0, maxDareChoices)),
    field("chatVotes", &CrowdTotals::chatVotes, upTo(mostViewers).count(0, maxDareChoices)),
    field("chatDecides", &CrowdTotals::chatDecides),
    field("bestCallers", &CrowdTotals::bestCallers, atMost(maxBestCallers)));

template <> inline constexpr auto layout<HeadCount> = message(58, "HeadCount",
    field("spectators", &HeadCount::spectators),
    field("names", &HeadCount::names, aName.count(0, maxSpectatorNames)));

template <> inline constexpr auto layout<ComeBack> = message(59, "ComeBack");
template <> inline constexpr auto layout<Candidacy> = message(60, "Candidacy",
    field("publicKey", &Candidacy::publicKey),
    field("mayHost", &Candidacy::mayHost),
    field("port", &Candidacy::port, upTo(65'535)));

template <> inline constexpr auto names<MemberLink> = std::array{"connected", "lost", "notSeen"};

template <> inline constexpr auto layout<Tenure> = record(
    field("epoch", &Tenure::epoch),
    field("sinceMs", &Tenure::since, aLongCount),
    field("host", &Tenure::host));

template <> inline constexpr auto layout<Member> = record(
    field("player", &Member::player),
    field("tokenHash", &Member::tokenHash),
    flattened(&Member::candidacy),
    field("link", &Member::link),
    field("address", &Member::address));

template <> inline constexpr auto layout<SeatKey> = record(
    field("tokenHash", &SeatKey::tokenHash),
    field("identity", &SeatKey::identity),
    field("key", &SeatKey::key),
    field("route", &SeatKey::route));

template <> inline constexpr auto layout<RoomKeys> = record(
    field("playCode", &RoomKeys::playCode),
    field("watchCode", &RoomKeys::watchCode),
    field("lanCode", &RoomKeys::lanCode),
    field("seats", &RoomKeys::seats),
    field("isPublic", &RoomKeys::isPublic),
    field("hasShortCode", &RoomKeys::hasShortCode),
    field("pageCode", &RoomKeys::pageCode, orDefault),
    field("hasGatewayPage", &RoomKeys::hasGatewayPage, orDefault));

template <> inline constexpr auto layout<RoomSecrets> = record(
    flattened(&RoomSecrets::keys),
    field("bans", &RoomSecrets::bans, atMost(maxBans)),
    field("nextPlayerId", &RoomSecrets::nextPlayerId),
    field("autoplay", &RoomSecrets::autoplay),
    field("spectatorDelayMs", &RoomSecrets::spectatorDelay,
          upTo(maxSpectatorDelay.count()).orDefault()));

template <> inline constexpr auto layout<Succession> = message(61, "Succession",
    field("roomId", &Succession::roomId),
    flattened(&Succession::tenure),
    field("gateway", &Succession::gateway, textOf(400)),
    field("members", &Succession::members, atMost(maxMembers)),
    field("hostLeft", &Succession::hostLeft),
    field("outvoted", &Succession::outvoted),
    field("secrets", &Succession::secrets));

template <> inline constexpr auto layout<LogRequest> = message(62, "LogRequest",
    field("afterSeq", &LogRequest::afterSeq, aLongCount));

template <> inline constexpr auto layout<LogEnd> = message(63, "LogEnd");

// clang-format on

} // namespace hrd::net
