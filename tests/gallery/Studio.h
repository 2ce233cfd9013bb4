#pragma once

#include "tests/gallery/SteppedAnimations.h"
#include "tests/shell/rig/Shell.h"

#include <QDir>

namespace hrd::test::gallery {

/// A window, and the people who play in it.
struct Conditions
{
    /// Begins the name of each picture.
    QString name;
    QSize size;
    QualitySetting quality = QualitySetting::Low;
    double textScale = 1;
    /// The first is at this window.
    Names players;
};

/// Where pictures go, and which are wanted.
struct Album
{
    QDir folder;
    /// With none, all are wanted.
    QStringList beginnings;
    int written = 0;

    [[nodiscard]] bool wants(const QString &picture) const;
    [[nodiscard]] bool wantsAnyOf(const QString &reel) const;
};

/// A window that takes pictures of itself.
class Studio : public Shell
{
public:
    Studio(Album &album, const Conditions &conditions, const Content &content);

    /// Starts a set of pictures from the title, with a veteran's profile.
    void beginReel(const QString &name);
    [[nodiscard]] const Names &players() const { return m_conditions.players; }

    [[nodiscard]] QImage draw();
    void save(const QImage &picture, const QString &state);
    /// At this very moment.
    void snap(const QString &state);
    /// Once everything has slid into place.
    void shoot(const QString &state);
    /// Takes frames `apart` from each other, and sets them out three abreast in one picture.
    void strip(const QString &state, int frames, const std::function<void(int frame)> &apart);
    void strip(const QString &state, Millis length);

    [[nodiscard]] const Show &show() { return session()->show(); }
    /// Unlike wait(), these draw no frame. They throw if they wait in vain.
    void pass(Millis time) { room().advance(time); }
    void passUntil(const std::function<bool()> &condition) { room().runUntil(condition); }
    void passTo(Segment segment);
    /// Long enough for everything to slide into place.
    void rest() { pass(Millis(300)); }

    void focus(const QString &text);
    /// Moves the focus to a control, and presses Enter.
    void choose(const QString &text);
    /// A co-op lobby with that many players. The window's is the host, or else the second to sit.
    void gather(std::size_t count, bool hosting, const RoomOptions &options);

private:
    void newRoom(const RoomOptions &options);

    Album &m_album;
    Conditions m_conditions;
    QString m_reel;
    SteppedAnimations m_animations;
};

} // namespace hrd::test::gallery
