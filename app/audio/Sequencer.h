#pragma once

#include "app/audio/Instruments.h"

#include <initializer_list>
#include <string>
#include <string_view>

namespace hrd::app::synth {

/// Such as "A4", "F#5" or "Bb2".
[[nodiscard]] double hzOf(std::string_view note);

/// What one instrument plays in a tune.
struct Part
{
    Instrument instrument;
    /// A word for each eighth note: a note or a chord ("C4+E4") starts, "." holds it, and "-" is a
    /// rest. "|" is a bar line, and is ignored.
    std::string notes;
    double gain = 1;
    double pan = 0;
};

/// The speed and the swing of a tune.
struct Tempo
{
    double beatsPerMinute;
    /// How late the second eighth of each beat comes, in eighths.
    double swing = 0;

    [[nodiscard]] double secondsAt(int eighth) const;
};

/// Plays `rhythm` once for each word of `chords`, with that word in place of each "x".
[[nodiscard]] std::string strummed(const std::string &chords, std::string_view rhythm);
[[nodiscard]] std::string repeated(std::string_view notes, int times);

[[nodiscard]] StereoBuffer renderParts(Tempo tempo, std::initializer_list<Part> parts);

} // namespace hrd::app::synth
