// The half of RoomModel that carries the player's wishes to the room.

#include "app/models/RoomModel.h"

namespace hrd {

void RoomModel::send(const Message &message)
{
    if (m_stay)
        m_stay->visit->send(message);
}

void RoomModel::applySettings()
{
    if (!m_stay)
        return;
    const Settings &settings = m_services.locker.settings();
    const bool cutscenes = settings.cutscenes && m_services.cutscenes;
    m_stay->show.setOptions({cutscenes, m_services.autoplay});
    m_stay->stale = true;
    if (m_stay->controls)
        m_stay->controls->setChargeToggle(settings.chargeToggle);
    m_stay->visit->act([&](Client &client) {
        client.setWalkUp(cutscenes);
        client.setLag(m_services.autoplay ? Millis(0) : settings.lag);
        client.setEntrant(m_services.player.entrant());
    });
}

void RoomModel::routeInput()
{
    if (!m_stay)
        return;
    const TurnDriver *turn = m_stay->visit->client().turn();
    const Segment segment = m_stay->show.shot().segment;
    const bool onField = (segment == Segment::PreRoll || segment == Segment::AtBat)
                         && !m_pause.takesKeys() && !m_status.away;
    const bool batting =
        onField && turn && (m_run.practice || !turn->isHolding()) && !m_services.autoplay;
    m_services.input.setEnabled(batting);
    m_services.input.setWatching(onField && !batting);
    m_stay->visit->act([this](Client &client) { client.setPaused(m_pause.holdsPitches()); });
}

void RoomModel::press(InputAction action)
{
    if (action == InputAction::CallTime)
        toggleTime();
    if (!m_stay || m_stay->visit->client().turn())
        return;
    if (action == InputAction::Cheer)
        m_atBat.cheer();
    else if (action == InputAction::Camera)
        m_atBat.nextCamera();
    else if (action >= InputAction::CallLeft && action <= InputAction::CallRight)
        m_atBat.callShot(int(action) - int(InputAction::CallLeft));
}

void RoomModel::playBall()
{
    send(Command(PlayBall{m_run.inning.number}));
}

void RoomModel::proceed()
{
    leaveShot(&Show::proceed);
}

void RoomModel::skip()
{
    leaveShot(&Show::skip);
}

void RoomModel::leaveShot(void (Show::*how)(Instant))
{
    if (!m_stay)
        return;
    if (m_stay->show.shot().segment == Segment::WalkUp)
        m_stay->visit->act(&Client::skipWalkUp);
    (m_stay->show.*how)(m_stay->visit->now());
}

void RoomModel::toggleTime()
{
    if (m_status.mayCallTime || m_status.mayResume)
        send(Command(TimeCall{.called = m_status.mayCallTime}));
}

void RoomModel::comeBack()
{
    if (m_stay)
        m_stay->visit->act(&Client::comeBack);
}

void RoomModel::wantDashboard(bool wanted)
{
    if (m_stay)
        m_stay->wantsDashboard = wanted;
}

void RoomModel::backToLobby()
{
    if (!m_stay)
        return;
    if (m_stay->show.me() != nobody)
        send(LobbyRequest(BackToLobby()));
    m_stay->show.leaveResults();
    m_stay->stale = true;
}

} // namespace hrd
