#include "app/views/OpenRoomCard.h"

#include "app/views/Words.h"
#include "app/words/Names.h"
#include "net/protocol/ContentNames.h"

namespace hrd::app {

RoomCard openRoomCard(const Content &content, const PublicRoom &listed, bool isPublic)
{
    const gateway::Listing &room = listed.room;
    const QString name = room.hostName.empty()
                             ? Words::tr("An empty room")
                             : Words::tr("%1’s room").arg(isolatedName(room.hostName));
    const QString source = isPublic ? Words::tr("PUBLIC") : Words::tr("LAN");
    if (!listed.compatible)
        return {name, text(listed.obstacle), {}, source};

    QStringList facts{contentText(findOrFirst(content.parks, room.parkId).name)};
    if (const auto *found = std::ranges::find(names<Difficulty>, room.difficulty);
        found != names<Difficulty>.end())
        facts << Words::of(Difficulty(found - names<Difficulty>.begin()));
    facts << (room.seats >= maxPlayers
                  ? Words::tr("Full: you can watch")
                  : Words::tr("%1 of %2 seats").arg(room.seats).arg(maxPlayers))
          << (room.inning == 0 ? Words::tr("In the lobby")
                               : Words::tr("Inning %1").arg(room.inning));
    if (room.spectators > 0)
        facts << Words::tr("%1 watching").arg(room.spectators);
    return {name, facts.join(" · "), listed.invite.toString(), source};
}

} // namespace hrd::app
