#pragma once

#include "app/input/ScreenSaverGuard.h"
#include "app/shell/Game.h"
#include "app/viewport/QualityGovernor.h"
#include "app/viewport/Viewport.h"

#include <QQuickView>
#include <QTimer>

namespace hrd::app {

/// How the window opens.
struct WindowOptions
{
    QSize size{1280, 720};
    /// Used in place of the setting, and of measured frame times.
    std::optional<Viewport::Quality> quality;
    /// Where SAVE PICTURE writes.
    QString pictureFolder;
    /// Without it the window has no 3D park, and needs no OpenGL.
    bool stage = true;
    InputClock clock = std::chrono::steady_clock::now;
};

/// The game's window: the park, the screens over it, and the frame timer that advances both.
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

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addStage(const std::shared_ptr<const Content> &content);
    void loadAndSaveBindings();
    void pauseIfSwitchedAway();
    void applySettings();
    void fitStage();
    [[nodiscard]] bool showsAction();
    [[nodiscard]] bool measuresFrames();
    void measureFrame();
    void nextFrame();
    void scheduleFrame();
    void savePicture();

    WindowOptions m_options;
    PlayerInput m_input;
    Game m_game;
    std::unique_ptr<Viewport> m_viewport;
    QualityGovernor m_governor;
    /// In the last frame, a pitch was on its way to this player.
    bool m_facingPitch = false;
    ScreenSaverGuard m_screenSaver;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
    bool m_fullScreen = false;
};

} // namespace hrd::app
