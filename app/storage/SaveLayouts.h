#pragma once

#include "app/storage/Settings.h"
#include "game/run/Profile.h"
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
    field("paidRuns", &Profile::paidRuns, atMost(rememberedRuns).orDefault()));

template <> inline constexpr auto layout<app::SavedBinding> = record(
    field("action", &app::SavedBinding::action),
    field("device", &app::SavedBinding::device),
    field("code", &app::SavedBinding::code));

template <> inline constexpr auto layout<app::RecentRoom> = record(
    field("invite", &app::RecentRoom::invite, textOf(400)),
    field("hostName", &app::RecentRoom::hostName, aName));

template <> inline constexpr auto names<app::KeyColour> = std::array{"none", "green", "magenta"};

// Any setting may be absent from the file. Each line of the lists in Settings.h adds ", field(...)".
#define HRD_OPTION_FIELD(Type, name, initial, limits) , field(#name, &Group::name, (limits).orDefault())
#define HRD_DATA_FIELD(Type, name, key, limits) , field(key, &Group::name, (limits).orDefault())

template <> inline constexpr auto layout<app::StreamSettings> = [] {
    using Group = app::StreamSettings;
    return record(std::tuple() HRD_STREAM_SETTINGS(HRD_OPTION_FIELD, HRD_DATA_FIELD));
}();

template <> inline constexpr auto layout<app::Settings> = [] {
    using Group = app::Settings;
    return record(std::tuple() HRD_SETTINGS(HRD_OPTION_FIELD, HRD_DATA_FIELD));
}();

#undef HRD_OPTION_FIELD
#undef HRD_DATA_FIELD
// clang-format on

} // namespace hrd::net
