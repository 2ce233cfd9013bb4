#include "app/desktop/LiveVisit.h"

#include "app/desktop/DroppedSeat.h"
#include "app/process/JsonLines.h"
#include "app/replay/ReplayLibrary.h"
#include "net/link/SteadyTime.h"

namespace hrd::app {

LiveVisit::LiveVisit(const std::shared_ptr<const Content> &content, const DataFolder &folder,
                     const Destination &destination, bool printsJson)
    : m_room(destination.invite
                 ? nullptr
                 : std::make_unique<HostedRoom>(content, destination.options, destination.endpoint,
                                                destination.saved))
    , m_connection(content,
                   m_room ? m_room->dialer() : dialerFor(destination.invite.value_or(Invite())),
                   destination.join, destination.botPlayer)
    , m_payouts(*content, folder)
    , m_recorder(*content, [library = ReplayLibrary(folder.path())] { return library.makeRoom(); })
{
    const QString joinedBy = destination.invite ? destination.invite->toString() : QString();
    if (m_room && destination.endpoint) {
        m_playInvite = m_room->invite(Right::Play).toString();
        m_watchInvite = m_room->invite(Right::Watch).toString();
        if (printsJson)
            printJsonLine(listeningLine(m_room->invite(Right::Play), m_room->invite(Right::Watch),
                                        destination.overlay));
    } else if (destination.join.wantsSeat) {
        m_playInvite = joinedBy;
        if (destination.invite)
            m_seatLock = lockSeat(folder);
    }

    // Before the keeper listens, so that `result` is printed ahead of `awarded`.
    connect(&m_connection, &Connection::updated, this, [this, printsJson](const Update &update) {
        if (const std::optional<Json> line = printsJson ? lineOf(update) : std::nullopt)
            printJsonLine(*line);
        emit updated(update);
    });
    m_recorder.follow(m_connection);
    connect(&m_recorder, &Recorder::failed, this,
            [this](const QString &sentence) { emit saveFailed(sentence, {}); });
    m_autosave.emplace(m_connection, m_payouts, joinedBy);
    connect(&m_payouts, &Payouts::failed, this, &Visit::saveFailed);
    connect(&*m_autosave, &RunAutosave::failed, this, &Visit::saveFailed);
    connect(&m_payouts, &Payouts::awarded, this, [this, printsJson](const Award &award) {
        if (printsJson)
            printJsonLine(awardedLine(award));
        emit awarded(award);
    });
}

LiveVisit::~LiveVisit()
{
    blockSignals(true);
    // A room's holder does not give up their seat: the save needs it, and the room closes anyway.
    if (m_room)
        m_room.reset();
    else
        m_connection.leave();
}

RealTime LiveVisit::realNow() const
{
    return realTimeOf();
}

QString LiveVisit::invite(Right right) const
{
    return right == Right::Play ? m_playInvite : m_watchInvite;
}

} // namespace hrd::app
