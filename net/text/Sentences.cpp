#include "net/text/Sentences.h"

#include <QObject>

namespace hrd::net {

std::string explain(Standing standing)
{
    switch (standing) {
    case Standing::WatchCode:
        return QObject::tr("This invite is for watching, and cannot take a seat").toStdString();
    case Standing::RoomFull:
        return QObject::tr("All the seats are taken").toStdString();
    case Standing::RunBegun:
        return QObject::tr("The run has begun: you can watch, and take a seat at the next shop")
            .toStdString();
    case Standing::Seated:
    case Standing::Watching:
        break;
    }
    return {};
}

} // namespace hrd::net
