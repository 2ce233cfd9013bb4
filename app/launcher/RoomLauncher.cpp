#include "app/launcher/RoomLauncher.h"

#include "app/launcher/LeavingQuestion.h"
#include "app/launcher/MissingContent.h"
#include "app/session/DroppedSeat.h"
#include "app/storage/ContentLoader.h"
#include "app/views/Redaction.h"
#include "app/views/Words.h"
#include "app/words/Names.h"
#include "game/run/ExtraInnings.h"
#include "net/codec/Protocol.h"
#include "net/text/PlayerText.h"

namespace hrd::app {

namespace {

bool offersToPlayOn(const Session &session)
{
    // A teammate may have gone back to the lobby while this window still shows the results.
    const RoomState &room = session.client().room();
    const PlayerId me = session.client().me();
    return offersExtraInnings(room) && room.seat(me) && !session.ended()
           && std::ranges::count(room.playingOn, me) == 0;
}

} // namespace

RoomLauncher::RoomLauncher(SessionServices services, LaunchOptions options, PlayerStore &store,
                           Navigator &navigator, Notices &notices)
    : m_services(std::move(services))
    , m_options(std::move(options))
    , m_store(store)
    , m_navigator(navigator)
    , m_notices(notices)
    , m_gateway(store, m_options.gateway)
    , m_broadcast(store, m_options.broadcast)
    , m_finder(helloFor(contentHash(m_services.content)))
{
    connect(&m_finder, &RoomFinder::found, this,
            [this](const Invite &invite) { join(invite, m_findsToWatch); });
    connect(&m_finder, &RoomFinder::foundNone, this, &RoomLauncher::hostInPublic);
    connect(&m_finder, &RoomFinder::failed, this, [this](const QString &reason) {
        m_rejoining = false;
        reportEnd({Ending::NeverIn, reason.toStdString()});
    });
}

void RoomLauncher::advance()
{
    publish(this, m_mayPlayOn, m_session && offersToPlayOn(*m_session),
            &RoomLauncher::mayPlayOnChanged);
    if (!m_session)
        return;
    rememberRoom();
    if (const RunState *run = m_session->client().room().liveRun();
        run && run->rules().multiplayer && m_session->holdsRoom())
        m_runLock.hold(run->setup);
    // A finished run's results stay up when the room closes.
    if (const std::optional<Ended> ended = m_session->ended();
        ended && !m_session->show().outlivesRoom())
        reportEnd(*ended);
}

std::optional<GatewayOptions> RoomLauncher::registration() const
{
    std::optional<GatewayOptions> options = m_gateway.options();
    if (options)
        options->hasPage = m_broadcast.servesPage();
    return options;
}

Destination RoomLauncher::ownRoom(Mode mode) const
{
    Destination destination{.options = m_options.room, .join = {m_services.player.entrant()}};
    destination.options.mode = mode;
    if (mode == Mode::Practice)
        destination.options.setup.makeOrdinary();
    destination.options.autoplay = m_options.autoplay.has_value();
    destination.bind = m_options.endpoint.address;
    if (rulesetFor(mode).multiplayer) {
        destination.endpoint = m_options.endpoint;
        destination.options.movable = true;
        destination.registration.gateway = registration();
    } else if (mode == Mode::Solo && m_broadcast.servesPage()) {
        // Only the page's link is given out, so any port will do, and the gateway gets no code.
        destination.endpoint = {m_options.endpoint.address, 0};
        destination.registration.gateway = registration();
        if (std::optional<GatewayOptions> &options = destination.registration.gateway)
            options->isPublic = options->hasShortCode = false;
    }
    if (destination.endpoint)
        destination.options.spectatorDelay = m_broadcast.spectatorDelay();
    if (m_options.autoplay)
        destination.botPlayer =
            BotPlayerOptions{{*m_options.autoplay, m_options.room.setup.seed.value_or(0)}, true};
    return destination;
}

Destination RoomLauncher::roomAt(const Invite &invite) const
{
    Destination destination = ownRoom(Mode::Coop);
    destination.invite = invite;
    destination.endpoint.reset();
    return destination;
}

void RoomLauncher::launch(Destination destination)
{
    closeSession();
    if (const std::optional<QString> refusal = m_runLock.claim(destination)) {
        m_notices.show({tr("CANNOT PLAY"), *refusal});
        emit failed(ExitStatus::BadInput, *refusal);
        return;
    }
    try {
        m_session = std::make_unique<Session>(m_services, destination);
    } catch (const ListenError &error) {
        m_runLock.release();
        destination.endpoint = Endpoint{m_options.endpoint.address, 0};
        m_notices.show({tr("CANNOT HOST"), error.what(),
                        error.portIsTaken() ? tr("USE ANOTHER PORT") : QString()},
                       [this, destination] { launch(destination); });
        emit failed(ExitStatus::BadInput, error.what());
        return;
    }
    // After checkWritable() has warned, each failed save would only repeat it.
    const bool pays = destination.join.wantsSeat && rulesetFor(destination.options.mode).paid;
    if (!pays || checkWritable())
        connect(m_session.get(), &Session::saveFailed, &m_store, &PlayerStore::failed);
    m_newInvite = destination.invite;
    publish(this, m_rejoining, false, &RoomLauncher::rejoiningChanged);
    emit sessionChanged(m_session.get());
    m_navigator.closePages();
}

bool RoomLauncher::checkWritable()
{
    try {
        m_store.folder().checkWritable();
        return true;
    } catch (const FileError &error) {
        m_notices.show(
            {tr("RUNS CANNOT BE SAVED"),
             tr("%1\n\nYou can play, but a run is saved and paid only once that is fixed.")
                 .arg(error.what())});
        return false;
    }
}

void RoomLauncher::closeSession()
{
    m_finder.cancel();
    m_resumesUnlessFound = false;
    if (const std::unique_ptr<Session> closing = std::move(m_session))
        emit sessionChanged(nullptr);
    m_runLock.release();
}

void RoomLauncher::join(const Invite &invite, bool watching)
{
    Destination destination = roomAt(invite);
    destination.join.wantsSeat = !watching;
    if (const std::optional<SavedRun> &checkpoint = m_store.checkpoint(); checkpoint && !watching) {
        // The invite may be for some other room, which then gives a new seat.
        destination.join.claim = claimOf(*checkpoint);
        destination.join.claim.orNewSeat = true;
        if (Whereabouts saved = whereaboutsOf(*checkpoint); saved.invite == invite)
            destination.otherInvites = std::move(saved.others);
    }
    launch(destination);
}

void RoomLauncher::rejoin()
{
    const std::optional<SavedRun> &saved = m_store.checkpoint();
    const auto [invite, others] = saved ? whereaboutsOf(*saved) : Whereabouts();
    if (!saved || (!invite && others.empty()))
        return;
    Destination destination = roomAt(invite ? *invite : others.front());
    destination.otherInvites.assign(others.begin() + (invite ? 0 : 1), others.end());
    // It names the run, so a room that has gone on to another one gives no new seat.
    destination.join.claim = claimOf(*saved);
    launch(destination);
    publish(this, m_rejoining, true, &RoomLauncher::rejoiningChanged);
}

QString RoomLauncher::joinByShortCode(const QString &code, bool watching)
{
    const std::optional<GatewayOptions> options = m_gateway.options();
    if (!options)
        return tr("A short code needs a gateway. Ask the host for its address, or for the invite.");
    m_findsToWatch = watching;
    m_finder.lookUp(*options, code);
    publish(this, m_rejoining, false, &RoomLauncher::rejoiningChanged);
    m_navigator.open(Screen::Connecting);
    return {};
}

void RoomLauncher::quickPlay()
{
    const std::optional<GatewayOptions> options = m_gateway.options();
    if (!options)
        return;
    m_typed = {m_navigator.screen(), {}};
    m_findsToWatch = false;
    m_finder.quickPlay(*options);
    publish(this, m_rejoining, false, &RoomLauncher::rejoiningChanged);
    m_navigator.open(Screen::Connecting);
}

void RoomLauncher::hostInPublic()
{
    Destination destination = ownRoom(Mode::Coop);
    // Guests come through the gateway, so any port will do.
    destination.endpoint = {m_options.endpoint.address, 0};
    if (destination.registration.gateway)
        destination.registration.gateway->isPublic = true;
    launch(destination);
    m_notices.toast(tr("No seat was open, so you are hosting a public room."));
}

QString RoomLauncher::enter(const QString &invite, bool watching)
{
    if (const std::optional<ParsedShortCode> shortCode = parseShortCode(invite)) {
        m_typed = {m_navigator.screen(), invite};
        return shortCode->code.isEmpty() ? shortCode->problem
                                         : joinByShortCode(shortCode->code, watching);
    }
    const ParsedInvite parsed = parseInvite(invite);
    if (parsed.invite) {
        m_typed = {m_navigator.screen(), invite};
        join(*parsed.invite, watching);
    }
    return redacted(parsed.problem, m_store.settings());
}

void RoomLauncher::host()
{
    launch(ownRoom(Mode::Coop));
}

void RoomLauncher::resumeCoop()
{
    const std::optional<SavedRun> &saved = m_store.checkpoint();
    if (saved && !saved->otherInvites.empty() && seatMayBeWaiting(m_store.folder(), *saved)) {
        rejoin();
        m_resumesUnlessFound = true;
    } else if (saved) {
        resume(*saved, Mode::Coop);
    }
}

void RoomLauncher::resume(const SavedRun &saved, Mode mode)
{
    Destination destination = ownRoom(mode);
    destination.options.setup = saved.room.setup;
    destination.saved = saved.room;
    if (m_options.room.setup.extraInnings)
        destination.options.setup.extraInnings = true;
    destination.join.claim = claimOf(saved);
    const std::string missing =
        saved.room.run ? missingFrom(m_services.content, *saved.room.run) : "";
    if (missing.empty()) {
        launch(destination);
        return;
    }
    m_notices.show({tr("OTHER CONTENT"),
                    tr("This run was saved with content that has \"%1\", and this game has "
                       "none. Start the game with the same --content to go on as you were.")
                        .arg(text(missing)),
                    tr("PLAY ANYWAY"), true},
                   [this, destination] { launch(destination); });
}

void RoomLauncher::leave()
{
    m_typed.reset();
    closeSession();
    m_store.reload();
    m_navigator.closePages();
}

void RoomLauncher::askToLeaveThen(const std::function<void()> &then)
{
    const auto end = [this, then] {
        leave();
        if (then)
            then();
    };
    const auto handOver = [this, end] {
        if (m_session)
            m_session->prepareToHandOver();
        end();
    };
    if (m_session && othersPlayOn(*m_session) && m_session->canHandOver()) {
        handOver();
        return;
    }
    const std::optional<NoticeView> question =
        m_session ? leavingQuestion(*m_session) : std::nullopt;
    if (!question)
        end();
    else if (question->alternative.isEmpty())
        m_notices.show(*question, end);
    else
        m_notices.show(*question, handOver, end);
}

void RoomLauncher::askToAbandon()
{
    m_notices.show({tr("GIVE UP?"), tr("An abandoned run is gone for good, and pays nothing."),
                    tr("ABANDON RUN"), true},
                   [this] {
                       if (m_session)
                           m_session->abandon();
                       leave();
                   });
}

void RoomLauncher::backToLobby()
{
    if (m_session)
        m_session->backToLobby();
}

void RoomLauncher::playOn()
{
    if (m_session)
        m_session->send(LobbyRequest(PlayOn()));
}

void RoomLauncher::reportEnd(const Ended &ended)
{
    const std::optional<TypedInvite> typed = m_typed;
    const bool neverIn = ended.ending == Ending::NeverIn;
    const bool resumes = neverIn && m_resumesUnlessFound;
    leave();
    if (const std::optional<SavedRun> &saved = m_store.checkpoint(); saved && resumes) {
        resume(*saved, Mode::Coop);
        return;
    }
    if (ended.ending == Ending::Left || (neverIn && m_rejoining))
        return;
    if (neverIn && typed && typed->screen != Screen::Title) {
        m_keptInvite = typed->invite;
        m_navigator.open(typed->screen);
    }
    m_notices.show({neverIn ? tr("CANNOT JOIN") : tr("THE GAME HAS ENDED"), text(ended.reason)});
    emit failed(neverIn ? ExitStatus::NotConnected : ExitStatus::RoomEnded, text(ended.reason));
}

void RoomLauncher::rememberRoom()
{
    const Show &show = m_session->show();
    if (!m_newInvite || show.shot().segment == Segment::Connecting)
        return;
    const RoomState &room = show.state();
    const RecentRoom recent{
        m_newInvite->toString().toStdString(),
        cleanName(withoutIsolates(Words::names(room, {room.roster.host})).toStdString())};
    m_newInvite.reset();
    m_store.editSettings([&](Settings &settings) {
        std::vector<RecentRoom> &rooms = settings.recentRooms;
        std::erase_if(rooms, [&](const RecentRoom &old) { return old.invite == recent.invite; });
        rooms.insert(rooms.begin(), recent);
        rooms.resize(std::min(rooms.size(), maxRecentRooms));
    });
}

} // namespace hrd::app
