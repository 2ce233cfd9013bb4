#pragma once

#include "app/audio/Speaker.h"
#include "app/models/Game.h"

#include <QTimer>

namespace hrd {

/// Plays a game's soundtrack through the speaker, at the player's volumes.
class SoundDesk : public QObject
{
    Q_OBJECT

public:
    explicit SoundDesk(Game &game);

private:
    Speaker m_speaker;
    QTimer m_moodTimer;
};

} // namespace hrd
