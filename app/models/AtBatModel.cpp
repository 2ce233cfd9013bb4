#include "app/models/AtBatModel.h"

#include <cmath>

namespace hrd::app {

void AtBatModel::refresh(const ViewContext &context)
{
    if (const int turn = context.run()->turnOrNone().start.turn;
        std::exchange(m_turn, turn) != turn)
        m_heldCall.reset();
    publish(this, m_count, countView(context), &AtBatModel::countChanged);
}

void AtBatModel::animate(const Content &content, const Show &show, Instant now,
                         const Stance &stance)
{
    const std::optional<ShownPlay> &play = show.play();
    publish(this, m_distanceFt, play ? play->shownDistanceFt(now) : 0,
            &AtBatModel::distanceChanged);
    publish(this, m_play, playView(content, show, now), &AtBatModel::playChanged);
    publish(this, m_charge, stance.charge, &AtBatModel::chargeChanged);
    publish(this, m_aim, int(stance.aim), &AtBatModel::aimChanged);
    if (!m_play.pitching || stance.charge > 0)
        publish(this, m_tooSoon, false, &AtBatModel::tooSoonChanged);
    if (m_heldCall && !m_play.pitching) {
        const CallShot call{.turn = m_turn, .lane = *m_heldCall};
        m_heldCall.reset();
        emit requested(Command(call));
    }
}

void AtBatModel::showOwnTurn(const WaitingMoves &waiting, double overchargeSeconds)
{
    publish(this, m_waiting, waiting, &AtBatModel::waitingChanged);
    // Tenths, so that the ring's text changes ten times a second and not with every frame.
    publish(this, m_overchargeSeconds, std::floor(10 * overchargeSeconds) / 10,
            &AtBatModel::overchargeChanged);
}

void AtBatModel::press(InputAction action)
{
    if (action == InputAction::Cheer)
        cheer();
    else if (action == InputAction::Camera)
        nextCamera();
    else if (action >= InputAction::CallLeft && action <= InputAction::CallRight)
        callShot(int(action) - int(InputAction::CallLeft));
}

QString AtBatModel::cameraName() const
{
    return QStringList{tr("PLATE CAM"), tr("TV CAM"), tr("OUTFIELD CAM")}.at(qsizetype(m_camera));
}

void AtBatModel::nextCamera()
{
    m_camera =
        m_camera == CameraChoice::Outfield ? CameraChoice::Batter : CameraChoice(int(m_camera) + 1);
    emit cameraChanged();
}

void AtBatModel::cheer()
{
    emit requested(Notice(Cheer()));
}

void AtBatModel::callShot(int lane)
{
    m_heldCall = Lane(lane);
}

} // namespace hrd::app
