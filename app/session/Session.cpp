#include "app/session/Session.h"

#include "app/replay/ReplayLibrary.h"
#include "app/session/DroppedSeat.h"
#include "app/storage/Today.h"

#include <spdlog/spdlog.h>

namespace hrd::app {

namespace {

/// For this long after a landing, a swing button is still meant for the ball.
constexpr Millis latePress{1000};

/// Whether anyone in a saved room plays at another machine.
bool hasOnlinePlayers(const SavedRun &saved)
{
    const PlayerId first = seatOf(saved);
    return std::ranges::any_of(saved.room.roster.players, [first](const Seat &seat) {
        return !seat.bot && seat.id != first && seat.couchOf != first;
    });
}

} // namespace

Session::Session(SessionServices services, const Destination &destination)
    : m_services(std::move(services))
    , m_route(m_services.network.routeTo(destination))
    , m_follower({destination.invite, destination.otherInvites}, {destination.bind, true})
    , m_bind(destination.bind)
    , m_wantsSeat(destination.join.wantsSeat)
    , m_othersNeedInvite(destination.endpoint && rulesetFor(destination.options.mode).multiplayer
                         && destination.saved.liveRun() && !destination.botPlayer)
    , m_show(m_services.content)
    , m_seat{m_services.network.connect(dialerOf(m_route), destination)}
    , m_couch(*m_seat.connection, m_services.store, m_services.input,
              [this](const Join &join) {
                  return m_services.network.connect(couchDialerOf(m_route), {.join = join});
              })
    , m_recorder(m_services.content, [library = ReplayLibrary(m_services.store.folder().path())] {
        return library.claimNewFile();
    })
{
    // Before the autosave listens, so that a run's end is announced ahead of its award.
    connect(m_seat.connection.get(), &ClientDriver::updated, this, &Session::take);
    m_recorder.follow(*m_seat.connection);
    connect(&m_recorder, &Recorder::failed, this,
            [this](const QString &sentence) { emit saveFailed(sentence, {}); });
    m_seat.autosave = std::make_unique<RunAutosave>(*m_seat.connection, m_services.store.payouts());
    connect(m_seat.autosave.get(), &RunAutosave::failed, this, &Session::saveFailed);

    m_follower.follow(*m_seat.connection);
    watchOwnRoom();
    noteWhereabouts();
    connect(&m_follower, &RoomFollower::whereaboutsChanged, this, &Session::noteWhereabouts);
    connect(&m_follower, &RoomFollower::elected, this, &Session::takeOver);
    connect(&m_follower, &RoomFollower::replaced, this, &Session::standDown);
    connect(&m_follower, &RoomFollower::seatIsLate, this, [this](PlayerId player) {
        if (m_route.room)
            m_route.room->awaitLateSeat(player);
    });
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
        m_controls = std::make_unique<BatControls>(m_services.input, *m_seat.connection,
                                                   m_services.pointerMap);
        connect(m_controls.get(), &BatControls::swungTooSoon, this, &Session::swungTooSoon);
        m_fielders.emplace(m_seats, m_show, m_services.input, m_services.store);
    }
    connect(&m_seats, &LocalSeats::chosen, this, &Session::chooseActiveSeat);
    setUpCouch(destination);
    connect(&m_services.player, &LocalPlayer::changed, this, &Session::applySettings);
    applySettings();
}

void Session::setUpCouch(const Destination &destination)
{
    if (!m_controls) {
        m_couch.refuseSeats();
        return;
    }
    connect(&m_couch, &Couch::news, this, &Session::couchNews);
    connect(&m_couch, &Couch::updated, this, &Session::takeFromCouch);
    connect(&m_couch, &Couch::closing, this, [this](PlayerId player) {
        present(m_predictions.withdraw(player, m_seat.connection->client().room()));
    });
    if (const std::optional<SavedRun> &saved = m_services.store.checkpoint();
        saved && saved->token == destination.join.claim.token) {
        m_couch.restore(*saved);
        m_seat.autosave->setCouch(m_couch.saved());
        m_othersNeedInvite =
            m_othersNeedInvite && (saved->couch.empty() || hasOnlinePlayers(*saved));
    }
    connect(&m_couch, &Couch::changed, this, [this] {
        m_seat.autosave->setCouch(m_couch.saved());
        applySettings();
    });
}

Session::~Session()
{
    m_services.input.setEnabled(false);
    m_services.input.setWatching(false);
    m_services.input.setFielding(false);
    m_services.input.setLead(sharedDevices);
    m_fielders.reset();
    // The hosting player does not give up their seat: the save needs it, and the room closes
    // anyway.
    if (holdsRoom()) {
        // The room ends here, so there is nowhere else to look for it.
        m_seat.autosave->setWhereabouts({});
        m_route.room.reset();
    } else {
        m_couch.leave();
        m_seat.connection->leave();
    }
    m_controls.reset();
}

Dialer Session::dialerOf(const Route &route)
{
    return route.dialer ? route.dialer : m_follower.dialer();
}

Dialer Session::couchDialerOf(const Route &route) const
{
    return route.couchDialer ? route.couchDialer : m_follower.couchDialer();
}

void Session::changeServer(const Destination &destination)
{
    Route route = m_services.network.routeTo(destination);
    if (destination.invite)
        m_follower.noteJoining(*destination.invite);
    // Switch first, so that closing a room that this window hosted cannot end the session.
    m_seat.connection->changeServer(dialerOf(route));
    m_couch.changeServer(couchDialerOf(route));
    m_route = std::move(route);
    watchOwnRoom();
    emit routeChanged();
}

void Session::watchOwnRoom()
{
    if (!m_route.room || m_route.watchInvite.isEmpty())
        return;
    m_follower.noteHosting(m_route.room->invite(AccessRight::Play).port);
    // Queued, because it destroys the room.
    connect(m_route.room.get(), &HostedRoom::replaced, this, &Session::standDown,
            Qt::QueuedConnection);
}

void Session::takeOver(const Takeover &takeover, quint16 port)
{
    const RoomSecrets secrets = takeover.succession.secrets.value_or(RoomSecrets());
    Destination destination{
        .options = {.timeScale = takeover.clock.timeScale.value(),
                    .autoplay = secrets.autoplay || !m_controls,
                    .movable = true,
                    .takeover = std::make_shared<const Takeover>(takeover)},
        .saved = takeover.state,
        .registration = {.holderSecret = m_seat.connection->client().claim().token}};
    if (const std::optional<GatewayAddress> address = gateway())
        destination.registration.gateway = {*address,
                                            {},
                                            secrets.keys.isPublic,
                                            secrets.keys.hasShortCode,
                                            secrets.keys.hasGatewayPage};
    // The others dial `port` first, and are told of any other.
    for (const quint16 tried : {port, quint16(0)}) {
        try {
            destination.endpoint = {m_bind, tried};
            changeServer(destination);
            return;
        } catch (const ListenError &error) {
            spdlog::warn("Taking the room over: {}", error.what());
        }
    }
    m_follower.noteReplaced();
}

void Session::standDown()
{
    if (!m_route.room || !m_follower.noteReplaced())
        return;
    m_route.room->setClosing(HostedRoom::Closing::StandDown);
    changeServer({.invite = m_follower.whereabouts().invite});
}

void Session::prepareToHandOver()
{
    if (!m_route.room)
        return;
    m_route.room->setClosing(HostedRoom::Closing::HandOver);
    abandon();
    m_couch.leave();
}

void Session::noteWhereabouts()
{
    Whereabouts whereabouts = m_follower.whereabouts();
    // With nobody to take a room over, it ends with this process.
    if (holdsRoom() && !m_follower.hasSuccessor())
        whereabouts.others.clear();
    m_seat.autosave->setWhereabouts(whereabouts);
    if (!m_seat.lock && m_wantsSeat && (whereabouts.invite || !whereabouts.others.empty()))
        m_seat.lock = lockSeat(m_services.store.folder());

    const QString invite =
        whereabouts.invite && m_wantsSeat ? whereabouts.invite->toString() : QString();
    if (!m_route.room && !holdsRoom() && std::exchange(m_route.playInvite, invite) != invite)
        emit routeChanged();
}

void Session::take(const Update &update)
{
    present(m_predictions.fromFirstSeat(update, m_seat.connection->client().room()));
    if (std::holds_alternative<Moved>(update))
        m_couch.followMove(couchDialerOf(m_route));
    else if (const auto *joined = std::get_if<Joined>(&update))
        m_seat.standing = joined->standing;
    else if (const auto *attendance = std::get_if<Attendance>(&update))
        m_attendance = *attendance;
    else if (const auto *ended = std::get_if<Ended>(&update))
        m_ended = *ended;
    emit updated(update);
}

void Session::takeFromCouch(CouchSeat &seat, const Update &update)
{
    const Client &first = m_seat.connection->client();
    std::optional<Update> moved;
    if (const auto *predicted = std::get_if<Predicted>(&update)) {
        // Each seat has set its clock by its own Welcome, and the Show runs on the first seat's.
        const RealTime time = m_seat.connection->realNow();
        const Millis offset = first.clock().at(time) - seat.connection->client().clock().at(time);
        moved = Predicted{predicted->event, predicted->at + offset};
    }
    const std::vector<Update> updates = m_predictions.fromCouchSeat(
        seat.id(), seat.position, moved ? *moved : update, first.room());
    present(updates);
    for (const Update &each : updates)
        emit updated(each);
}

void Session::present(const std::vector<Update> &updates)
{
    for (const Update &update : updates)
        m_show.take(update, now());
    chooseActiveSeat();
}

void Session::chooseActiveSeat()
{
    const Client &first = m_seat.connection->client();
    const PlayerId player = m_seats.seatForTheWindow();
    if (m_controls)
        m_controls->setConnection(m_seats.connectionOf(player));
    if (player == m_show.me())
        return;
    m_show.take(Joined{player, m_seat.standing, first.clock().scale}, now());
    emit activeSeatChanged();
}

std::vector<Cue> Session::advance()
{
    m_seat.connection->tick();
    m_couch.advance();
    std::vector<Cue> cues = m_show.advance(now());
    for (const Cue &cue : cues) {
        if (const Beat *beat = std::get_if<Beat>(&cue); beat && *beat == Beat::IntroRead)
            m_seats.forEachClient([](Client &client) { client.send(Command(IntroDone())); });
    }
    chooseActiveSeat();
    if (m_fielders)
        m_fielders->advance();
    return cues;
}

void Session::applySettings()
{
    const Settings &settings = m_services.store.settings();
    const bool cutscenes = settings.cutscenes && m_services.cutscenes;
    m_show.setToday(utcToday());
    m_show.setOptions({.cutscenes = cutscenes, .unattended = !m_controls});
    if (m_controls)
        m_controls->setChargeToggle(settings.chargeToggle);
    m_seat.connection->act([&](Client &client) {
        client.setWalkUp(cutscenes);
        client.setLag(m_controls ? settings.lag : Millis(0));
        client.setEntrant(m_services.player.entrant());
    });
    for (const CouchSeat &seat : m_couch.seats()) {
        if (!seat.connection)
            continue;
        seat.connection->act([&](Client &client) {
            client.setWalkUp(cutscenes);
            client.setLag(settings.lag);
            client.setEntrant(m_couch.entrantOf(seat));
        });
    }
}

void Session::routeInput(bool menuHasKeys, bool onDashboard)
{
    const TurnDriver *turn = client().turn();
    const Segment segment = m_show.shot().segment;
    const Seat *seat = m_show.state().seat(m_show.me());
    const RunState *run = m_show.state().liveRun();
    const bool isInPlay =
        (segment == Segment::PreRoll || segment == Segment::AtBat) && !menuHasKeys;
    const bool onField = isInPlay && !(seat && seat->presence == PresenceState::Away);
    const bool batting =
        onField && turn && m_controls && (turn->run().rules().endless || !turn->isHolding());
    const bool isShopping = run && segment == Segment::Shop && !menuHasKeys
                            && std::ranges::count(run->shop.shopping, m_show.me()) > 0;
    PlayerInput &input = m_services.input;
    input.setLead(m_seats.sourceOf(m_show.me()), isShopping);
    input.setEnabled(batting);
    input.setWatching(onField && !batting);
    input.setFielding(isInPlay && !onDashboard && seat && m_controls && run
                      && run->rules().multiplayer && !(turn && turn->isHolding()));
    const std::optional<Instant> landing = m_show.landingTime();
    input.setBallInTheAir(landing && now() < *landing + latePress);
}

void Session::send(const Message &message)
{
    const Client &first = m_seat.connection->client();
    const bool isTheHosts =
        first.me() == first.room().roster.host
        && (messageAs<Command, PlayBall>(message) || messageAs<Command, OrderChange>(message));
    if (isTheHosts || std::holds_alternative<LobbyRequest>(message))
        m_seat.connection->send(message);
    else
        active().send(message);
}

void Session::comeBack()
{
    m_seats.forEachClient(&Client::comeBack);
}

void Session::placeGlove(int section)
{
    if (m_fielders)
        m_fielders->placeGlove(section);
}

void Session::setPaused(bool paused)
{
    m_seats.forEachClient([&](Client &client) { client.setPaused(paused); });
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
        active().act(&Client::skipWalkUp);
}

void Session::swapPocket()
{
    if (m_controls)
        active().act([this](Client &client) { client.swapPocket(active().now()); });
}

void Session::useTrick(int place)
{
    if (m_controls)
        active().act([&](Client &client) { client.useTrick(place, active().now()); });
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
    AtBatPose pose = client().batInput().poseAt(active().now());
    if (overchargeSeconds() > 0)
        pose.charge = Hundredths::of(1);
    return m_show.moment(time, pose);
}

double Session::overchargeSeconds() const
{
    // Between pitches the last one stands in for the next, so that the ring does not fade and jump.
    const std::optional<ShownPlay> &play = m_show.play();
    return client().turn() && play
               ? game::overchargeSeconds(m_services.content.tuning.swing, play->pitch.leeway,
                                         client().batInput().heldAt(active().now()))
               : 0;
}

bool Session::isFacingPitch() const
{
    return m_controls && client().turn() && client().turn()->pitch();
}

std::optional<Millis> Session::reconnectTimeLeft() const
{
    return client().hasEnded() ? std::nullopt
                               : client().link().patienceLeft(m_seat.connection->realNow());
}

} // namespace hrd::app
