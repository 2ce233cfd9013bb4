#pragma once

#include "app/views/ShopView.h"
#include "net/protocol/Messages.h"

#include <QObject>

namespace hrd::app {

/// The shop between innings, and the deals that a player can ask for.
class ShopModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("RoomModel holds it")
    Q_PROPERTY(hrd::app::ShopView view READ view NOTIFY viewChanged)

public:
    /// `context` must be in a run.
    void refresh(const ViewContext &context);

    [[nodiscard]] ShopView view() const { return m_view; }

    Q_INVOKABLE void buy(const QString &itemId);
    Q_INVOKABLE void sell(const QString &itemId);
    Q_INVOKABLE void reroll();
    /// One coin.
    Q_INVOKABLE void give(int playerId);
    Q_INVOKABLE void ready();

signals:
    void viewChanged();
    void requested(const hrd::net::Message &message);

private:
    ShopView m_view;
    int m_inning = 1;
    /// Cards keep their places, so that a second press cannot buy the next one.
    Stall m_laidOut;
};

} // namespace hrd::app
