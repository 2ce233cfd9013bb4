#include "net/tcp/Announcement.h"

#include "net/codec/Codec.h"
#include "net/codec/Protocol.h"
#include "net/protocol/MessageLayouts.h"
#include "net/text/PlayerText.h"
#include "net/text/Sentences.h"

#include <algorithm>

#include <QObject>

namespace hrd::net {

// It never changes, so that any build can list any other, if only to say why it cannot join.
// clang-format off
template <> inline constexpr auto layout<Announcement> = record(
    field("roomId", &Announcement::roomId),
    field("build", &Announcement::build),
    field("port", &Announcement::port, within(1, 65'535)),
    field("code", &Announcement::code),
    field("hostName", &Announcement::hostName, aName),
    field("parkId", &Announcement::parkId),
    field("difficulty", &Announcement::difficulty),
    field("seats", &Announcement::seats, upTo(maxPlayers)),
    field("inning", &Announcement::inning, upTo(maxInnings)));
// clang-format on

namespace {

constexpr QByteArrayView datagramMark("HRD-LAN-1");
constexpr qsizetype maxDatagram = 1400;

} // namespace

Announcement announcementOf(const RoomState &room)
{
    const Seat *host = room.seat(room.roster.host);
    return {.hostName = host ? host->name : std::string(),
            .parkId = room.setup.parkId,
            .difficulty = room.setup.difficulty,
            .seats = int(std::ranges::count(room.roster.players, false, &Seat::bot)),
            .inning = room.run ? room.run->inning : 0};
}

QByteArray toDatagram(const Announcement &announcement)
{
    return datagramMark.toByteArray()
           + QByteArray::fromStdString(toCbor(written(announcement, Form::Compact)));
}

std::optional<Announcement> fromDatagram(const QByteArray &datagram)
{
    if (datagram.size() > maxDatagram || !datagram.startsWith(datagramMark))
        return std::nullopt;
    Announcement announcement;
    Reader reader;
    readInto(announcement,
             parseCbor(datagram.mid(datagramMark.size()).toStdString(), 4).value_or(Json()),
             Form::Compact, reader);
    if (!reader.problems().empty())
        return std::nullopt;
    // Anyone on the LAN can send one, and all of its text may end up on a screen.
    Hello &build = announcement.build;
    for (std::string *text : {&announcement.code, &announcement.parkId, &build.protocol,
                              &build.version, &build.fingerprint, &build.contentHash})
        *text = cleanChat(*text);
    if (!announcement.hostName.empty())
        announcement.hostName = cleanName(announcement.hostName);
    return announcement;
}

LanDirectory::LanDirectory(Hello build)
    : m_build(std::move(build))
{
}

void LanDirectory::hear(const Announcement &announcement, const QString &sender, RealTime now)
{
    if (announcement.code.empty()) {
        m_heard.erase(announcement.roomId);
        return;
    }
    if (m_heard.size() >= maxGames && !m_heard.contains(announcement.roomId))
        return;
    Heard &heard = m_heard[announcement.roomId];
    heard.announcement = announcement;
    heard.at = now;
    // A row keeps to one address for as long as that one is heard.
    if (heard.address.isEmpty() || heard.address == sender || now - heard.addressAt > lifetime) {
        heard.address = sender;
        heard.addressAt = now;
    }
}

std::vector<LanGame> LanDirectory::games(RealTime now)
{
    std::erase_if(m_heard, [now](const auto &each) { return now - each.second.at > lifetime; });
    std::vector<LanGame> found;
    for (const auto &[id, heard] : m_heard) {
        const Announcement &room = heard.announcement;
        const std::optional<BuildDifference> difference = compareBuilds(room.build, m_build);
        found.push_back({room,
                         {heard.address, quint16(room.port), QString::fromStdString(room.code)},
                         difference ? explain(*difference)
                         : room.seats == maxPlayers
                             ? QObject::tr("all the seats are taken").toStdString()
                             : "",
                         !difference});
    }
    return found;
}

} // namespace hrd::net
