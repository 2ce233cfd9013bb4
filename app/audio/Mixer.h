#pragma once

#include "app/audio/ClipBank.h"

#include <SDL_mixer.h>

#include <array>
#include <map>

namespace hrd::app::synth {

/// Plays clips on SDL_mixer's channels, and fades the loops. Its calls can wait on the device.
class Mixer
{
public:
    /// An AudioDevice must stay open for as long as this exists.
    explicit Mixer(const ClipBank &bank);
    ~Mixer();
    Mixer(const Mixer &) = delete;
    Mixer &operator=(const Mixer &) = delete;

    void setVolumes(const Volumes &volumes);
    void play(Sound sound, int variant);
    /// Advances the loops' fades by `seconds`. Returns whether all have reached their levels.
    bool fadeToward(Music music, double excitement, double seconds);

private:
    static constexpr int channelCount = 32;

    /// The state of one SDL_mixer channel. The first loopCount channels are reserved for the loops.
    struct Channel
    {
        double Volumes::*slider = &Volumes::effects;
        double level = 0;
    };

    bool fadeLoop(Loop loop, double Volumes::*slider, double level, double maxChange);
    void start(int channel, const Clip &clip, int repeats);
    void applyVolume(int channel);

    const ClipBank &m_bank;
    Volumes m_volumes;
    std::array<Channel, channelCount> m_channels;
    std::map<const Clip *, Mix_Chunk> m_chunks;
};

} // namespace hrd::app::synth
