#pragma once

#include "app/models/BatControls.h"
#include "app/models/PauseModel.h"
#include "app/models/PlayerModel.h"
#include "app/models/Soundtrack.h"
#include "app/views/StatusView.h"

namespace hrd::app {

/// What a room's model works with. All of it outlives the model.
struct RoomServices
{
    const Content &content;
    PlayerStore &store;
    PlayerModel &player;
    PlayerInput &input;
    Soundtrack &soundtrack;
    /// Off with --no-cutscenes, whatever the setting says.
    bool cutscenes = true;
    /// A bot is at the keys.
    bool autoplay = false;
};

/// A visit, its picture and the player's hold on the bat, kept in step with each other.
class Stay
{
public:
    Stay(const RoomServices &services, std::unique_ptr<Visit> visit,
         const BatControls::PointerMap &pointerMap);

    void take(const Update &update);
    /// Returns what has come on screen.
    [[nodiscard]] std::vector<Cue> advance();

    void applySettings();
    /// Gives the keys to the bat, to a watcher's cheers and calls, or to the menus.
    void routeInput(const PauseModel &pause);
    /// `how` is Show::proceed or Show::skip.
    void leaveShot(void (Show::*how)(Instant));
    void backToLobby();
    void wantDashboard(bool wanted) { m_wantsDashboard = wanted; }

    [[nodiscard]] Visit &visit() const { return *m_visit; }
    [[nodiscard]] const Show &show() const { return m_show; }
    /// Null while a bot is at the keys.
    [[nodiscard]] BatControls *controls() const { return m_controls.get(); }
    [[nodiscard]] const Attendance &pong() const { return m_pong; }
    [[nodiscard]] const std::optional<Ended> &ended() const { return m_ended; }

    [[nodiscard]] QString screen() const;
    [[nodiscard]] StatusView status() const;
    [[nodiscard]] Moment moment() const;
    [[nodiscard]] ViewContext context() const;

private:
    const RoomServices &m_services;
    std::unique_ptr<Visit> m_visit;
    Show m_show;
    std::unique_ptr<BatControls> m_controls;
    Standing m_standing = Standing::Watching;
    Attendance m_pong;
    std::optional<Ended> m_ended;
    bool m_wantsDashboard = false;
};

} // namespace hrd::app
