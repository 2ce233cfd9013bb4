#include "app/cli/SimulationTables.h"

#include "app/process/Output.h"
#include "game/bots/BossStudy.h"
#include "game/bots/CardStudy.h"
#include "net/codec/Json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hrd::app {

namespace {

constexpr auto findingsRow = "{:<26}{:>7}{:>11}{:>9}{:>10}{:>9}{:>11}{:>11}{:>9}{:>7}{:>13}   {}";

std::string asPercent(double share)
{
    return fmt::format("{:.0f}%", 100 * share);
}

Json orNull(std::optional<double> value)
{
    return value ? Json(*value) : Json();
}

Json objectOf(const std::map<std::string, double> &values)
{
    Json object = Json::object();
    for (const auto &[id, value] : values)
        object[id] = value;
    return object;
}

} // namespace

void printStatsHeading()
{
    printLine(fmt::format(findingsRow, "", "Won", "Won run", "Turn", "Home run", "Longest",
                          "Most held", "Explosive", "All bat", "Even", "Short waits",
                          " % that cleared each inning"));
}

void printAsJson(const std::string &label, const TrialStats &findings)
{
    Json cleared = Json::array();
    for (const double share : findings.cleared)
        cleared.push_back(share);
    printJsonLine({{"label", label},
                   {"runs", findings.runs},
                   {"winRate", findings.winRate},
                   {"medianWonRunMinutes", orNull(findings.medianWonRunMinutes)},
                   {"medianTurnSeconds", orNull(findings.medianTurnSeconds)},
                   {"medianHomeRunFt", orNull(findings.medianHomeRunFt)},
                   {"longestFt", findings.longestFt},
                   {"metaPointsPerHour", findings.metaPointsPerHour},
                   {"mostHeldShare", findings.mostHeldShare},
                   {"explosiveShare", findings.explosiveShare},
                   {"cleared", cleared},
                   {"heldByWinners", objectOf(findings.heldByWinners)},
                   {"allBatShare", findings.allBatShare},
                   {"evenRunShare", findings.evenRunShare},
                   {"shortWaitShare", findings.shortWaitShare},
                   {"worksBuilt", objectOf(findings.works)},
                   {"meanRunHours", findings.meanRunHours},
                   {"medianWithExtraInnings", orNull(findings.medianWithExtraInnings)},
                   {"mostWithExtraInnings", findings.mostWithExtraInnings}});
}

void printAsRow(const std::string &label, const TrialStats &findings)
{
    const auto orDash = [](std::optional<double> median, int decimals, const char *unit) {
        return median ? fmt::format("{:.{}f} {}", *median, decimals, unit) : "-";
    };
    std::string cleared;
    for (const double share : findings.cleared)
        cleared += fmt::format("{:>4.0f}", 100 * share);
    printLine(fmt::format(
        findingsRow, label, fmt::format("{:.1f}%", 100 * findings.winRate),
        orDash(findings.medianWonRunMinutes, 1, "min"), orDash(findings.medianTurnSeconds, 1, "s"),
        orDash(findings.medianHomeRunFt, 0, "ft"), fmt::format("{} ft", findings.longestFt),
        asPercent(findings.mostHeldShare), asPercent(findings.explosiveShare),
        asPercent(findings.allBatShare), asPercent(findings.evenRunShare),
        asPercent(findings.shortWaitShare), cleared));
    if (const std::optional<double> median = findings.medianWithExtraInnings)
        printLine(fmt::format(
            "  With extra innings, winners cleared a median of {} innings, and {} at most.",
            *median, findings.mostWithExtraInnings));
}

void printBosses(const Content &content, const Trial &trial, bool asJson)
{
    constexpr auto row = "{:<26}{:>9}{:>10}{:>7}";
    if (!asJson)
        printLine(fmt::format(row, "", "Heeding", "Ignoring", "Ratio"));
    for (const auto &[boss, heeding, ignoring] : studyBosses(content, trial)) {
        const double ratio = heeding > 0 ? ignoring / heeding : 1;
        if (asJson)
            printJsonLine({{"id", boss->id},
                           {"label", boss->name},
                           {"heeding", heeding},
                           {"ignoring", ignoring},
                           {"ratio", ratio}});
        else
            printLine(fmt::format(row, boss->name, asPercent(heeding), asPercent(ignoring),
                                  asPercent(ratio)));
    }
}

void printCards(const Content &content, const Trial &trial, bool asJson)
{
    constexpr auto row = "{:<26}{:>8}{:>7}{:>7}   {}";
    if (!asJson)
        printLine(fmt::format(row, "", "Points", "Coins", "Price", "Beside"));
    for (const CardFinding &finding : studyCards(content, trial)) {
        if (asJson)
            printJsonLine({{"id", finding.card->id},
                           {"label", finding.card->name},
                           {"points", finding.points},
                           {"coins", finding.coins},
                           {"price", finding.price},
                           {"build", finding.build}});
        else
            printLine(fmt::format(row, finding.card->name,
                                  fmt::format("{:+.0f}%", 100 * finding.points),
                                  fmt::format("{:+.0f}", finding.coins), finding.price,
                                  fmt::format("{}", fmt::join(finding.build, ", "))));
    }
}

void printDares(const Content &content, const TrialStats &findings, bool asJson)
{
    constexpr auto row = "{:<26}{:>9}{:>7}{:>7}";
    if (!asJson)
        printLine(fmt::format(row, "", "Offered", "Taken", "Won"));
    for (const auto &[id, dare] : findings.dares) {
        const std::string &name = findOrFirst(content.dares, id).name;
        const double taken = double(dare.taken) / dare.offered;
        const double won = double(dare.won) / std::max(dare.taken, 1);
        if (asJson)
            printJsonLine({{"id", id},
                           {"label", name},
                           {"offered", dare.offered},
                           {"takenShare", taken},
                           {"wonShare", won}});
        else
            printLine(fmt::format(row, name, dare.offered, asPercent(taken), asPercent(won)));
    }
}

void printFeats(const Content &content, const TrialStats &findings, bool asJson)
{
    constexpr auto row = "{:<26}{:>9}";
    if (!asJson)
        printLine(fmt::format(row, "", "Hours"));
    for (const Feat &feat : content.feats) {
        const auto found = findings.featHours.find(feat.id);
        const auto hours =
            found == findings.featHours.end() ? std::nullopt : std::optional(found->second);
        if (asJson)
            printJsonLine({{"id", feat.id}, {"label", feat.name}, {"hours", orNull(hours)}});
        else
            printLine(fmt::format(row, feat.name, hours ? fmt::format("{:.1f}", *hours) : "-"));
    }
}

} // namespace hrd::app
