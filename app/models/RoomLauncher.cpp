#include "app/models/RoomLauncher.h"

#include "app/connection/RunAutosave.h"
#include "app/models/Game.h"
#include "app/views/Words.h"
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

RoomLauncher::RoomLauncher(Game &game, VisitOpener opener)
    : m_game(game)
    , m_opener(std::move(opener))
{
    connect(game.room(), &RoomModel::screenChanged, this, &RoomLauncher::rememberRoom);
    connect(game.room(), &RoomModel::ended, this, &RoomLauncher::onEnded);
}

Destination RoomLauncher::here(Mode mode) const
{
    const GameOptions &given = m_game.options();
    Destination destination{.options = given.room,
                            .join = {m_game.player()->entrant()},
                            .overlay = m_game.broadcast()->overlayUrl()};
    destination.options.mode = mode;
    destination.options.autoplay = given.autoplay.has_value();
    if (mode == Mode::Coop)
        destination.endpoint = given.endpoint;
    if (given.autoplay)
        destination.botPlayer =
            BotPlayerOptions{{*given.autoplay, given.room.setup.seed.value_or(0)}, true};
    return destination;
}

Destination RoomLauncher::at(const Invite &invite) const
{
    Destination destination = here(Mode::Coop);
    destination.invite = invite;
    destination.endpoint.reset();
    return destination;
}

void RoomLauncher::visit(Destination destination)
{
    if (m_game.room()->visit())
        m_game.room()->leave();
    std::unique_ptr<Visit> visit;
    try {
        visit = m_opener(destination);
    } catch (const ListenError &error) {
        destination.endpoint = Endpoint{m_game.options().endpoint.address, 0};
        m_game.notices()->tell({tr("CANNOT HOST"), error.what(),
                                error.portIsTaken() ? tr("USE ANOTHER PORT") : QString()},
                               [this, destination] { this->visit(destination); });
        emit visitFailed(ExitStatus::BadInput, error.what());
        return;
    }
    connect(visit.get(), &Visit::saveFailed, &m_game, &Game::tellOfFile);
    emit visitBegan();
    m_newInvite = destination.invite;
    m_holdsRoom = !destination.invite;
    publish(this, m_rejoining, false, &RoomLauncher::rejoiningChanged);
    m_game.room()->enter(std::move(visit), m_game.pointerMap());
    if (!m_game.room()->visit()) // It was turned away at once.
        return;
    m_game.closePages();
    // The others need the new invite, which the menu has.
    m_game.room()->pause()->setMenuWanted(destination.endpoint && destination.saved.liveRun()
                                          && !destination.botPlayer);
}

void RoomLauncher::visit(const Invite &invite, bool watching)
{
    Destination destination = at(invite);
    destination.join.wantsSeat = !watching;
    // With no run named, a token that the room does not know is simply passed over.
    if (const std::optional<SavedRun> &checkpoint = m_game.store().checkpoint();
        checkpoint && !watching)
        destination.join.claim.token = checkpoint->token;
    visit(destination);
}

void RoomLauncher::rejoin()
{
    const std::optional<SavedRun> &saved = m_game.store().checkpoint();
    const std::optional<Invite> invite =
        saved ? parseInvite(text(saved->invite)).invite : std::nullopt;
    if (!saved || !invite)
        return;
    Destination destination = at(*invite);
    // It names the run, so a room that has gone on to another one gives no new seat.
    destination.join.claim = claimOf(*saved);
    visit(destination);
    publish(this, m_rejoining, true, &RoomLauncher::rejoiningChanged);
}

QString RoomLauncher::enter(const QString &invite, bool watching)
{
    const ParsedInvite parsed = parseInvite(invite);
    if (parsed.invite) {
        m_typed = {m_game.screen(), invite};
        visit(*parsed.invite, watching);
    }
    return parsed.problem;
}

void RoomLauncher::startSolo(const QString &parkId, int difficulty, const QString &seed)
{
    bool fits = false;
    const Seed typed = seed.toUInt(&fits);
    if (!seed.isEmpty() && !fits) {
        m_game.notices()->tell(
            {tr("NOT A SEED"),
             tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max())});
        return;
    }
    Destination destination = here(Mode::Solo);
    Setup &setup = destination.options.setup;
    setup.parkId = parkId.toStdString();
    setup.difficulty = Difficulty(difficulty);
    if (fits)
        setup.seed = typed;
    visit(destination);
}

void RoomLauncher::continueSolo()
{
    if (const std::optional<SavedRun> &saved = m_game.store().soloRun())
        resume(*saved, Mode::Solo);
    else
        visit(here(Mode::Solo));
}

void RoomLauncher::host()
{
    visit(here(Mode::Coop));
}

void RoomLauncher::resumeCoop()
{
    if (const std::optional<SavedRun> &saved = m_game.store().checkpoint())
        resume(*saved, Mode::Coop);
}

void RoomLauncher::resume(const SavedRun &saved, Mode mode)
{
    Destination destination = here(mode);
    destination.options.setup = saved.room.setup;
    destination.saved = saved.room;
    destination.join.claim = claimOf(saved);
    const std::string missing =
        saved.room.run ? missingFrom(m_game.content(), *saved.room.run) : "";
    if (missing.empty()) {
        visit(destination);
        return;
    }
    m_game.notices()->tell({tr("OTHER CONTENT"),
                            tr("This run was saved with content that has \"%1\", and this game has "
                               "none. Start the game with the same --content to go on as you were.")
                                .arg(text(missing)),
                            tr("PLAY ANYWAY"), true},
                           [this, destination] { visit(destination); });
}

void RoomLauncher::leave()
{
    m_typed.reset();
    m_game.room()->leave();
    m_game.store().reload();
    m_game.closePages();
}

void RoomLauncher::askToLeave()
{
    const Visit *visit = m_game.room()->visit();
    if (!visit || !visit->client().room().liveRun() || visit->client().me() == nobody) {
        leave();
        return;
    }
    m_game.notices()->tell(
        {tr("LEAVE THE RUN?"),
         m_holdsRoom
             ? tr("It stops for everyone, and pays nothing unless one of you resumes it.")
             : tr("Your seat, coins and build are gone for good, and the run pays you nothing."),
         tr("LEAVE"), true},
        [this] { leave(); });
}

void RoomLauncher::askToAbandon()
{
    m_game.notices()->tell({tr("GIVE UP?"),
                            tr("An abandoned run is gone for good, and pays nothing."),
                            tr("ABANDON RUN"), true},
                           [this] {
                               if (Visit *visit = m_game.room()->visit())
                                   visit->abandon();
                               leave();
                           });
}

void RoomLauncher::playAgain()
{
    const Show *show = m_game.room()->show();
    const std::optional<RunState> &run = show ? show->state().run : std::nullopt;
    if (!run || run->setup.mode == Mode::Coop) {
        m_game.room()->backToLobby();
        return;
    }
    m_game.store().reload();
    startSolo(text(run->setup.parkId), int(run->setup.difficulty), {});
}

void RoomLauncher::onEnded(const Ended &ended)
{
    const std::optional<Typed> typed = m_typed;
    leave();
    const bool neverIn = ended.ending == Ending::NeverIn;
    if (ended.ending == Ending::Left || (neverIn && m_rejoining))
        return;
    if (neverIn && typed && typed->screen != "Title") {
        m_refusedInvite = typed->invite;
        m_game.open(typed->screen);
    }
    m_game.notices()->tell(
        {neverIn ? tr("CANNOT JOIN") : tr("THE GAME HAS ENDED"), text(ended.reason)});
    emit visitFailed(neverIn ? ExitStatus::NotConnected : ExitStatus::RoomEnded,
                     text(ended.reason));
}

void RoomLauncher::rememberRoom()
{
    const Show *show = m_game.room()->show();
    if (!m_newInvite || !show || show->shot().segment == Segment::Connecting)
        return;
    const RoomState &room = show->state();
    const RecentRoom recent{m_newInvite->toString().toStdString(),
                            cleanName(Words::names(room, {room.roster.host}).toStdString())};
    m_newInvite.reset();
    m_game.store().editSettings([&](Settings &settings) {
        std::vector<RecentRoom> &rooms = settings.recentRooms;
        std::erase_if(rooms, [&](const RecentRoom &old) { return old.invite == recent.invite; });
        rooms.insert(rooms.begin(), recent);
        rooms.resize(std::min(rooms.size(), maxRecentRooms));
    });
}

} // namespace hrd::app
