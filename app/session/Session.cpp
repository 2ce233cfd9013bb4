#include "app/session/Session.h"

#include "app/replay/ReplayLibrary.h"
#include "app/session/DroppedSeat.h"

namespace hrd::app {

Session::Session(SessionServices services, const Destination &destination)
    : m_services(std::move(services))
    , m_route(m_services.network.routeTo(destination))
    , m_invite(destination.invite)
    , m_othersNeedInvite(destination.endpoint && destination.saved.liveRun()
                         && !destination.botPlayer)
    , m_show(m_services.content)
    , m_seat{m_services.network.connect(m_route.dialer, destination)}
    , m_recorder(m_services.content, [library = ReplayLibrary(m_services.store.folder().path())] {
        return library.claimNewFile();
    })
{
    // Before the autosave listens, so that a run's end is announced ahead of its award.
    connect(m_seat.connection.get(), &ClientDriver::updated, this, &Session::take);
    m_recorder.follow(*m_seat.connection);
    connect(&m_recorder, &Recorder::failed, this,
            [this](const QString &sentence) { emit saveFailed(sentence, {}); });
    startSaving(destination);
    connect(&m_services.store.payouts(), &Payouts::awarded, this,
            [this](const Award &award, const std::string &runId) {
                // A payout that was put off may be for an earlier run.
                const auto isOf = [&](const RoomState &room) {
                    return room.run && room.run->setup.runId == runId;
                };
                if (isOf(client().room()) || isOf(m_show.state()))
                    emit awarded(award);
            });

    if (!destination.botPlayer) {
        m_seat.controls = std::make_unique<BatControls>(m_services.input, *m_seat.connection,
                                                        m_services.pointerMap);
        connect(m_seat.controls.get(), &BatControls::swungTooSoon, this, &Session::swungTooSoon);
    }
    connect(&m_services.player, &LocalPlayer::changed, this, &Session::applySettings);
    applySettings();
}

Session::~Session()
{
    m_services.input.setEnabled(false);
    m_services.input.setWatching(false);
    // The hosting player does not give up their seat: the save needs it, and the room closes
    // anyway.
    if (holdsRoom())
        m_route.room.reset();
    else
        m_seat.connection->leave();
}

void Session::changeServer(const Destination &destination)
{
    Route route = m_services.network.routeTo(destination);
    // Switch first, so that closing a room that this window hosted cannot end the session.
    m_seat.connection->changeServer(route.dialer);
    m_route = std::move(route);
    m_invite = destination.invite;
    startSaving(destination);
    emit routeChanged();
}

void Session::startSaving(const Destination &destination)
{
    m_seat.autosave.reset();
    m_seat.lock.reset();
    if (m_invite && destination.join.wantsSeat)
        m_seat.lock = lockSeat(m_services.store.folder());
    m_seat.autosave = std::make_unique<RunAutosave>(*m_seat.connection, m_services.store.payouts(),
                                                    m_invite ? m_invite->toString() : QString());
    connect(m_seat.autosave.get(), &RunAutosave::failed, this, &Session::saveFailed);
}

void Session::take(const Update &update)
{
    m_show.take(update, now());
    if (const auto *joined = std::get_if<Joined>(&update))
        m_seat.standing = joined->standing;
    else if (const auto *attendance = std::get_if<Attendance>(&update))
        m_attendance = *attendance;
    else if (const auto *ended = std::get_if<Ended>(&update))
        m_ended = *ended;
    emit updated(update);
}

std::vector<Cue> Session::advance()
{
    m_seat.connection->tick();
    std::vector<Cue> cues = m_show.advance(now());
    for (const Cue &cue : cues) {
        if (const Beat *beat = std::get_if<Beat>(&cue); beat && *beat == Beat::IntroRead)
            send(Command(IntroDone()));
    }
    return cues;
}

void Session::applySettings()
{
    const Settings &settings = m_services.store.settings();
    const bool cutscenes = settings.cutscenes && m_services.cutscenes;
    m_show.setOptions({.cutscenes = cutscenes, .unattended = !m_seat.controls});
    if (m_seat.controls)
        m_seat.controls->setChargeToggle(settings.chargeToggle);
    m_seat.connection->act([&](Client &client) {
        client.setWalkUp(cutscenes);
        client.setLag(m_seat.controls ? settings.lag : Millis(0));
        client.setEntrant(m_services.player.entrant());
    });
}

void Session::routeInput(bool menuHasKeys)
{
    const TurnDriver *turn = client().turn();
    const Segment segment = m_show.shot().segment;
    const Seat *seat = m_show.state().seat(m_show.me());
    const bool onField = (segment == Segment::PreRoll || segment == Segment::AtBat) && !menuHasKeys
                         && !(seat && seat->presence == PresenceState::Away);
    const bool batting =
        onField && turn && m_seat.controls && (turn->run().rules().endless || !turn->isHolding());
    m_services.input.setEnabled(batting);
    m_services.input.setWatching(onField && !batting);
}

void Session::setPaused(bool paused)
{
    m_seat.connection->act([&](Client &client) { client.setPaused(paused); });
}

void Session::proceed()
{
    skipWalkUp();
    m_show.proceed(now());
}

void Session::skip()
{
    skipWalkUp();
    m_show.skip(now());
}

void Session::skipWalkUp()
{
    if (m_show.shot().segment == Segment::WalkUp)
        m_seat.connection->act(&Client::skipWalkUp);
}

void Session::backToLobby()
{
    if (m_show.me() != nobody)
        send(LobbyRequest(BackToLobby()));
    m_show.leaveResults();
    emit resultsLeft();
}

void Session::abandon()
{
    m_seat.autosave->abandon();
}

Moment Session::moment() const
{
    const Instant time = now();
    return m_show.moment(time, client().batInput().poseAt(time));
}

bool Session::isFacingPitch() const
{
    return m_seat.controls && client().turn() && client().turn()->pitch();
}

std::optional<Millis> Session::reconnectTimeLeft() const
{
    return client().hasEnded() ? std::nullopt
                               : client().link().patienceLeft(m_seat.connection->realNow());
}

} // namespace hrd::app
