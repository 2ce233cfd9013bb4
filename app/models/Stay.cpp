#include "app/models/Stay.h"

#include "app/views/ShotView.h"
#include "game/core/Overloaded.h"

namespace hrd::app {

Stay::Stay(const RoomServices &services, std::unique_ptr<Visit> visit,
           const BatControls::PointerMap &pointerMap)
    : m_services(services)
    , m_visit(std::move(visit))
    , m_show(services.content)
    , m_controls(services.autoplay
                     ? nullptr
                     : std::make_unique<BatControls>(services.input, *m_visit, pointerMap))
{
}

void Stay::take(const Update &update)
{
    m_show.take(update, m_visit->now());
    std::visit(Overloaded{[this](const Joined &joined) { m_standing = joined.standing; },
                          [this](const Attendance &pong) { m_pong = pong; },
                          [this](const Ended &ended) { m_ended = ended; }, [](const auto &) {}},
               update);
}

std::vector<Cue> Stay::advance()
{
    m_visit->tick();
    std::vector<Cue> cues = m_show.advance(m_visit->now());
    // By the log and not the picture, so that a batter is back on the field in good time.
    if (m_visit->client().turn() || m_show.shot().segment == Segment::Results)
        m_wantsDashboard = false;
    return cues;
}

void Stay::applySettings()
{
    const Settings &settings = m_services.store.settings();
    const bool cutscenes = settings.cutscenes && m_services.cutscenes;
    m_show.setOptions({cutscenes, m_services.autoplay});
    if (m_controls)
        m_controls->setChargeToggle(settings.chargeToggle);
    m_visit->act([&](Client &client) {
        client.setWalkUp(cutscenes);
        client.setLag(m_services.autoplay ? Millis(0) : settings.lag);
        client.setEntrant(m_services.player.entrant());
    });
}

void Stay::routeInput(const PauseModel &pause)
{
    const TurnDriver *turn = m_visit->client().turn();
    const Segment segment = m_show.shot().segment;
    const Seat *seat = m_show.state().seat(m_show.me());
    const bool onField = (segment == Segment::PreRoll || segment == Segment::AtBat)
                         && !pause.takesKeys() && !(seat && seat->presence == PresenceState::Away);
    const bool batting = onField && turn && m_controls
                         && (turn->run().setup.mode == Mode::Practice || !turn->isHolding());
    m_services.input.setEnabled(batting);
    m_services.input.setWatching(onField && !batting);
    m_visit->act([&](Client &client) { client.setPaused(pause.holdsPitches()); });
}

void Stay::leaveShot(void (Show::*how)(Instant))
{
    if (m_show.shot().segment == Segment::WalkUp)
        m_visit->act(&Client::skipWalkUp);
    (m_show.*how)(m_visit->now());
}

void Stay::backToLobby()
{
    if (m_show.me() != nobody)
        m_visit->send(LobbyRequest(BackToLobby()));
    m_show.leaveResults();
}

QString Stay::screen() const
{
    const Segment segment = m_show.shot().segment;
    const QString screen = screenOf(segment);
    const bool isInRun = segment >= Segment::Map && segment < Segment::Results;
    return (m_show.me() == nobody && isInRun) || (m_wantsDashboard && screen == "AtBat")
               ? "Dashboard"
               : screen;
}

StatusView Stay::status() const
{
    const Client &client = m_visit->client();
    return statusView(m_show, m_visit->now(), m_standing,
                      client.hasEnded() ? std::nullopt
                                        : client.link().patienceLeft(m_visit->realNow()));
}

Moment Stay::moment() const
{
    const Instant now = m_visit->now();
    return m_show.moment(now, m_visit->client().batInput().poseAt(now));
}

ViewContext Stay::context() const
{
    return {m_services.content, m_show.state(), m_show.me()};
}

} // namespace hrd::app
