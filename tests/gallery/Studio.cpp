#include "tests/gallery/Studio.h"

#include "tests/shell/rig/Veteran.h"

#include <QPainter>

#include <iostream>

namespace hrd::test::gallery {

namespace {

Settings settingsFor(const Conditions &conditions)
{
    return {.name = conditions.players.front(),
            .pauseOnSwitch = false,
            .quality = conditions.quality,
            .textScale = conditions.textScale};
}

} // namespace

bool Album::wants(const QString &picture) const
{
    return beginnings.isEmpty() || std::ranges::any_of(beginnings, [&](const QString &each) {
               return picture.startsWith(each);
           });
}

bool Album::wantsAnyOf(const QString &reel) const
{
    return wants(reel) || std::ranges::any_of(beginnings, [&](const QString &each) {
               return each.startsWith(reel);
           });
}

Studio::Studio(Album &album, const Conditions &conditions, const Content &content)
    : Shell({.name = {},
             .content = content,
             .settings = settingsFor(conditions),
             .size = conditions.size,
             .stage = true})
    , m_album(album)
    , m_conditions(conditions)
{
    beforeLaunch = [this](const Destination &destination) {
        // A co-op room is made by gather(), which may seat others first.
        if (destination.options.mode != Mode::Coop)
            newRoom(destination.options);
    };
}

void Studio::newRoom(const RoomOptions &options)
{
    TestRoom &room = openRoom(options);
    room.usesWire = false;
    room.afterStep = [this, &room, last = room.now()]() mutable {
        game().advance();
        m_animations.step(std::chrono::floor<Millis>(room.now() - std::exchange(last, room.now())));
    };
}

QImage Studio::draw()
{
    window().viewport()->requestFrame();
    return window().grabWindow();
}

void Studio::beginReel(const QString &name)
{
    m_reel = name;
    game().launcher()->leave();
    newRoom({});
    game().backdrop()->showPark({});
    game().store().editSettings(
        [this](Settings &settings) { settings = settingsFor(m_conditions); });
    game().store().editProfile(
        [this](Profile &profile) { profile = veteran(game().content(), players().front()); });
    // Long enough for the last reel's toasts to go.
    pass(Millis(8000));
}

void Studio::snap(const QString &state)
{
    if (m_album.wants(m_reel + state))
        save(draw(), state);
}

void Studio::shoot(const QString &state)
{
    rest();
    snap(state);
}

void Studio::strip(const QString &state, int frames, const std::function<void(int)> &apart)
{
    constexpr int abreast = 3;
    const QSize cell = m_conditions.size / 2;
    QImage sheet(cell.width() * abreast, cell.height() * ((frames + abreast - 1) / abreast),
                 QImage::Format_RGB32);
    sheet.fill(Qt::black);
    const bool wanted = m_album.wants(m_reel + state);
    for (int frame = 0; frame < frames; ++frame) {
        apart(frame);
        if (wanted)
            QPainter(&sheet).drawImage(
                frame % abreast * cell.width(), frame / abreast * cell.height(),
                draw().scaled(cell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    if (wanted)
        save(sheet, state);
}

void Studio::strip(const QString &state, Millis length)
{
    constexpr int frames = 6;
    strip(state, frames, [&](int frame) { pass(length / frames / (frame == 0 ? 2 : 1)); });
}

void Studio::save(const QImage &picture, const QString &state)
{
    // PNG's strongest packing takes longer than drawing does.
    constexpr int lightlyPacked = 80;
    const QString path = m_album.folder.filePath(m_reel + state + ".png");
    if (!picture.save(path, "PNG", lightlyPacked))
        throw std::runtime_error(path.toStdString() + " cannot be written");
    ++m_album.written;
    std::cout << path.toStdString() << '\n' << std::flush;
}

void Studio::passTo(Segment segment)
{
    passUntil([&] { return show().shot().segment == segment; });
}

void Studio::focus(const QString &text)
{
    rest();
    QQuickItem *control = button(text);
    if (!control)
        throw std::runtime_error("There is no button " + text.toStdString());
    control->forceActiveFocus();
}

void Studio::choose(const QString &text)
{
    focus(text);
    press(Qt::Key_Return);
    rest();
}

void Studio::gather(std::size_t count, bool hosting, const RoomOptions &options)
{
    const Content &content = game().content();
    const auto seat = [&](std::size_t player) {
        room().join(Join{{.name = players().at(player),
                          .batterId = content.batters.at(player).id,
                          .level = int(3 * player),
                          .assist = player == 3}});
    };
    game().launcher()->leave();
    newRoom(options);
    if (hosting) {
        game().launcher()->host();
    } else {
        seat(1);
        game().launcher()->join(Invite{"127.0.0.1", defaultPort, drawCode()}, false);
    }
    for (std::size_t player = hosting ? 1 : 2; player < count; ++player)
        seat(player);
    rest();
}

} // namespace hrd::test::gallery
