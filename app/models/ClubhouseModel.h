#pragma once

#include "app/models/AlmanacModel.h"
#include "app/models/BackdropModel.h"
#include "app/navigation/Navigator.h"
#include "app/navigation/Notices.h"
#include "app/soundtrack/Soundtrack.h"
#include "app/views/ClubhouseView.h"

#include <QObject>

namespace hrd::app {

/// The CLUBHOUSE: spends meta points on unlocks, and dresses the batter on the turntable.
class ClubhouseModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(hrd::app::ClubhouseView view READ view NOTIFY viewChanged)
    Q_PROPERTY(hrd::app::AlmanacModel *almanac READ almanac CONSTANT)

public:
    ClubhouseModel(const Content &content, PlayerStore &store, const Navigator &navigator,
                   Notices &notices, Soundtrack &soundtrack, BackdropModel &backdrop,
                   AlmanacModel &almanac);

    [[nodiscard]] ClubhouseView view() const { return m_view; }
    [[nodiscard]] AlmanacModel *almanac() const { return &m_almanac; }

    /// Puts the player's batter on the turntable, as they would look with that batter, cosmetic or
    /// bat, owned or not. Anything else shows them as they are.
    Q_INVOKABLE void tryOn(const QString &wareId);
    /// Offers to unlock what is locked. Otherwise picks a batter, or puts a cosmetic on or off.
    Q_INVOKABLE void take(const hrd::app::UnlockCard &ware);

signals:
    void viewChanged();

private:
    void buy(const UnlockCard &ware);
    void use(Profile &profile, const std::string &id) const;
    void refresh();

    const Content &m_content;
    PlayerStore &m_store;
    const Navigator &m_navigator;
    Notices &m_notices;
    Soundtrack &m_soundtrack;
    BackdropModel &m_backdrop;
    AlmanacModel &m_almanac;
    ClubhouseView m_view;
    std::string m_tried;
};

} // namespace hrd::app
