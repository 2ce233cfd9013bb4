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

    /// Buys a card on offer, or takes it if it is free. A ball first needs a target.
    Q_INVOKABLE void take(const hrd::app::ItemCard &card);
    /// Uses a trick, which may first need a target.
    Q_INVOKABLE void use(const hrd::app::ItemCard &trick);
    Q_INVOKABLE void chooseTarget(int place);
    /// Gives up the choice of a target, or leaves a free card for later.
    Q_INVOKABLE void back();
    /// Returns to the free cards that were left for later.
    Q_INVOKABLE void showFreeCards();
    Q_INVOKABLE void sell(const QString &itemId);
    Q_INVOKABLE void moveItem(const QString &itemId, int place);
    Q_INVOKABLE void reroll();
    /// One coin.
    Q_INVOKABLE void give(int playerId);
    /// With a free card still to take, the first call only shows it again.
    Q_INVOKABLE void ready();

signals:
    void viewChanged();
    /// The visit has moved on, so refresh() is due.
    void visitChanged();
    void requested(const hrd::net::Message &message);

private:
    void request(const ShopRequest &deal, bool needsTarget);

    ShopView m_view;
    std::string m_runId;
    int m_inning = 1;
    ShopVisit m_visit;
};

} // namespace hrd::app
