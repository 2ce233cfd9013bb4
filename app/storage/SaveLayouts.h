#pragma once

#include "app/storage/Settings.h"
#include "game/run/Profile.h"
#include "game/run/Records.h"
#include "game/run/Rewards.h"
#include "net/protocol/StateLayouts.h"

// What profile.json and settings.json hold. A new field takes `orDefault`, and a range never
// narrows.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto names<app::QualitySetting> = std::array{"low", "medium", "high"};

template <> inline constexpr auto layout<BatterXp> = record(
    field("batterId", &BatterXp::batterId),
    field("xp", &BatterXp::xp));

template <> inline constexpr auto layout<MapRecord> = record(
    field("parkId", &MapRecord::parkId),
    field("difficulty", &MapRecord::difficulty),
    field("won", &MapRecord::won),
    field("bestScore", &MapRecord::bestScore, aScore));

template <> inline constexpr auto layout<LeaderboardRow> = record(
    field("name", &LeaderboardRow::name, aName),
    field("batterId", &LeaderboardRow::batterId),
    field("parkId", &LeaderboardRow::parkId),
    field("difficulty", &LeaderboardRow::difficulty),
    field("seed", &LeaderboardRow::seed, aSeed),
    field("score", &LeaderboardRow::score, aScore),
    field("inningsCleared", &LeaderboardRow::inningsCleared, upTo(maxInnings)));

inline constexpr Limits aLongList = atMost(10'000).orDefault();

template <> inline constexpr auto layout<DifficultyRecord> = record(
    field("difficulty", &DifficultyRecord::difficulty),
    field("league", &DifficultyRecord::league, aLeague.orDefault()),
    field("inningsCleared", &DifficultyRecord::inningsCleared, upTo(maxInnings).orDefault()),
    field("score", &DifficultyRecord::score, aScore.orDefault()));

template <> inline constexpr auto layout<FeatRecord> = record(
    field("featId", &FeatRecord::featId),
    field("count", &FeatRecord::count, orDefault));

template <> inline constexpr auto layout<PastRun> = record(
    field("setup", &PastRun::setup),
    field("endedOn", &PastRun::endedOn, aDate.orDefault()),
    field("score", &PastRun::score, aScore.orDefault()),
    field("outsLeft", &PastRun::outsLeft, atMost(maxInnings).orDefault()),
    field("players", &PastRun::players, orDefault),
    field("assisted", &PastRun::assisted, orDefault),
    field("batterId", &PastRun::batterId, orDefault),
    field("build", &PastRun::build, aLongList));

template <> inline constexpr auto layout<DailyTry> = record(
    field("date", &DailyTry::date, aDate),
    field("runId", &DailyTry::runId),
    field("result", &DailyTry::result, orDefault));

template <> inline constexpr auto layout<Profile> = record(
    field("metaPoints", &Profile::metaPoints),
    field("bestSoloScore", &Profile::bestSoloScore, aScore.orDefault()),
    field("batters", &Profile::batters, aLongList),
    field("maps", &Profile::maps, aLongList),
    field("unlocks", &Profile::unlocks, aLongList),
    field("batterId", &Profile::batterId, orDefault),
    field("cosmetics", &Profile::cosmetics, atMost(8).orDefault()),
    field("leaderboard", &Profile::leaderboard, atMost(leaderboardRows).orDefault()),
    field("runs", &Profile::runs, orDefault),
    field("wins", &Profile::wins, orDefault),
    field("homeRuns", &Profile::homeRuns, orDefault),
    field("longestFt", &Profile::longestFt, orDefault),
    field("paidRuns", &Profile::paidRuns, atMost(rememberedRuns).orDefault()),
    field("difficulties", &Profile::difficulties, aLongList),
    field("feats", &Profile::feats, aLongList),
    field("challenges", &Profile::challenges, aLongList),
    field("dailies", &Profile::dailies, atMost(rememberedDailies).orDefault()),
    field("history", &Profile::history, atMost(rememberedHistory).orDefault()),
    field("met", &Profile::met, atMost(maxMet).orDefault()),
    field("hints", &Profile::hints, aLongList));

template <> inline constexpr auto layout<app::SavedBinding> = record(
    field("action", &app::SavedBinding::action),
    field("device", &app::SavedBinding::device),
    field("code", &app::SavedBinding::code));

template <> inline constexpr auto layout<app::RecentRoom> = record(
    field("invite", &app::RecentRoom::invite, textOf(400)),
    field("hostName", &app::RecentRoom::hostName, aName));

template <> inline constexpr auto layout<app::CouchPlayer> = record(
    field("name", &app::CouchPlayer::name, aName.orDefault()),
    field("batterId", &app::CouchPlayer::batterId, orDefault),
    field("assist", &app::CouchPlayer::assist, orDefault));

template <> inline constexpr auto names<app::KeyColour> = std::array{"none", "green", "magenta"};

// Any setting may be absent from the file. Each line of the lists in Settings.h adds ", field(...)".
#define HRD_OPTION_FIELD(Type, name, initial, limits) , field(#name, &Group::name, (limits).orDefault())
#define HRD_DATA_FIELD(Type, name, key, limits) , field(key, &Group::name, (limits).orDefault())

template <> inline constexpr auto layout<app::StreamSettings> = [] {
    using Group = app::StreamSettings;
    return record(record() HRD_STREAM_SETTINGS(HRD_OPTION_FIELD, HRD_DATA_FIELD));
}();

template <> inline constexpr auto layout<app::Settings> = [] {
    using Group = app::Settings;
    return record(record() HRD_SETTINGS(HRD_OPTION_FIELD, HRD_DATA_FIELD));
}();

#undef HRD_OPTION_FIELD
#undef HRD_DATA_FIELD
// clang-format on

} // namespace hrd::net
