#include "app/audio/AudioPlayer.h"
#include "tests/audio/Meter.h"
#include "tests/harness/Harness.h"

#include <SDL_mixer.h>

using namespace hrd::test;

/// Listens to what the mixer sends to SDL's dummy device.
class TestAudioPlayer : public QObject
{
    Q_OBJECT

private slots:
    void worksWithNoDevice()
    {
        qputenv("SDL_AUDIODRIVER", "no-such-driver");
        AudioPlayer player;
        QTRY_COMPARE(player.state(), AudioPlayer::State::NoDevice);

        player.play(Sound::BatPerfect);
        player.setMusic(Music::Menu);

        QCOMPARE(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
    }

    void canBeClosedWhileItIsStarting()
    {
        qputenv("SDL_AUDIODRIVER", "dummy");
        AudioPlayer().play(Sound::MapBeaten);

        QCOMPARE(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
    }

    void eachSliderRulesItsOwnSounds()
    {
        QVERIFY(listen({.music = 0, .crowd = 0}));
        m_player->setMusic(Music::Menu);
        m_player->setCrowd(1);
        m_player->play(Sound::BigCheer);
        QTRY_COMPARE(Mix_Playing(-1), 4);
        QCOMPARE(m_loudest.load(), 0.0);

        m_player->play(Sound::MapBeaten);
        QTRY_VERIFY(m_latest > 0.02);
        for (const Volumes &one : {Volumes{1, 0, 1, 0}, Volumes{1, 0, 0, 1}}) {
            m_player->setVolumes({.master = 0});
            QTRY_COMPARE(m_latest.load(), 0.0);
            m_player->setVolumes(one);
            QTRY_VERIFY(m_latest > 0.02);
        }
    }

    void musicFadesInAndOut()
    {
        QVERIFY(listen({.crowd = 0}));
        m_player->setMusic(Music::Shop);
        QTRY_VERIFY(m_latest > 0.05);

        m_player->setMusic(Music::None);
        QTRY_COMPARE(Mix_Playing(-1), 1);
        QTRY_COMPARE(m_latest.load(), 0.0);
    }

    void theCrowdRisesWithItsExcitement()
    {
        QVERIFY(listen({}));
        QTRY_VERIFY(m_latest > 0.02);
        QCOMPARE_LT(m_loudest.load(), 0.1);

        m_player->setCrowd(1);
        QTRY_VERIFY(m_loudest > 0.1);
    }

    void theLoudestHomeRunDoesNotClip()
    {
        QVERIFY(listen({}));
        m_player->setCrowd(1);
        QTRY_VERIFY(m_loudest > 0.1);

        for (const Sound sound :
             {Sound::Swing, Sound::BatPerfect, Sound::BigCheer, Sound::BossDown, Sound::Tally})
            m_player->play(sound);
        QTRY_VERIFY(m_loudest > 0.3);
        for (int burst = 0; burst < 3; ++burst)
            m_player->play(Sound::Firework, burst);
        QTRY_COMPARE_WITH_TIMEOUT(Mix_Playing(-1), 2, 60'000);

        QCOMPARE_LT(m_loudest.load(), 0.99);
    }

    void cleanup()
    {
        m_player.reset();
        Mix_SetPostMix(nullptr, nullptr);
    }

private:
    bool listen(const Volumes &volumes)
    {
        qputenv("SDL_AUDIODRIVER", "dummy");
        m_latest = m_loudest = 0;
        m_player.emplace().setVolumes(volumes);
        if (!QTest::qWaitFor([&] { return m_player->state() == AudioPlayer::State::Ready; }, 60'000))
            return false;
        Mix_SetPostMix(hear, this);
        return true;
    }

    static void hear(void *listener, Uint8 *stream, int bytes)
    {
        auto &self = *static_cast<TestAudioPlayer *>(listener);
        const double peak =
            peakOf({reinterpret_cast<std::int16_t *>(stream), std::size_t(bytes) / 2});
        self.m_latest = peak;
        self.m_loudest = std::max(self.m_loudest.load(), peak);
    }

    std::atomic<double> m_latest = 0;
    std::atomic<double> m_loudest = 0;
    std::optional<AudioPlayer> m_player;
};

HRD_SUITE(TestAudioPlayer)
#include "TestAudioPlayer.moc"
