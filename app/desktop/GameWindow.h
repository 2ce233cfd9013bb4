#pragma once

#include "app/shell/Game.h"
#include "app/viewport/Viewport.h"

#include <QQuickView>
#include <QTimer>

namespace hrd::app {

struct WindowOptions
{
    QSize size{1280, 720};
    /// Stands in for the setting.
    std::optional<Viewport::Quality> quality;
    /// Where SAVE PICTURE writes.
    QString pictureFolder;
    /// Without it the window has no 3D park, and needs no OpenGL.
    bool stage = true;
    InputClock clock = std::chrono::steady_clock::now;
};

/// The game's window: the park, the screens over it, and the beat that keeps both moving.
class GameWindow : public QQuickView
{
    Q_OBJECT

public:
    /// `network` must outlive it.
    GameWindow(const GameOptions &game, WindowOptions options, Network &network);
    ~GameWindow() override;
    Q_DISABLE_COPY_MOVE(GameWindow)

    [[nodiscard]] Game &game() { return m_game; }
    /// Null without a stage.
    [[nodiscard]] Viewport *viewport() { return m_viewport.get(); }

private:
    void addStage(const std::shared_ptr<const Content> &content);
    void keepBindings();
    void pauseIfSwitchedAway();
    void applySettings();
    void fitStage();
    void nextFrame();
    void scheduleFrame();
    void savePicture();

    WindowOptions m_options;
    PlayerInput m_input;
    Game m_game;
    std::unique_ptr<Viewport> m_viewport;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
    bool m_fullScreen = false;
};

} // namespace hrd::app
