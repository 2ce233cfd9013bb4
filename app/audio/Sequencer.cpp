#include "app/audio/Sequencer.h"

#include <cmath>
#include <sstream>

namespace hrd::app::synth {

namespace {

std::vector<std::string> wordsOf(const std::string &text, char separator = ' ')
{
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);) {
        if (!word.empty() && word != "|")
            words.push_back(word);
    }
    return words;
}

void perform(StereoBuffer &buffer, Tempo tempo, const Part &part)
{
    const std::vector<std::string> words = wordsOf(part.notes);
    for (int start = 0, end = 1; start < std::ssize(words); start = end++) {
        while (end < std::ssize(words) && words[std::size_t(end)] == ".")
            ++end;
        const std::string &chord = words[std::size_t(start)];
        if (chord == "-")
            continue;
        const double from = tempo.secondsAt(start);
        const double accent = start % 2 == 0 ? 1 : 0.8;
        for (const std::string &note : wordsOf(chord, '+')) {
            buffer.add(part.instrument(hzOf(note), tempo.secondsAt(end) - from), from,
                       part.gain * accent, part.pan);
        }
    }
}

} // namespace

double hzOf(std::string_view note)
{
    const int letter = int(std::string_view("C D EF G A B").find(note.front()));
    const int accidental = int(note[1] == '#') - int(note[1] == 'b');
    const int semitonesFromA4 = 12 * (note.back() - '4') + letter + accidental - 9;
    return 440 * std::exp2(semitonesFromA4 / 12.0);
}

double Tempo::secondsAt(int eighth) const
{
    return (eighth + swing * (eighth % 2)) * 30 / beatsPerMinute;
}

std::string strummed(const std::string &chords, std::string_view rhythm)
{
    std::string notes;
    for (const std::string &chord : wordsOf(chords)) {
        for (const char symbol : rhythm)
            notes += symbol == 'x' ? chord : std::string(1, symbol);
        notes += ' ';
    }
    return notes;
}

std::string repeated(std::string_view notes, int times)
{
    std::string all;
    for (int time = 0; time < times; ++time)
        all.append(notes).append(" ");
    return all;
}

StereoBuffer renderParts(Tempo tempo, std::initializer_list<Part> parts)
{
    StereoBuffer buffer;
    for (const Part &part : parts)
        perform(buffer, tempo, part);
    return buffer;
}

} // namespace hrd::app::synth
