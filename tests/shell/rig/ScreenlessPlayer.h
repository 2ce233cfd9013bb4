#pragma once

#include "tests/shell/rig/Shell.h"

namespace hrd::test {

/// A second player for a Shell with sockets: the whole game, less its screens. A second Shell would
/// not do, because Qt 6.8 confuses the QML types of two engines in one process.
class ScreenlessPlayer
{
public:
    /// It takes the name, the content and the settings.
    explicit ScreenlessPlayer(const ShellOptions &options);

    [[nodiscard]] Game &game() { return m_game; }
    /// Null outside a room.
    [[nodiscard]] Session *session() { return game().launcher()->session(); }
    /// Waits for the short code of the room that this player hosts. Throws if none comes.
    [[nodiscard]] QString shortCode();

private:
    QTemporaryDir m_directory;
    QWindow m_window;
    PlayerInput m_input{m_window};
    std::shared_ptr<const Content> m_content;
    SocketNetwork m_network{m_content};
    Game m_game;
    QTimer m_frames;
};

} // namespace hrd::test
