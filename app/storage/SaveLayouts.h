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

template <> inline constexpr auto layout<app::SavedBinding> = record(
    field("action", &app::SavedBinding::action),
    field("device", &app::SavedBinding::device),
    field("code", &app::SavedBinding::code));

template <> inline constexpr auto layout<app::RecentRoom> = record(
    field("invite", &app::RecentRoom::invite, textOf(400)),
    field("hostName", &app::RecentRoom::hostName, aName));

template <> inline constexpr auto names<app::KeyColour> = std::array{"none", "green", "magenta"};

template <> inline constexpr auto layout<app::StreamSettings> = record(
    field("overlay", &app::StreamSettings::overlay, orDefault),
    field("port", &app::StreamSettings::port, within(app::leastOverlayPort, 65535)),
    field("streamerMode", &app::StreamSettings::streamerMode, orDefault),
    field("hideRepeats", &app::StreamSettings::hideRepeats, orDefault),
    field("textFiles", &app::StreamSettings::textFiles, orDefault),
    field("keyWindow", &app::StreamSettings::keyWindow, orDefault));

inline constexpr Limits aVolume = upTo(1).orDefault();

template <> inline constexpr auto layout<app::Settings> = record(
    field("name", &app::Settings::name, aName.orDefault()),
    field("cutscenes", &app::Settings::cutscenes, orDefault),
    field("assist", &app::Settings::assist, orDefault),
    field("pauseOnSwitch", &app::Settings::pauseOnSwitch, orDefault),
    field("chargeToggle", &app::Settings::chargeToggle, orDefault),
    field("lagMs", &app::Settings::lag, within(app::leastLag.count(), app::mostLag.count()).orDefault()),
    field("bindings", &app::Settings::bindings, atMost(200).orDefault()),
    field("rumble", &app::Settings::rumble, orDefault),
    field("shake", &app::Settings::shake, orDefault),
    field("masterVolume", &app::Settings::masterVolume, aVolume),
    field("effectsVolume", &app::Settings::effectsVolume, aVolume),
    field("musicVolume", &app::Settings::musicVolume, aVolume),
    field("crowdVolume", &app::Settings::crowdVolume, aVolume),
    field("quality", &app::Settings::quality),
    field("fullScreen", &app::Settings::fullScreen, orDefault),
    field("textScale", &app::Settings::textScale, within(app::leastTextScale, app::mostTextScale).orDefault()),
    field("lessonOffered", &app::Settings::lessonOffered, orDefault),
    field("stream", &app::Settings::stream, orDefault),
    field("recentRooms", &app::Settings::recentRooms, atMost(app::maxRecentRooms).orDefault()));
// clang-format on

} // namespace hrd::net
