#pragma once

#include "app/views/ClubhouseView.h"

#include <QObject>

namespace hrd::app {

class Game;

/// Where meta points are spent.
class ClubhouseModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(hrd::app::ClubhouseView view READ view NOTIFY viewChanged)

public:
    explicit ClubhouseModel(Game &game);

    [[nodiscard]] ClubhouseView view() const { return m_view; }

    /// Puts the player's batter on the turntable, as they would look with that batter, cosmetic or
    /// bat, owned or not. Anything else shows them as they are.
    Q_INVOKABLE void tryOn(const QString &wareId);
    /// Offers to unlock what is locked. Otherwise picks a batter, or puts a cosmetic on or off.
    Q_INVOKABLE void take(const hrd::app::WareCard &ware);

signals:
    void viewChanged();

private:
    void buy(const WareCard &ware);
    void use(Profile &profile, const std::string &id) const;
    void refresh();

    Game &m_game;
    ClubhouseView m_view;
    std::string m_tried;
};

} // namespace hrd::app
