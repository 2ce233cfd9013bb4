#pragma once

#include "app/audio/Catalogue.h"
#include "app/audio/Track.h"

namespace hrd::app::synth {

/// Scales a track so that its loudest fifth of a second has that loudness, in about LUFS.
[[nodiscard]] Clip mastered(const Track &track, double loudnessDb);

/// Without the tail that is too faint to hear.
[[nodiscard]] Clip trimmed(Clip clip);

} // namespace hrd::app::synth
