#include "app/models/LanGames.h"

#include "app/storage/ContentLoader.h"
#include "app/views/Words.h"
#include "net/codec/Protocol.h"
#include "net/tcp/Lan.h"

namespace hrd::app {

void LanGames::listenFor(Game *game)
{
    if (!game || std::exchange(m_game, game))
        return;
    auto *finder = new LanFinder(helloFor(contentHash(game->content())));
    finder->setParent(this);
    connect(finder, &LanFinder::changed, this, [this, finder] { list(finder->games()); });
    m_problem = finder->problem();
    list(finder->games());
}

void LanGames::list(const std::vector<LanGame> &games)
{
    m_rooms = viewsOf(games, [this](const LanGame &found) {
        const Announcement &room = found.room;
        const QString name =
            room.hostName.empty() ? tr("An empty room") : tr("%1’s room").arg(text(room.hostName));
        if (!found.compatible)
            return RoomCard{name, text(found.obstacle), {}};
        const QString park = contentText(findOrFirst(m_game->content().parks, room.parkId).name);
        const QString seats = room.seats == maxPlayers
                                  ? tr("Full: you can watch")
                                  : tr("%1 of %2 seats").arg(room.seats).arg(maxPlayers);
        const QString stage =
            room.inning == 0 ? tr("In the lobby") : tr("Inning %1").arg(room.inning);
        return RoomCard{name,
                        QStringList{park, Words::of(room.difficulty), seats, stage}.join(" · "),
                        found.invite.toString()};
    });
    emit changed();
}

} // namespace hrd::app
