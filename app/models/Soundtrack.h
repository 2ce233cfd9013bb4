#pragma once

#include "app/audio/Sound.h"
#include "app/show/Show.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// Says what is to be heard, and felt in the pad, as each thing comes on screen.
class Soundtrack : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")

public:
    /// Once a frame, with what Show::advance() returned.
    void follow(const Show &show, const std::vector<Cue> &cues, Instant now);
    /// Back in the menus.
    void rest();

    [[nodiscard]] Music music() const { return m_music; }
    /// From 0, a murmur, to 1, a roar.
    [[nodiscard]] double excitement() const { return m_excitement; }

    Q_INVOKABLE void focused() { emit played(Sound::Focus, 0); }
    Q_INVOKABLE void pressed() { emit played(Sound::Press, 0); }
    Q_INVOKABLE void refused() { emit played(Sound::Refuse, 0); }

signals:
    void played(hrd::app::Sound sound, int step);
    /// `strength` is from 0 to 1.
    void felt(double strength, int milliseconds);

private:
    void followSegment(const Show &show);
    void followPlay(const Show &show, Instant now);

    Segment m_segment = Segment::Connecting;
    int m_countdown = 0;
    int m_tallySteps = 0;
    int m_fireworks = 0;
    Music m_music = Music::Menu;
    double m_excitement = 0;
};

} // namespace hrd::app
