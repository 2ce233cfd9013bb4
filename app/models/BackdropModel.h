#pragma once

#include "app/player/LocalPlayer.h"
#include "app/show/Moment.h"

#include <QElapsedTimer>
#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// What the stage shows behind the menus: a park with the player's batter, or the turntable.
class BackdropModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    /// The screen fills the window with cards, so no figure stands behind it.
    Q_PROPERTY(bool hidesFigure MEMBER m_hidesFigure)

public:
    BackdropModel(const Content &content, const LocalPlayer &player, std::string parkId);

    [[nodiscard]] Moment moment() const;
    [[nodiscard]] bool hidesFigure() const { return m_hidesFigure; }
    /// With no figure, the backdrop returns to the park.
    void setTurntableFigure(const std::optional<Figure> &figure);
    Q_INVOKABLE void showPark(const QString &parkId) { m_parkId = parkId.toStdString(); }
    /// In place of the player's own batter, who returns with an empty id.
    Q_INVOKABLE void showBatter(const QString &batterId) { m_batterId = batterId.toStdString(); }

private:
    const Content &m_content;
    const LocalPlayer &m_player;
    std::string m_parkId;
    std::string m_batterId;
    std::optional<Figure> m_turntableFigure;
    QElapsedTimer m_turntableTime;
    bool m_hidesFigure = false;
};

} // namespace hrd::app
