#pragma once

#include "app/audio/SoundTable.h"

#include <atomic>
#include <map>
#include <thread>
#include <variant>

namespace hrd::app::synth {

/// Synthesises every clip on a thread of its own. Any thread may ask for those that are finished.
class ClipBank
{
public:
    ClipBank();

    /// Null until it has been made. It then stays, unchanged, for as long as the bank.
    [[nodiscard]] const Clip *find(Sound sound, int variant) const;
    [[nodiscard]] const Clip *find(Loop loop) const;
    [[nodiscard]] bool isComplete() const;

private:
    /// Sounds sort before loops, so the quick clips are made first.
    using Key = std::pair<std::variant<Sound, Loop>, int>;

    /// A clip, and whether it is finished.
    struct Slot
    {
        Clip clip;
        std::atomic<bool> made = false;
    };

    [[nodiscard]] const Clip *finished(const Key &key) const;
    void makeAll(const std::stop_token &stop);

    std::map<Key, Slot> m_slots;
    std::jthread m_maker;
};

} // namespace hrd::app::synth
