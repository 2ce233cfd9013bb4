#include "app/cli/Commands.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/process/Output.h"
#include "game/bots/BossStudy.h"
#include "game/bots/CardStudy.h"
#include "game/bots/Studies.h"
#include "game/bots/TrialStats.h"

#include <QElapsedTimer>

#include <fmt/ranges.h>

namespace hrd::app {

namespace {

/// In the order of Strategy and of Study. The last two studies have tables of their own.
const QStringList strategyNames{"sensible", "no-buy", "always-slap", "never-slap",
                                "pull",     "push",   "moon-shots",  "line-drives",
                                "careless", "stall",  "ignores-boss"};
const QStringList studyNames{"table", "teams",    "builds",  "slaps",  "parks", "batters",
                             "items", "families", "thought", "bosses", "cards"};

void addSimulateFlags(Flags &flags)
{
    flags.add("runs", "How many runs to play (1000)", "N");
    flags.add("players", "How many bots are on the team (2)", "N");
    flags.add("skill", "novice, average or expert (average)", "NAME");
    flags.addRunFlags();
    flags.add("strategy", strategyNames.join(", "), "NAME");
    flags.add("batter", "Everyone plays this batter", "ID");
    flags.add("assist", "Everyone bats with ASSIST");
    flags.add("unlocked", "The shop also sells what meta points unlock");
    flags.add("gift", "Everyone starts with this item or bat", "ID");
    flags.add("keep", "Nobody sells the gift; without one, a blank fills a slot");
    flags.add("goal-scale", "Multiply every goal", "X");
    flags.add("study", "Compare variations: " + studyNames.join(", "), "NAME");
}

/// Empty without the flag.
template <typename Definition>
std::string chosenId(const Flags &flags, const QString &name,
                     const std::vector<Definition> &definitions)
{
    QStringList ids;
    for (const Definition &definition : definitions)
        ids.append(QString::fromStdString(definition.id));
    return ids.value(flags.choice(name, ids).value_or(-1)).toStdString();
}

Trial trialFrom(const Flags &flags, const Content &content)
{
    const Setup setup = flags.setup(content);
    const SimulatedSeat contender{flags.skill("skill").value_or(Skill::Average),
                                  Strategy(flags.choice("strategy", strategyNames).value_or(0)),
                                  flags.has("assist"), chosenId(flags, "batter", content.batters)};
    const auto players = std::size_t(flags.wholeNumber("players", 1, maxPlayers).value_or(2));
    return {.team = std::vector(players, contender),
            .difficulty = setup.difficulty,
            .parkId = setup.parkId,
            .seed = setup.seed.value_or(1),
            .runs = int(flags.wholeNumber("runs", 1, 10'000'000).value_or(1000)),
            .allUnlocked = flags.has("unlocked"),
            .goalScale = flags.number("goal-scale", 0.01, 1000).value_or(1),
            .giftId = chosenId(flags, "gift", content.items),
            .keepsGift = flags.has("keep")};
}

TrialStats simulateWithProgress(const Content &content, const Trial &trial)
{
    constexpr qint64 intervalMs = 1000;
    QElapsedTimer sinceShown;
    sinceShown.start();
    std::string shown;
    const TrialStats findings = simulate(content, trial, [&](int done) {
        if (sinceShown.hasExpired(intervalMs)) {
            sinceShown.restart();
            shown = fmt::format("{} of {} runs", done, trial.runs);
            printProgress(shown);
        }
    });
    if (!shown.empty())
        printProgress(fmt::format("{:{}}", "", shown.size()));
    return findings;
}

void printAsJson(const std::string &label, const TrialStats &findings)
{
    const auto orNull = [](std::optional<double> median) {
        return median ? Json(*median) : Json();
    };
    Json cleared = Json::array();
    for (const double share : findings.cleared)
        cleared.push_back(share);
    Json held = Json::object();
    for (const auto &[id, share] : findings.heldByWinners)
        held[id] = share;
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
                   {"heldByWinners", held}});
}

constexpr auto findingsRow = "{:<26}{:>7}{:>11}{:>9}{:>10}{:>9}{:>11}{:>11}   {}";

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
        fmt::format("{:.0f}%", 100 * findings.mostHeldShare),
        fmt::format("{:.0f}%", 100 * findings.explosiveShare), cleared));
}

void printBosses(const Content &content, const Trial &trial, bool asJson)
{
    constexpr auto row = "{:<26}{:>9}{:>10}{:>7}";
    if (!asJson)
        printLine(fmt::format(row, "", "Heeding", "Ignoring", "Ratio"));
    for (const auto &[boss, heeding, ignoring] : studyBosses(content, trial)) {
        const double ratio = heeding > 0 ? ignoring / heeding : 1;
        const auto percent = [](double share) { return fmt::format("{:.0f}%", 100 * share); };
        if (asJson)
            printJsonLine({{"id", boss->id},
                           {"label", boss->name},
                           {"heeding", heeding},
                           {"ignoring", ignoring},
                           {"ratio", ratio}});
        else
            printLine(
                fmt::format(row, boss->name, percent(heeding), percent(ignoring), percent(ratio)));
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

} // namespace

ExitStatus simulateCommand(const QStringList &arguments)
{
    Flags flags("hrd simulate [FLAGS]",
                "Has bots play whole runs through the real rules, and reports how they fared.\n"
                "Times and the home run's length are medians.");
    addSimulateFlags(flags);
    if (!flags.parse(arguments))
        return ExitStatus::Done;
    const std::shared_ptr<const Content> content = flags.content();
    const Trial trial = trialFrom(flags, *content);
    const std::optional<int> study = flags.choice("study", studyNames);
    if (const QString name = flags.text("study"); name == "bosses" || name == "cards") {
        (name == "bosses" ? printBosses : printCards)(*content, trial, flags.has("json"));
        return ExitStatus::Done;
    }
    std::vector<StudyRow> cells{{fmt::format("{} runs", trial.runs), trial}};
    if (study)
        cells = cellsOf(*content, Study(*study), trial);

    if (!flags.has("json"))
        printLine(fmt::format(findingsRow, "", "Won", "Won run", "Turn", "Home run", "Longest",
                              "Most held", "Explosive", " % that cleared each inning"));
    for (const StudyRow &cell : cells) {
        if (flags.has("json"))
            printAsJson(cell.label, simulate(*content, cell.trial));
        else
            printAsRow(cell.label, simulateWithProgress(*content, cell.trial));
    }
    return ExitStatus::Done;
}

} // namespace hrd::app
