#include "app/audio/Mixer.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace hrd::app::synth {

namespace {

constexpr int effectChannels = 1;
constexpr int forever = -1;

constexpr double musicFadeSeconds = 0.8;
constexpr double crowdSwellSeconds = 0.7;

/// Half way along a slider should sound about half as loud, which is far less than half the signal.
double gainOfSlider(double position)
{
    return position > 0 ? std::pow(std::min(position, 1.0), 1.7) : 0;
}

} // namespace

Mixer::Mixer(const ClipBank &bank)
    : m_bank(bank)
{
    Mix_AllocateChannels(channelCount);
    Mix_GroupChannels(loopCount, channelCount - 1, effectChannels);
}

Mixer::~Mixer()
{
    // The channels point into m_chunks.
    Mix_HaltChannel(-1);
}

void Mixer::setVolumes(const Volumes &volumes)
{
    m_volumes = volumes;
    for (int channel = 0; channel < channelCount; ++channel)
        applyVolume(channel);
}

void Mixer::play(Sound sound, int variant)
{
    const Clip *clip = m_bank.find(sound, variant);
    if (!clip)
        return;
    const int idle = Mix_GroupAvailable(effectChannels);
    const int channel = idle >= 0 ? idle : std::max(loopCount, Mix_GroupOldest(effectChannels));
    const bool isCrowd = groupOf(sound) == Group::Crowd;
    m_channels[std::size_t(channel)] = {isCrowd ? &Volumes::crowd : &Volumes::effects, 1};
    applyVolume(channel);
    start(channel, *clip, 0);
}

bool Mixer::fadeToward(Music music, double excitement, double seconds)
{
    const double fade = seconds / musicFadeSeconds;
    const double swell = seconds / crowdSwellSeconds;
    const double roar = gainOfSlider(excitement);
    return std::ranges::min({
        fadeLoop(Loop::MenuMusic, &Volumes::music, music == Music::Menu ? 1 : 0, fade),
        fadeLoop(Loop::ShopMusic, &Volumes::music, music == Music::Shop ? 1 : 0, fade),
        fadeLoop(Loop::Murmur, &Volumes::crowd, 1 - roar / 2, swell),
        fadeLoop(Loop::Roar, &Volumes::crowd, roar, swell),
    });
}

bool Mixer::fadeLoop(Loop loop, double Volumes::*slider, double level, double maxChange)
{
    const Clip *clip = m_bank.find(loop);
    if (!clip)
        return false;
    const int channel = int(loop);
    const double before = m_channels[std::size_t(channel)].level;
    const double now = std::clamp(level, before - maxChange, before + maxChange);
    m_channels[std::size_t(channel)] = {slider, now};
    applyVolume(channel);
    if (before == 0 && now > 0)
        start(channel, *clip, forever);
    else if (before > 0 && now == 0)
        Mix_HaltChannel(channel);
    return now == level;
}

void Mixer::start(int channel, const Clip &clip, int repeats)
{
    // SDL_mixer only reads the samples, though the pointer is not const.
    const Mix_Chunk chunk{.abuf = reinterpret_cast<Uint8 *>(const_cast<Sint16 *>(clip.data())),
                          .alen = Uint32(clip.size() * sizeof(Sint16)),
                          .volume = MIX_MAX_VOLUME};
    Mix_PlayChannel(channel, &m_chunks.try_emplace(&clip, chunk).first->second, repeats);
}

void Mixer::applyVolume(int channel)
{
    const auto &[slider, level] = m_channels[std::size_t(channel)];
    const double gain = gainOfSlider(m_volumes.master) * gainOfSlider(m_volumes.*slider) * level;
    Mix_Volume(channel, int(std::ceil(gain * MIX_MAX_VOLUME)));
}

} // namespace hrd::app::synth
