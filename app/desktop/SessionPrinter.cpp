#include "app/desktop/SessionPrinter.h"

#include "app/process/JsonLines.h"

namespace hrd::app {

SessionPrinter::SessionPrinter(const RoomLauncher &launcher, const StreamModel &stream)
    : m_stream(stream)
{
    connect(&launcher, &RoomLauncher::sessionChanged, this, &SessionPrinter::follow);
    connect(&launcher, &RoomLauncher::failed, this, [](ExitStatus status, const QString &reason) {
        if (status != ExitStatus::BadInput)
            printJsonLine(endedLine(reason));
    });
}

void SessionPrinter::follow(const Session *session)
{
    if (!session)
        return;
    const auto printInvites = [this, session] {
        if (const Route &route = session->route(); route.room && !route.watchInvite.isEmpty())
            printJsonLine(listeningLine(route.room->invite(AccessRight::Play),
                                        route.room->invite(AccessRight::Watch),
                                        m_stream.overlayUrl()));
    };
    printInvites();
    connect(session, &Session::routeChanged, this, printInvites);
    connect(session, &Session::updated, this, [](const Update &update) {
        if (const auto line = lineOf(update))
            printJsonLine(*line);
    });
    connect(session, &Session::awarded, this,
            [](const Award &award) { printJsonLine(awardedLine(award)); });
}

} // namespace hrd::app
