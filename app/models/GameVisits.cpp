// The half of Game that gets into rooms and out of them.

#include "app/models/Game.h"

#include "app/models/Words.h"
#include "app/runtime/RunKeeper.h"
#include "net/wire/Text.h"

namespace hrd {

Destination Game::here(Mode mode) const
{
    Destination destination{.options = m_options.room, .join = {m_player.entrant()}};
    destination.options.mode = mode;
    destination.overlay = m_booth.overlayUrl();
    destination.options.autoplay = m_options.autoplay.has_value();
    if (mode == Mode::Coop)
        destination.endpoint = m_options.endpoint;
    if (m_options.autoplay)
        destination.pilot =
            PilotOptions{{*m_options.autoplay, m_options.room.setup.seed.value_or(0)}, true};
    return destination;
}

void Game::visit(Destination destination)
{
    if (m_room.visit())
        m_room.leave();
    std::unique_ptr<Visit> visit;
    try {
        visit = m_opener(destination);
    } catch (const ListenError &error) {
        destination.endpoint = Endpoint{m_options.endpoint.address, 0};
        m_notices.tell({tr("CANNOT HOST"), error.what(),
                        error.portIsTaken() ? tr("USE ANOTHER PORT") : QString()},
                       [this, destination] { this->visit(destination); });
        emit visitFailed(ExitStatus::BadInput, error.what());
        return;
    }
    connect(visit.get(), &Visit::saveFailed, this, &Game::tellOfFile);
    emit visitBegan();
    m_newInvite = destination.invite;
    publish(this, m_rejoining, false, &Game::rejoiningChanged);
    m_pages.clear();
    m_room.enter(std::move(visit), [this](double x) { return m_pointerMap(x); });
    // The others need the new invite, which the menu has.
    m_room.pause()->setMenuWanted(destination.endpoint && destination.saved.liveRun()
                                  && !destination.pilot);
}

void Game::visit(const Invite &invite, bool watching)
{
    Destination destination = here(Mode::Coop);
    destination.invite = invite;
    destination.endpoint.reset();
    destination.join.wantsSeat = !watching;
    // With no run named, a token that the room does not know is simply passed over.
    if (const std::optional<SavedRun> &checkpoint = m_locker.checkpoint(); checkpoint && !watching)
        destination.join.claim.token = checkpoint->token;
    visit(destination);
}

void Game::rejoin()
{
    const std::optional<SavedRun> &saved = m_locker.checkpoint();
    Destination destination = here(Mode::Coop);
    destination.invite = saved ? parseInvite(text(saved->invite)).invite : std::nullopt;
    if (!saved || !destination.invite)
        return;
    destination.endpoint.reset();
    // It names the run, so a room that has gone on to another one gives no new seat.
    destination.join.claim = claimOf(*saved);
    visit(destination);
    publish(this, m_rejoining, true, &Game::rejoiningChanged);
}

QString Game::enter(const QString &invite, bool watching)
{
    const ParsedInvite parsed = parseInvite(invite);
    if (parsed.invite)
        visit(*parsed.invite, watching);
    return parsed.problem;
}

void Game::startSolo(const QString &parkId, int difficulty, const QString &seed)
{
    bool fits = false;
    const Seed typed = seed.toUInt(&fits);
    if (!seed.isEmpty() && !fits) {
        m_notices.tell(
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

void Game::continueSolo()
{
    if (const std::optional<SavedRun> &saved = m_locker.soloRun())
        resume(*saved, Mode::Solo);
    else
        visit(here(Mode::Solo));
}

void Game::host()
{
    visit(here(Mode::Coop));
}

void Game::resumeCoop()
{
    if (const std::optional<SavedRun> &saved = m_locker.checkpoint())
        resume(*saved, Mode::Coop);
}

void Game::resume(const SavedRun &saved, Mode mode)
{
    Destination destination = here(mode);
    destination.options.setup = saved.room.setup;
    destination.saved = saved.room;
    destination.join.claim = claimOf(saved);
    visit(destination);
}

void Game::leave()
{
    m_pages.clear();
    m_room.leave();
    m_locker.reload();
    updateScreen();
}

void Game::askToAbandon()
{
    m_notices.tell({tr("GIVE UP?"), tr("An abandoned run is gone for good, and pays nothing."),
                    tr("ABANDON RUN"), true},
                   [this] {
                       if (Visit *visit = m_room.visit())
                           visit->abandon();
                       leave();
                   });
}

void Game::playAgain()
{
    const Show *show = m_room.show();
    const std::optional<RunState> &run = show ? show->state().run : std::nullopt;
    if (!run || run->setup.mode == Mode::Coop) {
        m_room.backToLobby();
        return;
    }
    m_locker.reload();
    startSolo(text(run->setup.parkId), int(run->setup.difficulty), {});
}

void Game::onEnded(const Ended &ended)
{
    leave();
    const bool neverIn = ended.ending == Ending::NeverIn;
    if (ended.ending == Ending::Left || (neverIn && m_rejoining))
        return;
    m_notices.tell({neverIn ? tr("CANNOT JOIN") : tr("THE GAME HAS ENDED"), text(ended.reason)});
    emit visitFailed(neverIn ? ExitStatus::NotConnected : ExitStatus::RoomEnded,
                     text(ended.reason));
}

void Game::rememberRoom()
{
    const Show *show = m_room.show();
    if (!m_newInvite || !show || show->shot().segment == Segment::Connecting)
        return;
    const RoomState &room = show->state();
    const RecentRoom recent{m_newInvite->toString().toStdString(),
                            cleanName(Words::names(room, {room.roster.host}).toStdString())};
    m_newInvite.reset();
    m_locker.editSettings([&](Settings &settings) {
        std::vector<RecentRoom> &rooms = settings.recentRooms;
        std::erase_if(rooms, [&](const RecentRoom &old) { return old.invite == recent.invite; });
        rooms.insert(rooms.begin(), recent);
        rooms.resize(std::min(rooms.size(), maxRecentRooms));
    });
}

} // namespace hrd
