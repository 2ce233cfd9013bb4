#pragma once

#include "app/storage/Settings.h"
#include "game/run/Profile.h"
#include "game/run/Rewards.h"
#include "net/wire/StateLayouts.h"

// What profile.json and settings.json hold. A new field takes `orDefault`, and a range never
// narrows.
namespace hrd {

// clang-format off
template <> inline constexpr auto names<QualitySetting> = std::array{"low", "medium", "high"};

template <> inline constexpr auto layout<BatterXp> = record(
    field("batterId", &BatterXp::batterId),
    field("xp", &BatterXp::xp));

template <> inline constexpr auto layout<MapRecord> = record(
    field("parkId", &MapRecord::parkId),
    field("difficulty", &MapRecord::difficulty),
    field("won", &MapRecord::won),
    field("bestScore", &MapRecord::bestScore));

template <> inline constexpr auto layout<LeaderboardRow> = record(
    field("name", &LeaderboardRow::name, aName),
    field("batterId", &LeaderboardRow::batterId),
    field("parkId", &LeaderboardRow::parkId),
    field("difficulty", &LeaderboardRow::difficulty),
    field("seed", &LeaderboardRow::seed, aSeed),
    field("score", &LeaderboardRow::score),
    field("inningsCleared", &LeaderboardRow::inningsCleared, upTo(inningsPerRun)));

inline constexpr Limits aLongList = atMost(10'000).orDefault();

template <> inline constexpr auto layout<Profile> = record(
    field("metaPoints", &Profile::metaPoints),
    field("bestSoloScore", &Profile::bestSoloScore, orDefault),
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

template <> inline constexpr auto layout<SavedBinding> = record(
    field("action", &SavedBinding::action),
    field("device", &SavedBinding::device),
    field("code", &SavedBinding::code));

template <> inline constexpr auto layout<RecentRoom> = record(
    field("invite", &RecentRoom::invite, textOf(400)),
    field("hostName", &RecentRoom::hostName, aName));

template <> inline constexpr auto names<KeyColour> = std::array{"none", "green", "magenta"};

template <> inline constexpr auto layout<StreamSettings> = record(
    field("overlay", &StreamSettings::overlay, orDefault),
    field("port", &StreamSettings::port, within(leastOverlayPort, 65535)),
    field("streamerMode", &StreamSettings::streamerMode, orDefault),
    field("hideRepeats", &StreamSettings::hideRepeats, orDefault),
    field("textFiles", &StreamSettings::textFiles, orDefault),
    field("keyWindow", &StreamSettings::keyWindow, orDefault));

inline constexpr Limits aVolume = upTo(1).orDefault();

template <> inline constexpr auto layout<Settings> = record(
    field("name", &Settings::name, aName.orDefault()),
    field("cutscenes", &Settings::cutscenes, orDefault),
    field("assist", &Settings::assist, orDefault),
    field("pauseOnSwitch", &Settings::pauseOnSwitch, orDefault),
    field("chargeToggle", &Settings::chargeToggle, orDefault),
    field("lagMs", &Settings::lag, within(leastLag.count(), mostLag.count()).orDefault()),
    field("bindings", &Settings::bindings, atMost(200).orDefault()),
    field("rumble", &Settings::rumble, orDefault),
    field("shake", &Settings::shake, orDefault),
    field("masterVolume", &Settings::masterVolume, aVolume),
    field("effectsVolume", &Settings::effectsVolume, aVolume),
    field("musicVolume", &Settings::musicVolume, aVolume),
    field("crowdVolume", &Settings::crowdVolume, aVolume),
    field("quality", &Settings::quality),
    field("fullScreen", &Settings::fullScreen, orDefault),
    field("textScale", &Settings::textScale, within(leastTextScale, mostTextScale).orDefault()),
    field("lessonOffered", &Settings::lessonOffered, orDefault),
    field("stream", &Settings::stream, orDefault),
    field("recentRooms", &Settings::recentRooms, atMost(maxRecentRooms).orDefault()));
// clang-format on

} // namespace hrd
