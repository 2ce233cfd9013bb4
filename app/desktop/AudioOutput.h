#pragma once

#include "app/audio/AudioPlayer.h"
#include "app/player/PlayerStore.h"
#include "app/soundtrack/Soundtrack.h"

#include <QTimer>

namespace hrd::app {

/// Plays a game's soundtrack at the volumes in the settings.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    AudioOutput(const PlayerStore &store, const Soundtrack &soundtrack);

private:
    AudioPlayer m_player;
    QTimer m_loopTimer;
};

} // namespace hrd::app
