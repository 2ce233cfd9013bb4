#pragma once

#include "app/audio/Sound.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace hrd::app {

namespace synth {
class ClipBank;
} // namespace synth

/// Plays the game's sounds and music. A thread of its own opens the device, makes the clips and
/// runs the mixer, so every call returns at once. While there is no device it stays silent, and
/// keeps looking for one. SDL_mixer allows one in a process.
class AudioPlayer
{
public:
    enum class State { Starting, Ready, NoDevice };

    /// `retryEvery` is how long it waits before it looks for a missing device again.
    explicit AudioPlayer(std::chrono::milliseconds retryEvery = std::chrono::seconds(2));

    /// `step` counts from 0. A sound that has not been made yet is skipped, never played late.
    void play(Sound sound, int step = 0);
    /// Fades from one tune to the other. Asking for the one that is playing changes nothing.
    void setMusic(Music music);
    /// From 0, a murmur, to 1, a roar. The crowd fades to it, so this may be called every frame.
    void setCrowd(double excitement);
    void setVolumes(const Volumes &volumes);

    [[nodiscard]] State state() const { return m_state; }

private:
    /// What the thread has been asked to do.
    struct Requests
    {
        std::vector<std::pair<Sound, int>> sounds;
        Music music = Music::None;
        double excitement = 0;
        Volumes volumes;
        bool deviceLost = false;
        bool changed = true;
    };

    template <typename Change>
    void request(Change change);
    [[nodiscard]] Requests takeRequests();
    void run(const std::stop_token &stop, std::chrono::milliseconds retryEvery);
    void mixUntilDeviceIsLost(const synth::ClipBank &bank, const std::stop_token &stop);

    std::mutex m_mutex;
    std::condition_variable_any m_requested;
    Requests m_requests;
    std::atomic<State> m_state = State::Starting;
    std::jthread m_thread;
};

} // namespace hrd::app
