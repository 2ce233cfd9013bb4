#pragma once

#include "app/views/MapView.h"
#include "net/protocol/Messages.h"

#include <QObject>

#include <map>

namespace hrd::app {

/// The map before an inning: the vote on its dares, the batting order, and PLAY BALL.
class MapModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("RoomModel holds it")
    Q_PROPERTY(hrd::app::MapView view READ view NOTIFY viewChanged)

public:
    /// `context` must be in a run.
    void refresh(const ViewContext &context);

    [[nodiscard]] MapView view() const { return m_view; }

    /// An empty id is a vote for no dare.
    Q_INVOKABLE void vote(const QString &dareId);
    /// Exchanges the player at that place of the order, from 0, with the one who follows them.
    Q_INVOKABLE void exchangeWithNext(int place);
    /// Starts the inning with the dare that this player voted for.
    void playBall();

signals:
    void viewChanged();
    /// refresh() is due.
    void choiceChanged();
    void requested(const hrd::net::Message &message);

private:
    MapView m_view;
    std::string m_runId;
    int m_inning = 1;
    PlayerId m_me = nobody;
    std::vector<PlayerId> m_order;
    /// The votes of this window's seats. PLAY BALL may follow one before the server has logged it.
    std::map<PlayerId, std::string> m_choices;
};

} // namespace hrd::app
