#pragma once

#include "app/audio/ClipBank.h"
#include "app/sdl/SdlSubsystem.h"

#include <SDL_mixer.h>

#include <array>
#include <map>
#include <optional>

namespace hrd::app::synth {

/// The sound device, and what is playing on it. Its calls can wait on the device.
class Mixer
{
public:
    Mixer();
    ~Mixer();
    Mixer(const Mixer &) = delete;
    Mixer &operator=(const Mixer &) = delete;

    /// If not, SDL_GetError() says why, and nothing else may be called.
    [[nodiscard]] bool isOpen() const { return m_bank.has_value(); }
    [[nodiscard]] bool hasEveryClip() const { return m_bank->isComplete(); }

    void setVolumes(const Volumes &volumes);
    void play(Sound sound, int variant);
    /// Moves the loops `seconds` further toward these. Returns whether they have all arrived.
    bool glideToward(Music music, double excitement, double seconds);

private:
    static constexpr int channelCount = 32;

    /// The first loopCount channels are the loops'.
    struct Channel
    {
        double Volumes::*slider = &Volumes::effects;
        double level = 0;
    };

    bool glide(Loop loop, double Volumes::*slider, double level, double mostChange);
    void start(int channel, const Clip &clip, int repeats);
    void applyVolume(int channel);

    SdlSubsystem m_sdl;
    std::optional<ClipBank> m_bank;
    Volumes m_volumes;
    std::array<Channel, channelCount> m_channels;
    std::map<const Clip *, Mix_Chunk> m_chunks;
};

} // namespace hrd::app::synth
