#include "app/desktop/SoundDesk.h"

namespace hrd {

SoundDesk::SoundDesk(Game &game)
{
    const auto setVolumes = [this, &game] {
        const Settings &settings = game.locker().settings();
        m_speaker.setVolumes({settings.masterVolume, settings.effectsVolume, settings.musicVolume,
                              settings.crowdVolume});
    };
    setVolumes();
    connect(&game, &Game::storedChanged, this, setVolumes);
    connect(game.soundtrack(), &Soundtrack::played, this,
            [this](Sound sound, int step) { m_speaker.play(sound, step); });
    m_moodTimer.callOnTimeout([this, &game] {
        m_speaker.setMusic(game.soundtrack()->music());
        m_speaker.setCrowd(game.soundtrack()->excitement());
    });
    m_moodTimer.start(Millis(80));
}

} // namespace hrd
