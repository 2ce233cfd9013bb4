#include "app/launcher/SoloLauncher.h"

#include "app/views/RunChoiceView.h"

namespace hrd::app {

namespace {

/// Whether the choices name a kind of run, and it is not this one's.
bool asksForAnotherKind(const Setup &setup, const Ruleset &rules)
{
    if (setup.daily)
        return rules.date != dailyDateOf(setup);
    if (!setup.challengeId.empty())
        return rules.challengeId != setup.challengeId;
    return setup.league > 0 && rules.league != setup.league;
}

} // namespace

SoloLauncher::SoloLauncher(RoomLauncher &rooms, PlayerStore &store, Notices &notices)
    : m_rooms(rooms)
    , m_store(store)
    , m_notices(notices)
{
}

Destination SoloLauncher::ordinaryRoom() const
{
    Destination destination = m_rooms.ownRoom(Mode::Solo);
    destination.options.setup.makeOrdinary();
    return destination;
}

Destination SoloLauncher::roomLike(const RunSetup &run) const
{
    Destination destination = ordinaryRoom();
    Setup &setup = destination.options.setup;
    setup.parkId = run.parkId;
    setup.difficulty = run.difficulty;
    setup.league = run.rules().league;
    setup.date = run.rules().date;
    setup.daily = !setup.date.empty();
    setup.challengeId = run.rules().challengeId;
    return destination;
}

void SoloLauncher::repeat(const RunSetup &run)
{
    Destination destination = roomLike(run);
    destination.options.setup.seed = run.seed;
    m_rooms.launch(destination);
}

void SoloLauncher::start(const QString &parkId, int difficulty, const QString &seed, int league)
{
    bool fits = false;
    const Seed typed = seed.toUInt(&fits);
    if (!seed.isEmpty() && !fits) {
        m_notices.show(
            {tr("NOT A SEED"),
             tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<Seed>::max())});
        return;
    }
    Destination destination = ordinaryRoom();
    Setup &setup = destination.options.setup;
    setup.parkId = parkId.toStdString();
    setup.difficulty = Difficulty(difficulty);
    setup.league = league;
    if (fits)
        setup.seed = typed;
    m_rooms.launch(destination);
}

void SoloLauncher::startDaily(const QString &date)
{
    Destination destination = ordinaryRoom();
    destination.options.setup.daily = true;
    destination.options.setup.date = date.toStdString();
    m_rooms.launch(destination);
}

void SoloLauncher::startChallenge(const QString &challengeId)
{
    Destination destination = ordinaryRoom();
    destination.options.setup.challengeId = challengeId.toStdString();
    m_rooms.launch(destination);
}

void SoloLauncher::resumeOrStart()
{
    const std::optional<SavedRun> &saved = m_store.soloRun();
    const auto startNew = [this] { m_rooms.launch(m_rooms.ownRoom(Mode::Solo)); };
    if (!saved || !saved->room.run
        || !asksForAnotherKind(m_rooms.options().room.setup, saved->room.run->rules()))
        resume();
    else if (m_rooms.options().autoplay)
        startNew();
    else
        askToReplace(startNew);
}

void SoloLauncher::askToReplace(const std::function<void()> &then)
{
    m_store.reload();
    if (!m_store.soloRun()) {
        then();
        return;
    }
    m_notices.show({tr("REPLACE YOUR SAVED RUN?"),
                    tr("A new solo run takes the place of the saved one, which pays nothing."),
                    tr("START THE NEW RUN"), true},
                   then);
}

void SoloLauncher::resume()
{
    // A new run must not replace one that another window has saved meanwhile.
    if (!m_store.soloRun())
        m_store.reload();
    if (const std::optional<SavedRun> &saved = m_store.soloRun())
        m_rooms.resume(*saved, Mode::Solo);
    else
        m_rooms.launch(m_rooms.ownRoom(Mode::Solo));
}

void SoloLauncher::playAgain()
{
    const Session *session = m_rooms.session();
    if (!session)
        return;
    if (const std::optional<RunState> &run = session->show().state().run) {
        m_store.reload();
        m_rooms.launch(roomLike(run->setup));
    }
}

} // namespace hrd::app
