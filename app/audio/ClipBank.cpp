#include "app/audio/ClipBank.h"

#include "platform/system/Memory.h"

namespace hrd::app::synth {

ClipBank::ClipBank()
{
    for (int sound = 0; sound < soundCount; ++sound) {
        for (int variant = 0; variant < variantsOf(Sound(sound)); ++variant)
            m_slots.try_emplace({Sound(sound), variant});
    }
    for (int loop = 0; loop < loopCount; ++loop)
        m_slots.try_emplace({Loop(loop), 0});
    m_maker = std::jthread([this](const std::stop_token &stop) { makeAll(stop); });
}

const Clip *ClipBank::find(Sound sound, int variant) const
{
    return finished({sound, variant});
}

const Clip *ClipBank::find(Loop loop) const
{
    return finished({loop, 0});
}

bool ClipBank::isComplete() const
{
    return m_slots.rbegin()->second.made;
}

const Clip *ClipBank::finished(const Key &key) const
{
    const Slot &slot = m_slots.at(key);
    return slot.made ? &slot.clip : nullptr;
}

void ClipBank::makeAll(const std::stop_token &stop)
{
    for (auto &[key, slot] : m_slots) {
        if (stop.stop_requested())
            return;
        const auto &[what, variant] = key;
        const Sound *sound = std::get_if<Sound>(&what);
        slot.clip = sound ? render(*sound, variant) : render(std::get<Loop>(what));
        slot.made = true;
    }
    // The working buffers were larger than the clips, and the allocator would keep their memory.
    platform::releaseFreeMemory();
}

} // namespace hrd::app::synth
