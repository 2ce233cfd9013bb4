#include "app/navigation/Navigator.h"

#include "app/views/View.h"

#include <QMetaEnum>

#include <utility>

namespace hrd::app {

void Navigator::setRoomScreen(std::optional<Screen> screen)
{
    if (std::exchange(m_roomScreen, screen) != screen)
        refresh();
}

void Navigator::closePages()
{
    m_pages.clear();
    refresh();
}

void Navigator::open(Screen page)
{
    m_pages.push_back(page);
    refresh();
}

void Navigator::back()
{
    if (hasPages())
        m_pages.pop_back();
    refresh();
}

QString Navigator::fileOf(Screen screen)
{
    return QString(QMetaEnum::fromType<Screen>().valueToKey(int(screen))) + "Screen.qml";
}

void Navigator::refresh()
{
    emit layersChanged();
    publish(this, m_screen, hasPages() ? m_pages.back() : m_roomScreen.value_or(Screen::Title),
            &Navigator::screenChanged);
}

Screen screenOf(Segment segment)
{
    switch (segment) {
    case Segment::Connecting:
        return Screen::Connecting;
    case Segment::Lobby:
        return Screen::Lobby;
    case Segment::Map:
        return Screen::Map;
    case Segment::IntroPark:
    case Segment::IntroBatter:
    case Segment::IntroPitcher:
    case Segment::FaceOff:
    case Segment::WalkUp:
    case Segment::BossDown:
    case Segment::Outro:
        return Screen::Cutscene;
    case Segment::PreRoll:
    case Segment::AtBat:
    case Segment::InningEnd:
        return Screen::AtBat;
    case Segment::Shop:
        return Screen::Shop;
    case Segment::Results:
        break;
    }
    return Screen::Results;
}

} // namespace hrd::app
