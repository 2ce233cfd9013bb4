#include "app/launcher/RoomLauncher.h"

#include "app/views/Redaction.h"
#include "app/views/Words.h"
#include "app/words/Names.h"
#include "net/text/PlayerText.h"

namespace hrd::app {

namespace {

/// The id of something in the run that the content does not define; empty if there is none.
std::string missingFrom(const Content &content, const RunState &run)
{
    std::string missing;
    const auto need = [&](const auto &definitions, const std::string &id) {
        if (missing.empty() && !find(definitions, id))
            missing = id;
    };
    need(content.parks, run.setup.parkId);
    for (const Inning &inning : run.innings)
        need(content.pitchers, inning.pitcherId);
    for (const Player &player : run.players) {
        need(content.batters, player.seat.batterId);
        need(content.items, player.bat.id);
        for (const OwnedItem &item : player.items)
            need(content.items, item.id);
    }
    return missing;
}

} // namespace

RoomLauncher::RoomLauncher(SessionServices services, LaunchOptions options, PlayerStore &store,
                           Navigator &navigator, Notices &notices)
    : m_services(std::move(services))
    , m_options(std::move(options))
    , m_store(store)
    , m_navigator(navigator)
    , m_notices(notices)
{
}

void RoomLauncher::advance()
{
    if (!m_session)
        return;
    rememberRoom();
    // A finished run's results stay up when the room closes.
    if (const std::optional<Ended> ended = m_session->ended();
        ended && !m_session->show().outlivesRoom())
        reportEnd(*ended);
}

Destination RoomLauncher::ownRoom(Mode mode) const
{
    Destination destination{.options = m_options.room, .join = {m_services.player.entrant()}};
    destination.options.mode = mode;
    destination.options.autoplay = m_options.autoplay.has_value();
    if (mode == Mode::Coop)
        destination.endpoint = m_options.endpoint;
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
    try {
        m_session = std::make_unique<Session>(m_services, destination);
    } catch (const ListenError &error) {
        destination.endpoint = Endpoint{m_options.endpoint.address, 0};
        m_notices.show({tr("CANNOT HOST"), error.what(),
                        error.portIsTaken() ? tr("USE ANOTHER PORT") : QString()},
                       [this, destination] { launch(destination); });
        emit failed(ExitStatus::BadInput, error.what());
        return;
    }
    connect(m_session.get(), &Session::saveFailed, &m_store, &PlayerStore::failed);
    m_newInvite = destination.invite;
    publish(this, m_rejoining, false, &RoomLauncher::rejoiningChanged);
    emit sessionChanged(m_session.get());
    m_navigator.closePages();
}

void RoomLauncher::closeSession()
{
    if (const std::unique_ptr<Session> closing = std::move(m_session))
        emit sessionChanged(nullptr);
}

void RoomLauncher::join(const Invite &invite, bool watching)
{
    Destination destination = roomAt(invite);
    destination.join.wantsSeat = !watching;
    // With no run named, a token that the room does not know is ignored.
    if (const std::optional<SavedRun> &checkpoint = m_store.checkpoint(); checkpoint && !watching)
        destination.join.claim.token = checkpoint->token;
    launch(destination);
}

void RoomLauncher::rejoin()
{
    const std::optional<SavedRun> &saved = m_store.checkpoint();
    const std::optional<Invite> invite =
        saved ? parseInvite(text(saved->invite)).invite : std::nullopt;
    if (!saved || !invite)
        return;
    Destination destination = roomAt(*invite);
    // It names the run, so a room that has gone on to another one gives no new seat.
    destination.join.claim = claimOf(*saved);
    launch(destination);
    publish(this, m_rejoining, true, &RoomLauncher::rejoiningChanged);
}

QString RoomLauncher::enter(const QString &invite, bool watching)
{
    const ParsedInvite parsed = parseInvite(invite);
    if (parsed.invite) {
        m_typed = {m_navigator.screen(), invite};
        join(*parsed.invite, watching);
    }
    return redacted(parsed.problem, m_store.settings());
}

void RoomLauncher::startSolo(const QString &parkId, int difficulty, const QString &seed)
{
    bool fits = false;
    const Seed typed = seed.toUInt(&fits);
    if (!seed.isEmpty() && !fits) {
        m_notices.show(
            {tr("NOT A SEED"),
             tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max())});
        return;
    }
    Destination destination = ownRoom(Mode::Solo);
    Setup &setup = destination.options.setup;
    setup.parkId = parkId.toStdString();
    setup.difficulty = Difficulty(difficulty);
    if (fits)
        setup.seed = typed;
    launch(destination);
}

void RoomLauncher::continueSolo()
{
    if (const std::optional<SavedRun> &saved = m_store.soloRun())
        resume(*saved, Mode::Solo);
    else
        launch(ownRoom(Mode::Solo));
}

void RoomLauncher::host()
{
    launch(ownRoom(Mode::Coop));
}

void RoomLauncher::resumeCoop()
{
    if (const std::optional<SavedRun> &saved = m_store.checkpoint())
        resume(*saved, Mode::Coop);
}

void RoomLauncher::resume(const SavedRun &saved, Mode mode)
{
    Destination destination = ownRoom(mode);
    destination.options.setup = saved.room.setup;
    destination.saved = saved.room;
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

void RoomLauncher::askToLeave()
{
    if (!m_session || !m_session->client().room().liveRun() || m_session->client().me() == nobody) {
        leave();
        return;
    }
    m_notices.show(
        {tr("LEAVE THE RUN?"),
         m_session->holdsRoom()
             ? tr("It stops for everyone, and pays nothing unless one of you resumes it.")
             : tr("Your seat, coins and build are gone for good, and the run pays you nothing."),
         tr("LEAVE"), true},
        [this] { leave(); });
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

void RoomLauncher::playAgain()
{
    if (!m_session)
        return;
    const std::optional<RunState> &run = m_session->show().state().run;
    if (!run || run->setup.mode == Mode::Coop) {
        m_session->backToLobby();
        return;
    }
    m_store.reload();
    startSolo(text(run->setup.parkId), int(run->setup.difficulty), {});
}

void RoomLauncher::reportEnd(const Ended &ended)
{
    const std::optional<TypedInvite> typed = m_typed;
    leave();
    const bool neverIn = ended.ending == Ending::NeverIn;
    if (ended.ending == Ending::Left || (neverIn && m_rejoining))
        return;
    if (neverIn && typed && typed->screen != Screen::Title) {
        m_refusedInvite = typed->invite;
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
