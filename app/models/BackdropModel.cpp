#include "app/models/BackdropModel.h"

#include <utility>

namespace hrd::app {

BackdropModel::BackdropModel(const Content &content, const LocalPlayer &player, std::string parkId)
    : m_content(content)
    , m_player(player)
    , m_parkId(std::move(parkId))
{
}

Moment BackdropModel::moment() const
{
    if (m_turntableFigure)
        return {.act = Act::Turntable,
                .actSeconds = toSeconds(Millis(m_turntableTime.elapsed())),
                .parkId = m_parkId,
                .lineup = {*m_turntableFigure}};
    const Entrant me = m_player.entrant();
    const std::string &batterId = m_batterId.empty() ? me.batterId : m_batterId;
    const Figure figure{batterId, findOrFirst(m_content.batters, batterId).batId, me.cosmetics};
    return {.act = Act::Backdrop, .parkId = m_parkId, .lineup = {figure}};
}

void BackdropModel::setTurntableFigure(const std::optional<Figure> &figure)
{
    // Each new figure starts by facing the camera.
    if (std::exchange(m_turntableFigure, figure) != figure)
        m_turntableTime.start();
}

} // namespace hrd::app
