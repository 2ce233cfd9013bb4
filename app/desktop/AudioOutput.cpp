#include "app/desktop/AudioOutput.h"

namespace hrd::app {

AudioOutput::AudioOutput(Game &game)
{
    const auto setVolumes = [this, &game] {
        const Settings &settings = game.store().settings();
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

} // namespace hrd::app
