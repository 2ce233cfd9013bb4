#include "app/desktop/LiveVisit.h"

#include "app/desktop/DroppedSeat.h"
#include "app/replay/Shelf.h"
#include "app/runtime/JsonLines.h"
#include "net/transport/SteadyTime.h"

namespace hrd {

LiveVisit::LiveVisit(const std::shared_ptr<const Content> &content, const DataFolder &folder,
                     const Destination &destination, bool printsJson)
    : m_room(destination.invite
                 ? nullptr
                 : std::make_unique<HostedRoom>(content, destination.options, destination.endpoint,
                                                destination.saved))
    , m_session(content,
                m_room ? m_room->dialer() : dialerFor(destination.invite.value_or(Invite())),
                destination.join, destination.pilot)
    , m_recorder(*content, [shelf = Shelf(folder.path())] { return shelf.makeRoom(); })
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
    connect(&m_session, &Session::updated, this, [this, printsJson](const Update &update) {
        if (const std::optional<QCborMap> line = printsJson ? lineOf(update) : std::nullopt)
            printJsonLine(*line);
        emit updated(update);
    });
    m_recorder.follow(m_session);
    connect(&m_recorder, &Recorder::failed, this,
            [this](const QString &sentence) { emit saveFailed(sentence, {}); });
    m_keeper.emplace(m_session, folder, joinedBy);
    connect(&*m_keeper, &RunKeeper::failed, this, &Visit::saveFailed);
    connect(&*m_keeper, &RunKeeper::awarded, this, [this, printsJson](const Award &award) {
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
        m_session.leave();
}

RealTime LiveVisit::realNow() const
{
    return realTimeOf();
}

QString LiveVisit::invite(Right right) const
{
    return right == Right::Play ? m_playInvite : m_watchInvite;
}

} // namespace hrd
