#include "app/audio/Sequencer.h"
#include "app/audio/SoundGenerators.h"

namespace hrd::app::synth {

namespace {

constexpr int tuneBars = 16;

StereoBuffer onTheParkOrgan(Tempo tempo, const char *melody, const char *chords, const char *pedals)
{
    return renderParts(tempo,
                       {{organ, melody, 1, 0.2}, {organ, chords, 0.4, -0.3}, {organ, pedals, 0.7}})
        .reverberate(1.6, 0.35);
}

StereoBuffer asALoop(Tempo tempo, std::initializer_list<Part> parts)
{
    return renderParts(tempo, parts).reverberate(1.2, 0.2).loop(tempo.secondsAt(8 * tuneBars));
}

} // namespace

StereoBuffer inningClearedSting()
{
    return onTheParkOrgan({270}, "A4 C5 D5 F5 - D5 E5 G5 | A5 . . . . .",
                          "A3+C4+F4 . - Bb3+D4+F4 - - C4+E4+G4 . | C4+F4+A4 . . . . .",
                          "F2 . - Bb2 - - C3 . | F2 . . . . .");
}

StereoBuffer bossDownSting()
{
    return onTheParkOrgan(
        {250}, "F5 C5 Ab4 - Ab5 F5 Db5 - | Bb5 G5 Eb5 G5 Bb5 . C6 . | . . . . . .",
        "Ab3+C4+F4 . . - Ab3+Db4+F4 . . - | Bb3+Eb4+G4 . . . . . C4+F4+A4 . | . . . . . .",
        "F2 . . - Db2 . . - | Eb2 . . . . . F2 . | . . . . . .");
}

StereoBuffer mapBeatenSting()
{
    return onTheParkOrgan({200},
                          "A4 C5 - F5 . . E5 F5 | D5 F5 - Bb5 . . A5 Bb5 | "
                          "C6 . A5 C6 D6 . E6 . | A5+F6 . . . . . . .",
                          "A3+C4+F4 . - A3+C4+F4 . . . - | Bb3+D4+F4 . - Bb3+D4+F4 . . . - | "
                          "C4+F4+A4 . . . Bb3+E4+G4 . . . | C4+F4+A4+C5 . . . . . . .",
                          "F2 . - F2 . . A2 . | Bb2 . - Bb2 . . B2 . | "
                          "C3 . . . C2 . . . | F2 . . . . . . .");
}

StereoBuffer gameOverSting()
{
    return onTheParkOrgan({132}, "C5 . Ab4 F4 Db5 . Bb4 G4 | E4 . F4 . . . .",
                          "F3+Ab3+C4 . . . F3+Bb3+Db4 . . . | G3+Bb3+C4 . Ab3+C4 . . . .",
                          "F2 . . . Bb2 . . . | C3 . F2 . . . .");
}

// An easy swing in F. Its first bar is the one that MAP BEATEN! quotes.
StereoBuffer menuTune()
{
    const std::string chords = "A3+C4+F4 G3+C4+E4 A3+D4+F4 Bb3+C4+E4 "
                               "A3+C4+F4 A3+C4+F#4 Bb3+D4+F4 Bb3+C4+E4 "
                               "Bb3+D4+F4 Ab3+D4+F4 A3+C4+F4 A3+C4+F#4 "
                               "Bb3+D4+F4 Bb3+C4+E4 A3+D4+F4 Bb3+C4+E4";
    return asALoop(
        {112, 0.28},
        {{vibraphone,
          "A4 C5 . F5 . . E5 F5 | G5 . E5 C5 . . - - | D5 F5 . A5 . . G5 F5 | G5 . . . - - C5 Bb4 "
          "| "
          "A4 C5 . F5 . . G5 A5 | C6 . A5 F#5 . . D5 . | Bb5 . A5 G5 . D5 F5 . | E5 . . . - C5 D5 "
          "E5 | "
          "F5 . D5 F5 . . G5 . | Ab5 . F5 D5 . . F5 G5 | A5 . F5 C5 . . F5 A5 | F#5 . A5 D6 . . C6 "
          ". | "
          "Bb5 . G5 D5 . . A5 . | G5 . E5 C5 . D5 E5 . | F5 . . . . . - - | - - - - - C5 Bb4 G4",
          0.55, 0.2},
         {organ, strummed(chords, "x . . . . . . -"), 0.07, 0.5},
         {guitar, strummed(chords, "- - x - - - x -"), 0.2, -0.5},
         {bass,
          "F2 . A2 . C3 . Bb2 . | A2 . E2 . G2 . A2 . | Bb2 . F2 . Bb2 . B2 . | C3 . G2 . C2 . E2 "
          ". | "
          "F2 . A2 . C3 . Eb3 . | D3 . A2 . D2 . F#2 . | G2 . A2 . Bb2 . B2 . | C3 . G2 . C3 . A2 "
          ". | "
          "Bb2 . F2 . D2 . Bb2 . | B2 . Ab2 . F2 . B2 . | C3 . A2 . F2 . Eb2 . | D2 . F#2 . A2 . "
          "D3 . | "
          "G2 . Bb2 . D3 . G2 . | C3 . Bb2 . G2 . E2 . | F2 . C2 . F2 . A2 . | C3 . G2 . C2 . E2 .",
          0.55},
         {kickDrum, repeated("C2 - - - C2 - - -", tuneBars), 0.4},
         {brush, repeated("A8 . A8 A8", 2 * tuneBars), 0.12, 0.35},
         {brush, repeated("- - C7 .", 2 * tuneBars), 0.14, -0.2}});
}

// A bossa nova in D.
StereoBuffer shopTune()
{
    const std::string chords = "A3+C#4+F#4 A3+D4+F#4 B3+D4+G4 G3+C#4+F#4 "
                               "A3+C#4+E4 A3+D4+F#4 B3+D4+G4 G3+C#4+E4 "
                               "B3+D4+F#4 Bb3+D4+E4 A3+C#4+E4 A3+D#4+F#4 "
                               "G3+B3+D4 G3+C#4+F#4 A3+C#4+F#4 G3+C#4+E4";
    return asALoop(
        {128},
        {{marimba,
          "F#5 - A5 - E5 F#5 - D5 | - - B4 D5 F#5 - - - | G5 - B5 - F#5 G5 - E5 | - - C#5 E5 A5 - "
          "- - | "
          "A5 - C#6 - A5 E5 - F#5 | - - D5 F#5 B5 - A5 - | G5 - E5 B4 - D5 - E5 | - - - - - A4 B4 "
          "C#5 | "
          "D5 - F#5 - B5 - A5 G5 | - - E5 G5 Bb5 - - - | A5 - F#5 - C#5 - E5 F#5 | - - D#5 F#5 A5 "
          "- B5 - | "
          "G5 - E5 - B5 G5 - E5 | - - C#5 E5 G5 - E5 - | D5 - - A4 D5 - - - | - - - - - A4 C#5 E5",
          0.75, 0.2},
         {guitar, strummed(chords, "x . - x . - x -"), 0.19, -0.45},
         {bass,
          "D2 . . A2 A2 . . D2 | B2 . . F#2 F#2 . . B2 | E2 . . B2 B2 . . E2 | A2 . . E2 E2 . . A2 "
          "| "
          "F#2 . . C#3 C#3 . . F#2 | B2 . . F#2 F#2 . . B2 | E2 . . B2 B2 . . E2 | A2 . . E2 E2 . "
          ". A2 | "
          "G2 . . D3 D3 . . G2 | G2 . . D3 D3 . . G2 | F#2 . . C#3 C#3 . . F#2 | B2 . . F#2 F#2 . "
          ". B2 | "
          "E2 . . B2 B2 . . E2 | A2 . . E2 E2 . . A2 | D2 . . A2 A2 . . D2 | A2 . . E2 E2 . . A2",
          0.5},
         {woodBlock, repeated("D6 - - D6 - - D6 - | - - D6 - - D6 - -", tuneBars / 2), 0.13, 0.5},
         {brush, repeated("B8 G8", 4 * tuneBars), 0.11, -0.3}});
}

} // namespace hrd::app::synth
