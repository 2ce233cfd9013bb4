#pragma once

#include "app/audio/Speaker.h"
#include "app/models/Game.h"

#include <QTimer>

namespace hrd::app {

/// Plays a game's soundtrack through the speaker, at the player's volumes.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    explicit AudioOutput(Game &game);

private:
    Speaker m_speaker;
    QTimer m_moodTimer;
};

} // namespace hrd::app
