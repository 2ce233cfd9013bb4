#include "app/audio/AudioPlayer.h"

#include "app/audio/Mixer.h"

#include <spdlog/spdlog.h>

#include <algorithm>

// ALSA 1.2.8 declares snd_lib_error_set_local outside its own extern "C".
extern "C" {
#include <alsa/asoundlib.h>
}

namespace hrd::app {

namespace {

constexpr std::chrono::duration<double> glideEvery{0.01};

} // namespace

AudioPlayer::AudioPlayer()
    : m_thread([this](const std::stop_token &stop) { run(stop); })
{
}

template <typename Change>
void AudioPlayer::wish(Change change)
{
    {
        const std::scoped_lock lock(m_mutex);
        change(m_wishes);
        m_wishes.fresh = true;
    }
    m_wished.notify_one();
}

void AudioPlayer::play(Sound sound, int step)
{
    // Copies of a sound that start together would only add up to a bang.
    wish([cue = std::pair(sound, synth::variantFor(sound, step))](Wishes &wishes) {
        if (std::ranges::find(wishes.sounds, cue) == wishes.sounds.end())
            wishes.sounds.push_back(cue);
    });
}

void AudioPlayer::setMusic(Music music)
{
    wish([&](Wishes &wishes) { wishes.music = music; });
}

void AudioPlayer::setCrowd(double excitement)
{
    wish([&](Wishes &wishes) { wishes.excitement = excitement; });
}

void AudioPlayer::setVolumes(const Volumes &volumes)
{
    wish([&](Wishes &wishes) { wishes.volumes = volumes; });
}

AudioPlayer::Wishes AudioPlayer::takeWishes()
{
    const std::scoped_lock lock(m_mutex);
    Wishes wishes = m_wishes;
    m_wishes.sounds.clear();
    m_wishes.fresh = false;
    return wishes;
}

void AudioPlayer::run(const std::stop_token &stop)
{
    // With no sound card, ALSA would write its search for one to the standard error.
    snd_lib_error_set_local([](const char *, int, const char *, int, const char *, va_list) {});
    synth::Mixer mixer;
    if (!mixer.isOpen()) {
        spdlog::info("There will be no sound: {}", SDL_GetError());
        m_state = State::NoDevice;
        return;
    }

    auto lastGlide = std::chrono::steady_clock::now();
    while (!stop.stop_requested()) {
        const Wishes wishes = takeWishes();
        mixer.setVolumes(wishes.volumes);
        for (const auto &[sound, variant] : wishes.sounds)
            mixer.play(sound, variant);

        // Time spent at rest must not count toward the next glide.
        const auto now = std::chrono::steady_clock::now();
        const auto elapsed = std::min<std::chrono::duration<double>>(
            now - std::exchange(lastGlide, now), 2 * glideEvery);
        const bool arrived = mixer.glideToward(wishes.music, wishes.excitement, elapsed.count());
        if (mixer.hasEveryClip())
            m_state = State::Ready;

        std::unique_lock lock(m_mutex);
        const auto isFresh = [this] { return m_wishes.fresh; };
        if (arrived)
            m_wished.wait(lock, stop, isFresh);
        else
            m_wished.wait_for(lock, stop, glideEvery, isFresh);
    }
}

} // namespace hrd::app
