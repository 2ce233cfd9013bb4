#pragma once

#include "app/Namespace.h"
#include "game/core/Units.h"

#include <optional>
#include <string>
#include <vector>

namespace hrd::app {

enum class QualitySetting { Low, Medium, High };

/// A key or button, in the words of app/input.
struct SavedBinding
{
    std::string action;
    std::string device;
    int code = 0;
    bool operator==(const SavedBinding &) const = default;
};

struct RecentRoom
{
    std::string invite;
    std::string hostName;
    bool operator==(const RecentRoom &) const = default;
};

enum class KeyColour { None, Green, Magenta };

struct StreamSettings
{
    bool overlay = false;
    /// Nothing for the default.
    std::optional<int> port;
    bool streamerMode = false;
    bool hideRepeats = false;
    bool textFiles = false;
    KeyColour keyWindow = KeyColour::None;
    bool operator==(const StreamSettings &) const = default;
};

struct Settings
{
    /// Empty until the player has chosen one.
    std::string name;
    bool cutscenes = true;
    bool assist = false;
    bool pauseOnSwitch = true;
    /// One press starts a charge and the next swings, in place of holding.
    bool chargeToggle = false;
    Millis lag{};
    /// Empty for the defaults.
    std::vector<SavedBinding> bindings;
    bool rumble = true;
    bool shake = true;
    /// From 0 to 1.
    double masterVolume = 0.8;
    double effectsVolume = 1;
    double musicVolume = 0.6;
    double crowdVolume = 0.8;
    /// Nothing until the first start has picked one.
    std::optional<QualitySetting> quality;
    bool fullScreen = false;
    double textScale = 1;
    bool lessonOffered = false;
    /// The latest first.
    std::vector<RecentRoom> recentRooms;
    StreamSettings stream;
    bool operator==(const Settings &) const = default;
};

inline constexpr int leastOverlayPort = 1024;
inline constexpr std::size_t maxRecentRooms = 8;
inline constexpr Millis leastLag{-100};
inline constexpr Millis mostLag{250};
inline constexpr double leastTextScale = 0.75;
inline constexpr double mostTextScale = 1.5;

} // namespace hrd::app
