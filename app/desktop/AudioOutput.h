#pragma once

#include "app/audio/Speaker.h"
#include "app/player/PlayerStore.h"
#include "app/soundtrack/Soundtrack.h"

#include <QTimer>

namespace hrd::app {

/// Plays a game's soundtrack through the speaker, at the player's volumes.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    AudioOutput(const PlayerStore &store, const Soundtrack &soundtrack);

private:
    Speaker m_speaker;
    QTimer m_moodTimer;
};

} // namespace hrd::app
