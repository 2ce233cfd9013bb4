#include "app/scene/shapes/Lettering.h"

#include <cctype>

namespace hrd::app::scene {

namespace {

constexpr double halfStroke = 0.78;
constexpr Vec2 glyphMiddle{2, 4};
constexpr double glyphAdvance = 6.7;
constexpr double glyphHeight = 8 + 2 * halfStroke;

// A character, then its strokes. A stroke is a run of points on a grid, x from 0 to 4 and y from
// 0 to 8, each written as two digits.
constexpr auto alphabet = std::to_array<std::string_view>({
    "0 203041473818070110 1020",
    "1 172820 0040",
    "2 0718384745020040",
    "3 071838474534 1434434130 301001",
    "4 080343 3830",
    "5 4808053544413010 1001",
    "6 473818070110304143 433404",
    "7 0848 4820",
    "8 14050718384745341403011030414334",
    "9 011030414738180705 051444",
    "A 000718384740 0343",
    "B 34454738080030414334 0434",
    "C 4647381807011030 304142",
    "D 003041473808 0800",
    "E 48080040 0434",
    "F 480800 0434",
    "G 47381807011030414424",
    "H 0008 4048 0444",
    "I 2028 1030 1838",
    "J 484130100102",
    "K 0008 481440 0414",
    "L 080040",
    "M 0008 0824 2448 4840",
    "N 0008 0840 4048",
    "O 203041473818070110 1020",
    "P 00083847443303",
    "Q 203041473818070110 1020 2240",
    "R 00083847453404 244240",
    "S 473818070514344341301001",
    "T 0848 2820",
    "U 080110304148",
    "V 0820 2048",
    "W 0800 0024 2440 4048",
    "X 0048 0840",
    "Y 082448 2420",
    "Z 0848 4800 0040",
    "+ 0444 2226",
    "- 1434",
    "/ 1038",
    ". 2021",
    "' 2826",
    "! 2823 2021",
});

std::vector<std::vector<Vec2>> strokesOf(char character)
{
    const auto glyph = std::ranges::find(alphabet, char(std::toupper(std::uint8_t(character))),
                                         [](std::string_view entry) { return entry.front(); });
    std::vector<std::vector<Vec2>> strokes;
    if (glyph == alphabet.end())
        return strokes;
    for (std::size_t at = 1; at < glyph->size(); at += 2) {
        if ((*glyph)[at] == ' ') {
            strokes.emplace_back();
            ++at;
        }
        strokes.back().push_back(Vec2((*glyph)[at] - '0', (*glyph)[at + 1] - '0') - glyphMiddle);
    }
    return strokes;
}

/// The left and right edges of a stroke at one of its points: mitred at a bend, square at an end.
std::array<Vec2, 2> edgesAt(const std::vector<Vec2> &stroke, std::size_t index)
{
    const auto heading = [&](std::size_t from) {
        return glm::normalize(stroke[from + 1] - stroke[from]);
    };
    const bool first = index == 0;
    const bool last = index + 1 == stroke.size();
    const Vec2 in = heading(first ? 0 : index - 1);
    const Vec2 along = glm::normalize(in + (last ? in : heading(index)));
    const Vec2 left = Vec2(-along.y, along.x) * halfStroke / glm::dot(along, in);
    const double overshoot = in.x * in.y == 0 ? halfStroke : halfStroke / 2;
    const Vec2 point = stroke[index] + along * overshoot * (double(last) - double(first));
    return {point + left, point - left};
}

} // namespace

std::vector<Patch> patchesOfText(std::string_view text)
{
    std::vector<Patch> patches;
    Vec2 pen(-glyphAdvance * (double(text.size()) - 1) / 2, 0);
    for (const char character : text) {
        for (const std::vector<Vec2> &stroke : strokesOf(character)) {
            for (std::size_t index = 1; index < stroke.size(); ++index) {
                const auto [fromLeft, fromRight] = edgesAt(stroke, index - 1);
                const auto [toLeft, toRight] = edgesAt(stroke, index);
                patches.push_back({fromRight, toRight, toLeft, fromLeft});
                for (Vec2 &corner : patches.back())
                    corner = (corner + pen) / glyphHeight;
            }
        }
        pen.x += glyphAdvance;
    }
    return patches;
}

bool canLetter(std::string_view text)
{
    return std::ranges::all_of(
        text, [](char character) { return character == ' ' || !strokesOf(character).empty(); });
}

double widthOfText(std::string_view text)
{
    return double(std::max<std::size_t>(text.size(), 1)) * glyphAdvance / glyphHeight;
}

} // namespace hrd::app::scene
