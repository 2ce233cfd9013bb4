#pragma once

#include "app/show/Director.h"

#include <QObject>

#include <optional>
#include <vector>

namespace hrd::app {

/// Decides which screen is up: the page that was opened last, or else the room's screen, or else
/// the title.
class Navigator : public QObject
{
    Q_OBJECT
    Q_PROPERTY(Screen screen READ screen NOTIFY screenChanged)
    Q_PROPERTY(bool inRoom READ isInRoom NOTIFY layersChanged)
    /// The window is in a room, and no page covers it.
    Q_PROPERTY(bool showsRoom READ showsRoom NOTIFY layersChanged)

public:
    /// Each has a file qml/Screens/NameScreen.qml, and a case in Main.qml that gives it its models.
    enum class Screen {
        Title,
        Welcome,
        Solo,
        Join,
        Watch,
        Gateway,
        Practice,
        LessonEnd,
        Replays,
        Clubhouse,
        Almanac,
        Settings,
        Calibration,
        Connecting,
        Lobby,
        Map,
        Cutscene,
        AtBat,
        Shop,
        Results,
        Dashboard,
    };
    Q_ENUM(Screen)

    [[nodiscard]] Screen screen() const { return m_screen; }
    [[nodiscard]] bool isInRoom() const { return m_roomScreen.has_value(); }
    [[nodiscard]] bool hasPages() const { return !m_pages.empty(); }
    [[nodiscard]] bool showsRoom() const { return isInRoom() && !hasPages(); }
    /// Nothing outside a room.
    [[nodiscard]] std::optional<Screen> roomScreen() const { return m_roomScreen; }

    void setRoomScreen(std::optional<Screen> screen);
    void closePages();
    /// Lays a page over whatever is up, until back().
    Q_INVOKABLE void open(Screen page);
    Q_INVOKABLE void back();
    /// The name of the QML file that draws it.
    Q_INVOKABLE static QString fileOf(Screen screen);

signals:
    void screenChanged();
    /// A page was opened or closed, or the room's screen changed under it.
    void layersChanged();

private:
    void refresh();

    std::vector<Screen> m_pages;
    std::optional<Screen> m_roomScreen;
    Screen m_screen = Screen::Title;
};

using Screen = Navigator::Screen;

/// The screen on which a player sees that part of a run.
[[nodiscard]] Screen screenOf(Segment segment);

} // namespace hrd::app
