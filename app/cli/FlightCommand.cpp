#include "app/cli/Commands.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "game/physics/Field.h"
#include "game/physics/Flight.h"
#include "net/codec/Codec.h"

#include <cstdio>

namespace hrd::app {

namespace {

enum class BattingSide { R, L };

constexpr qsizetype maxLineBytes = 65'536;

/// One line of standard input.
struct FlightQuery
{
    double exitSpeedMph = 0;
    double launchAngleDeg = 0;
    double directionDeg = 0;
    BattingSide side = BattingSide::R;
    double elevationFt = 0;
    double windMph = 0;
};

} // namespace

} // namespace hrd::app

namespace hrd::net {

using app::BattingSide;
using app::FlightQuery;

// clang-format off
template <> inline constexpr auto names<BattingSide> = std::array{"R", "L"};

template <> inline constexpr auto layout<FlightQuery> = record(
    field("exitSpeedMph", &FlightQuery::exitSpeedMph, upTo(400)),
    field("launchAngleDeg", &FlightQuery::launchAngleDeg, within(-90, 90)),
    field("directionDeg", &FlightQuery::directionDeg, within(-180, 180)),
    field("side", &FlightQuery::side, orDefault),
    field("elevationFt", &FlightQuery::elevationFt, within(-1500, 30'000).orDefault()),
    field("windMph", &FlightQuery::windMph, within(-150, 150).orDefault()));
// clang-format on

} // namespace hrd::net

namespace hrd::app {

namespace {

QString placeOfLine(qint64 number)
{
    return QString("Line %1 of standard input: ").arg(number);
}

/// Nothing at the end of the input.
std::optional<QByteArray> readInputLine(qint64 number)
{
    QByteArray line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF)
            return line.isEmpty() ? std::nullopt : std::optional(line);
        if (line.size() == maxLineBytes)
            throw UsageError(placeOfLine(number)
                             + QString("a line may have at most %1 bytes.").arg(maxLineBytes));
        line.append(char(byte));
    }
    return line;
}

FlightQuery queryFrom(const QByteArray &line, qint64 number)
{
    const QString place = placeOfLine(number);
    const ParsedJson parsed = parseJson(line.toStdString());
    if (!parsed.value || !parsed.value->is_object())
        throw UsageError(
            place + "expected a JSON object"
            + (parsed.value ? "." : " (" + QString::fromStdString(parsed.error.cause) + ")."));
    FlightQuery query;
    Reader reader;
    readInto(query, *parsed.value, Form::Named, reader);
    if (!reader.problems().empty())
        throw UsageError(place + QString::fromStdString(reader.problems().front()) + '.');
    return query;
}

} // namespace

ExitStatus flightCommand(const QStringList &arguments)
{
    Flags flags(
        "hrd flight < BALLS",
        "Flies each ball over level ground, at 70 °F and 50% humidity. A ball is one JSON line:\n"
        R"(  {"exitSpeedMph": 100, "launchAngleDeg": 28, "directionDeg": 0})"
        "\n"
        R"(It may add "side" ("R" or "L"), "elevationFt" and "windMph" (toward centre).)");
    if (!flags.parse(arguments))
        return ExitStatus::Done;

    for (qint64 number = 1; const std::optional<QByteArray> line = readInputLine(number);
         ++number) {
        const QByteArray text = line->trimmed();
        if (text.isEmpty())
            continue;
        const FlightQuery query = queryFrom(text, number);
        const Flight flight = fly({query.exitSpeedMph, query.launchAngleDeg, query.directionDeg,
                                   query.side == BattingSide::R ? Side::Right : Side::Left},
                                  {.elevationFt = query.elevationFt, .windMph = query.windMph});
        const auto rounded = [](double value) { return Hundredths::of(value).value(); };
        printJsonLine({{"distanceFt", rounded(distanceOf(flight.path.back()))},
                       {"bearingDeg", rounded(bearingOf(flight.path.back()))},
                       {"hangSeconds", rounded(flight.hangSeconds)}});
    }
    return ExitStatus::Done;
}

} // namespace hrd::app
