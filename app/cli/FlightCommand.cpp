#include "app/cli/Commands.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "game/physics/Field.h"
#include "game/physics/Flight.h"
#include "net/codec/Codec.h"

#include <iostream>

namespace hrd::app {

namespace {

enum class BattingSide { R, L };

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

FlightQuery queryFrom(const QByteArray &line, int number)
{
    const QString place = QString("Line %1 of standard input: ").arg(number);
    const ParsedJson parsed = parseJson(line.toStdString());
    if (!parsed.value || !parsed.value->is_object())
        throw UsageError(
            place + "expected a JSON object"
            + (parsed.value
                   ? "."
                   : " (" + QString::fromStdString(parsed.problem).remove("line 1, ") + ")."));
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

    std::string line;
    for (int number = 1; std::getline(std::cin, line); ++number) {
        const QByteArray text = QByteArray::fromStdString(line).trimmed();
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
