#pragma once

#include "game/core/GameClock.h"
#include "net/protocol/Messages.h"
#include "net/tcp/Invite.h"

#include <map>

namespace hrd::net {

/// What a room that is open on the LAN broadcasts once a second.
struct Announcement
{
    /// Random, and the same on every interface.
    std::string roomId;
    Hello build;
    int port = defaultPort;
    /// The access code, for anyone on the LAN. Empty in the last announcement, which says that the
    /// room has closed.
    std::string code;
    std::string hostName;
    std::string parkId;
    Difficulty difficulty = Difficulty::Rookie;
    /// The number of seats taken by people.
    int seats = 0;
    /// 0 in the lobby.
    int inning = 0;
    bool operator==(const Announcement &) const = default;
};

[[nodiscard]] Announcement announcementOf(const RoomState &room);

[[nodiscard]] QByteArray toDatagram(const Announcement &announcement);
/// Nothing if the datagram is not an announcement.
[[nodiscard]] std::optional<Announcement> fromDatagram(const QByteArray &datagram);

/// A room found on the LAN, and the invite that joins it.
struct LanGame
{
    Announcement room;
    Invite invite;
    /// Why this build cannot get in at all, or why it could only watch; empty if neither.
    std::string obstacle;
    bool compatible = true;
    bool operator==(const LanGame &) const = default;
};

/// The games heard lately: one row each, on however many interfaces it is heard.
class LanDirectory
{
public:
    static constexpr Millis lifetime{3500};
    static constexpr std::size_t maxGames = 64;

    explicit LanDirectory(Hello build);

    void hear(const Announcement &announcement, const QString &sender, RealTime now);
    /// The games that have not expired, in a stable order.
    [[nodiscard]] std::vector<LanGame> games(RealTime now);

private:
    /// A room's latest announcement, and where it came from.
    struct Heard
    {
        Announcement announcement;
        QString address;
        RealTime at{};
        /// When it was last heard from `address`.
        RealTime addressAt{};
    };

    Hello m_build;
    std::map<std::string, Heard> m_heard;
};

} // namespace hrd::net
