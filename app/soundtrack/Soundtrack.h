#pragma once

#include "app/audio/Sound.h"
#include "app/show/Show.h"

#include <QObject>

namespace hrd::app {

/// Chooses the sounds, the music, the crowd's noise and the pad's rumble for what is on screen.
class Soundtrack : public QObject
{
    Q_OBJECT

public:
    /// Once a frame, with what Show::advance() returned.
    void follow(const Show &show, const std::vector<Cue> &cues, Instant now);
    void returnToMenus();
    void play(Sound sound) { emit played(sound, 0); }

    [[nodiscard]] Music music() const { return m_music; }
    /// From 0, a murmur, to 1, a roar.
    [[nodiscard]] double excitement() const { return m_excitement; }

    Q_INVOKABLE void focused() { play(Sound::Focus); }
    Q_INVOKABLE void pressed() { play(Sound::Press); }
    Q_INVOKABLE void refused() { play(Sound::Refuse); }

signals:
    /// `step` raises the pitch of a sound that comes in a series.
    void played(hrd::app::Sound sound, int step);
    /// `strength` is from 0 to 1.
    void rumbled(double strength, int milliseconds);

private:
    void followSegment(const Show &show);
    void followPlay(const Show &show, Instant now);

    Segment m_segment = Segment::Connecting;
    int m_countdown = 0;
    int m_tallyTicks = 0;
    int m_fireworks = 0;
    Music m_music = Music::Menu;
    double m_excitement = 0;
};

} // namespace hrd::app
