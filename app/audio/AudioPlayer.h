#pragma once

#include "app/audio/Sound.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace hrd::app {

/// The game's sound. A thread of its own opens the device, makes the sounds and works the mixer,
/// so every call returns at once. With no sound device it stays silent. A process holds one.
class AudioPlayer
{
public:
    enum class State { Starting, Ready, NoDevice };

    AudioPlayer();

    /// `step` counts from 0. A sound that has not been made yet is skipped, never played late.
    void play(Sound sound, int step = 0);
    /// Fades from one tune to the other. Asking for the one that is playing changes nothing.
    void setMusic(Music music);
    /// From 0, a murmur, to 1, a roar. The crowd glides there, so this may be called every frame.
    void setCrowd(double excitement);
    void setVolumes(const Volumes &volumes);

    [[nodiscard]] State state() const { return m_state; }

private:
    struct Wishes
    {
        std::vector<std::pair<Sound, int>> sounds;
        Music music = Music::None;
        double excitement = 0;
        Volumes volumes;
        bool fresh = true;
    };

    template <typename Change>
    void wish(Change change);
    [[nodiscard]] Wishes takeWishes();
    void run(const std::stop_token &stop);

    std::mutex m_mutex;
    std::condition_variable_any m_wished;
    Wishes m_wishes;
    std::atomic<State> m_state = State::Starting;
    std::jthread m_thread;
};

} // namespace hrd::app
