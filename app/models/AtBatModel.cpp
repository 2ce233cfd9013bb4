#include "app/models/AtBatModel.h"

#include <cmath>

namespace hrd::app {

void AtBatModel::refresh(const ViewContext &context)
{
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
}

void AtBatModel::showCatch(const ViewContext &context, const Show &show, Instant now,
                           const std::vector<PlayerId> &localSeats)
{
    constexpr Millis resultTime{2500};
    if (now < m_lastCatchAt || now - m_lastCatchAt > resultTime)
        m_lastCatch.reset();
    const std::optional<ShownPlay> &play = show.play();
    const std::optional<Instant> landing = show.landingTime();
    const PlayerId holder = play && play->result ? play->result->glove : nobody;
    CatchView shown;
    if (m_lastCatch && !m_play.pitching) {
        shown = catchResult(context, *m_lastCatch);
    } else if (play && landing && std::ranges::count(localSeats, holder) > 0
               && now >= play->launchTime()
               && now < *landing + context.content.tuning.glove.catchWindow) {
        shown = catchPrompt(context, holder);
        publish(this, m_secondsToCatch, toSeconds(*landing - now),
                &AtBatModel::secondsToCatchChanged);
    }
    publish(this, m_catching, shown, &AtBatModel::catchingChanged);
}

void AtBatModel::noteCatch(const game::Catch &result, Instant now)
{
    m_lastCatch = result;
    m_lastCatchAt = now;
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

} // namespace hrd::app
