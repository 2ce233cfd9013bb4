#pragma once

#include "app/models/RoomAccessModel.h"
#include "app/navigation/Notices.h"
#include "app/views/LobbyView.h"

#include <QObject>

namespace hrd::app {

/// The seats, the room's setup and its invites, and what a player may ask about them.
class LobbyModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("RoomModel holds it")
    Q_PROPERTY(hrd::app::LobbyView view READ view NOTIFY viewChanged)
    /// Each invite is empty unless this player can share it.
    Q_PROPERTY(QString playInvite MEMBER m_playInvite NOTIFY invitesChanged)
    Q_PROPERTY(QString watchInvite MEMBER m_watchInvite NOTIFY invitesChanged)

    Q_PROPERTY(hrd::app::RoomAccessModel *access READ access CONSTANT)

public:
    explicit LobbyModel(Notices &notices);

    void refresh(const ViewContext &context, const Profile &profile, const Attendance &attendance);
    void setInvites(const QString &play, const QString &watch);

    [[nodiscard]] LobbyView view() const { return m_view; }
    [[nodiscard]] RoomAccessModel *access() { return &m_access; }

    Q_INVOKABLE void setReady(bool ready);
    Q_INVOKABLE void vote(const QString &parkId);
    Q_INVOKABLE void changePlace(bool wantsSeat);
    Q_INVOKABLE void copy(const QString &text);

    // Only the host may use these.
    Q_INVOKABLE void pickPark(const QString &parkId);
    Q_INVOKABLE void pickDifficulty(int difficulty);
    /// A RunKind.
    Q_INVOKABLE void pickKind(int kind);
    Q_INVOKABLE void pickLeague(int league);
    /// By its place in the view's list.
    Q_INVOKABLE void pickChallenge(int index);
    Q_INVOKABLE void setEncore(bool on);
    Q_INVOKABLE void setShopTimer(bool on);
    Q_INVOKABLE void setSpectatorsChat(bool on);
    /// One place earlier (−1) or later (1).
    Q_INVOKABLE void moveInOrder(int playerId, int step);
    /// From novice (0) to expert (2).
    Q_INVOKABLE void addBot(int skill);
    Q_INVOKABLE void kick(int playerId, bool ban);
    Q_INVOKABLE void start();

signals:
    void viewChanged();
    void invitesChanged();
    void requested(const hrd::net::Message &message);

private:
    void changeSetup(const std::function<void(Setup &)> &change);

    Notices &m_notices;
    LobbyView m_view;
    RoomAccessModel m_access;
    Setup m_setup;
    std::vector<PlayerId> m_order;
    QString m_playInvite;
    QString m_watchInvite;
};

} // namespace hrd::app
