#include "app/models/LanGamesModel.h"

#include "app/storage/ContentLoader.h"
#include "app/views/SavesView.h"
#include "app/views/Words.h"
#include "app/words/Names.h"
#include "net/codec/Protocol.h"
#include "net/tcp/Lan.h"

namespace hrd::app {

LanGamesModel::LanGamesModel(const Content &content)
    : m_content(content)
{
}

void LanGamesModel::listenFor(QObject *viewer)
{
    auto *finder = new LanFinder(helloFor(contentHash(m_content)));
    finder->setParent(viewer);
    connect(finder, &LanFinder::changed, this, [this, finder] { list(finder->games()); });
    m_problem = finder->problem();
    list(finder->games());
}

void LanGamesModel::list(const std::vector<LanGame> &games)
{
    m_rooms = viewsOf(games, [this](const LanGame &found) {
        const Announcement &room = found.room;
        const QString name = room.hostName.empty()
                                 ? tr("An empty room")
                                 : tr("%1’s room").arg(isolatedName(room.hostName));
        if (!found.compatible)
            return RoomCard{name, text(found.obstacle), {}};
        const QString park = contentText(findOrFirst(m_content.parks, room.parkId).name);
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
