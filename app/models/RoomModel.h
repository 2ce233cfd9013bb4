#pragma once

#include "app/models/AtBatModel.h"
#include "app/models/ChatModel.h"
#include "app/models/LobbyModel.h"
#include "app/models/ShopModel.h"
#include "app/models/Stay.h"
#include "app/views/ResultsView.h"
#include "app/views/RunView.h"
#include "app/views/ShotView.h"

namespace hrd::app {

/// The room that this window is in, as shown so far. Out of a room its views keep their last
/// values, so that a screen on its way out reads nothing empty.
class RoomModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(hrd::app::LobbyModel *lobby READ lobby CONSTANT)
    Q_PROPERTY(hrd::app::ChatModel *chat READ chat CONSTANT)
    Q_PROPERTY(hrd::app::AtBatModel *atBat READ atBat CONSTANT)
    Q_PROPERTY(hrd::app::ShopModel *shop READ shop CONSTANT)
    Q_PROPERTY(hrd::app::PauseModel *pause READ pause CONSTANT)
    /// The screen that it calls for; empty out of a room.
    Q_PROPERTY(QString screen READ screen NOTIFY screenChanged)
    Q_PROPERTY(hrd::app::RunView run MEMBER m_run NOTIFY runChanged)
    Q_PROPERTY(hrd::app::ShotView shot MEMBER m_shot NOTIFY shotChanged)
    Q_PROPERTY(hrd::app::StatusView status MEMBER m_status NOTIFY statusChanged)
    Q_PROPERTY(hrd::app::ResultsView results MEMBER m_results NOTIFY resultsChanged)
    Q_PROPERTY(QVariantList feed MEMBER m_feed NOTIFY feedChanged)
    Q_PROPERTY(bool mayPlayAgain MEMBER m_mayPlayAgain NOTIFY mayPlayAgainChanged)

public:
    explicit RoomModel(const RoomServices &services);

    void enter(std::unique_ptr<Visit> visit, const BatControls::PointerMap &pointerMap);
    void leave();
    /// Once a frame, and now and then while nothing is drawn.
    void advance();
    /// Leaves the results for the lobby.
    void backToLobby();

    /// Both are null out of a room.
    [[nodiscard]] Visit *visit() const { return m_stay ? &m_stay->visit() : nullptr; }
    [[nodiscard]] const Show *show() const { return m_stay ? &m_stay->show() : nullptr; }
    /// Nothing until there is a room to draw.
    [[nodiscard]] std::optional<Moment> moment() const;

    [[nodiscard]] LobbyModel *lobby() { return &m_lobby; }
    [[nodiscard]] ChatModel *chat() { return &m_chat; }
    [[nodiscard]] AtBatModel *atBat() { return &m_atBat; }
    [[nodiscard]] ShopModel *shop() { return &m_shop; }
    [[nodiscard]] PauseModel *pause() { return &m_pause; }
    [[nodiscard]] QString screen() const { return m_screen; }

    Q_INVOKABLE void playBall();
    /// Enter and Esc in a cutscene.
    Q_INVOKABLE void proceed();
    Q_INVOKABLE void skip();
    /// Calls TIME, or resumes play.
    Q_INVOKABLE void toggleTime();
    Q_INVOKABLE void comeBack();
    /// A seated player may have it until their next turn. Spectators always do.
    Q_INVOKABLE void wantDashboard(bool wanted);

signals:
    void screenChanged();
    void runChanged();
    void shotChanged();
    void statusChanged();
    void resultsChanged();
    void feedChanged();
    void mayPlayAgainChanged();
    /// A passing line for screens that have no feed.
    void news(const QString &text);
    /// Once a frame, with what Show::advance() returned.
    void advanced(const std::vector<hrd::app::Cue> &cues);
    /// The room has ended, and there is nothing left to look at.
    void ended(const hrd::net::Ended &ended);

private:
    void take(const Update &update);
    void take(const Cue &cue);
    void press(InputAction action);
    void send(const Message &message);
    void applySettings();
    void refresh();
    void animate();

    RoomServices m_services;
    LobbyModel m_lobby;
    ChatModel m_chat;
    AtBatModel m_atBat;
    ShopModel m_shop;
    PauseModel m_pause;

    QString m_screen;
    RunView m_run;
    ShotView m_shot;
    StatusView m_status;
    ResultsView m_results;
    QVariantList m_feed;
    bool m_mayPlayAgain = false;

    std::unique_ptr<Stay> m_stay;
    std::optional<Award> m_award;
    /// Something has happened that the views do not show yet.
    bool m_isStale = false;
};

} // namespace hrd::app
