#include "app/audio/AudioPlayer.h"

#include "app/audio/AudioDevice.h"
#include "app/audio/Mixer.h"
#include "platform/desktop/SoundSystem.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <optional>

namespace hrd::app {

namespace {

constexpr std::chrono::duration<double> fadeStep{0.01};

} // namespace

AudioPlayer::AudioPlayer(std::chrono::milliseconds retryEvery)
    : m_thread([this, retryEvery](const std::stop_token &stop) { run(stop, retryEvery); })
{
}

template <typename Change>
void AudioPlayer::request(Change change)
{
    {
        const std::scoped_lock lock(m_mutex);
        change(m_requests);
        m_requests.changed = true;
    }
    m_requested.notify_one();
}

void AudioPlayer::play(Sound sound, int step)
{
    // Copies of a sound that start together would only make it too loud.
    request([cue = std::pair(sound, synth::variantFor(sound, step))](Requests &requests) {
        if (std::ranges::find(requests.sounds, cue) == requests.sounds.end())
            requests.sounds.push_back(cue);
    });
}

void AudioPlayer::setMusic(Music music)
{
    request([&](Requests &requests) { requests.music = music; });
}

void AudioPlayer::setCrowd(double excitement)
{
    request([&](Requests &requests) { requests.excitement = excitement; });
}

void AudioPlayer::setVolumes(const Volumes &volumes)
{
    request([&](Requests &requests) { requests.volumes = volumes; });
}

AudioPlayer::Requests AudioPlayer::takeRequests()
{
    const std::scoped_lock lock(m_mutex);
    Requests requests = m_requests;
    m_requests.sounds.clear();
    m_requests.changed = false;
    return requests;
}

void AudioPlayer::run(const std::stop_token &stop, std::chrono::milliseconds retryEvery)
{
    platform::silenceSoundLibraryOnThisThread();
    const auto onLost = [this] { request([](Requests &requests) { requests.deviceLost = true; }); };
    // Made once there is a device to hear it on, and kept for the next device.
    std::optional<synth::ClipBank> bank;
    while (!stop.stop_requested()) {
        if (const synth::AudioDevice device(onLost); device.isOpen()) {
            // Sounds that were asked for while there was no device would come late.
            if (m_state.exchange(State::Starting) == State::NoDevice)
                request([](Requests &requests) { requests.sounds.clear(); });
            mixUntilDeviceIsLost(bank ? *bank : bank.emplace(), stop);
        } else if (m_state != State::NoDevice) {
            spdlog::info("There is no sound for now: {}", SDL_GetError());
        }
        m_state = State::NoDevice;

        std::unique_lock lock(m_mutex);
        m_requests.deviceLost = false;
        m_requested.wait_for(lock, stop, retryEvery, [] { return false; });
    }
}

void AudioPlayer::mixUntilDeviceIsLost(const synth::ClipBank &bank, const std::stop_token &stop)
{
    synth::Mixer mixer(bank);
    auto lastFade = std::chrono::steady_clock::now();
    while (!stop.stop_requested()) {
        const Requests requests = takeRequests();
        if (requests.deviceLost) {
            spdlog::info("There is no sound for now: the device has gone.");
            return;
        }
        mixer.setVolumes(requests.volumes);
        for (const auto &[sound, variant] : requests.sounds)
            mixer.play(sound, variant);

        // Time spent idle must not count toward the next fade.
        const auto now = std::chrono::steady_clock::now();
        const auto elapsed = std::min<std::chrono::duration<double>>(
            now - std::exchange(lastFade, now), 2 * fadeStep);
        const bool faded = mixer.fadeToward(requests.music, requests.excitement, elapsed.count());
        if (bank.isComplete())
            m_state = State::Ready;

        std::unique_lock lock(m_mutex);
        const auto hasChanged = [this] { return m_requests.changed; };
        if (faded)
            m_requested.wait(lock, stop, hasChanged);
        else
            m_requested.wait_for(lock, stop, fadeStep, hasChanged);
    }
}

} // namespace hrd::app
