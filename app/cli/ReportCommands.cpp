#include "app/cli/Commands.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/process/Output.h"
#include "app/storage/ContentLoader.h"
#include "app/storage/DataFolder.h"
#include "net/codec/Protocol.h"
#include "net/protocol/ContentNames.h"

#include <QFileInfo>

#include <fmt/ranges.h>

namespace hrd::app {

namespace {

void describeRecords(const Content &content, const Profile &profile)
{
    for (const DifficultyRecord &record : profile.difficulties) {
        if (record.league > 0)
            printLine(fmt::format("Highest league won on {}: {}", nameOf(record.difficulty),
                                  record.league));
        if (record.inningsCleared > 0)
            printLine(fmt::format("Extra innings on {}: {} innings cleared, {} points",
                                  nameOf(record.difficulty), record.inningsCleared, record.score));
    }
    if (!profile.challenges.empty())
        printLine(fmt::format("Challenges won: {}", fmt::join(profile.challenges, ", ")));
    const auto earned = std::ranges::count_if(
        content.feats, [&](const Feat &feat) { return profile.hasUnlocked(feat.id); });
    if (!content.feats.empty())
        printLine(fmt::format("Feats: {} of {}", earned, content.feats.size()));
    for (const DailyTry &daily : profile.dailies)
        printLine(daily.result
                      ? fmt::format("Daily run {}: {} innings cleared, {} points", daily.date,
                                    daily.result->inningsCleared(), daily.result->score)
                      : fmt::format("Daily run {}: not finished", daily.date));
    if (!profile.history.empty())
        printLine(fmt::format("Almanac: {} cards met, {} past runs", profile.met.size(),
                              profile.history.size()));
}

void describeProfile(const Content &content, const Profile &profile)
{
    printLine(fmt::format(
        "Meta points: {}\nBest solo score: {}\nRuns: {}, of which {} won\nHome runs: {}, "
        "the longest {} ft",
        profile.metaPoints, profile.bestSoloScore, profile.runs, profile.wins, profile.homeRuns,
        profile.longestFt));
    for (const BatterXp &batter : profile.batters)
        printLine(fmt::format("Batter {}: level {}, {} XP", batter.batterId,
                              levelAt(content, batter.xp).level, batter.xp));
    for (const MapRecord &map : profile.maps)
        printLine(fmt::format("Park {} on {}: {}, best score {}", map.parkId,
                              nameOf(map.difficulty), map.won ? "beaten" : "not beaten",
                              map.bestScore));
    describeRecords(content, profile);
    if (!profile.unlocks.empty())
        printLine(fmt::format("Unlocked: {}", fmt::join(profile.unlocks, ", ")));
}

void listContent(const Content &content, bool asJson)
{
    const auto list = [asJson](const auto &cards, auto kindOf) {
        for (const auto &card : cards) {
            const char *kind = kindOf(card);
            if (asJson)
                printJsonLine(
                    {{"kind", kind}, {"id", card.id}, {"name", card.name}, {"text", card.text}});
            else
                printLine(fmt::format("{:<9} {:<18} {}: {}", kind, card.id, card.name, card.text));
        }
    };
    const auto always = [](const char *kind) { return [kind](const Card &) { return kind; }; };
    list(content.items,
         [](const Item &item) { return item.kind == ItemKind::Bat ? "bat" : "item"; });
    list(content.families, always("family"));
    list(content.bagBalls, always("bagBall"));
    list(content.tricks, always("trick"));
    list(content.pitchers,
         [](const Pitcher &pitcher) { return pitcher.boss ? "boss" : "pitcher"; });
    list(content.balls, always("ball"));
    list(content.batters, always("batter"));
    list(content.parks, always("park"));
    list(content.cosmetics, always("cosmetic"));
    list(content.works, always("work"));
    list(content.dares, always("dare"));
    list(content.leagues, always("league"));
    list(content.twists, always("twist"));
    list(content.challenges, always("challenge"));
    list(content.feats, always("feat"));
}

} // namespace

ExitStatus profileCommand(const QStringList &arguments)
{
    Flags flags("hrd profile [FLAGS]", "Prints a player's meta points, XP, records and unlocks.");
    flags.add("data-dir", "The folder that holds profile.json (the window's own)", "DIR");
    if (!flags.parse(arguments))
        return ExitStatus::Done;
    const DataFolder folder(flags.text("data-dir"));
    if (const QFileInfo info(folder.path()); info.exists() && !info.isDir())
        throw UsageError("--data-dir takes a folder, and " + folder.path() + " is a file.");
    if (flags.has("json"))
        printJsonLine(namedProfile(folder.profile()));
    else
        describeProfile(*flags.content(), folder.profile());
    return ExitStatus::Done;
}

ExitStatus protocolCommand(const QStringList &arguments)
{
    Flags flags("hrd protocol [FLAGS]",
                "Prints what two builds must share to play together, and every message.");
    if (!flags.parse(arguments))
        return ExitStatus::Done;
    const Hello hello = helloFor(contentHash(*flags.content()));
    if (!flags.has("json")) {
        printLine(fmt::format("Protocol:     {}\nTransport:    {}\nVersion:      {}\nFingerprint:  "
                              "{}\nContent hash: {}\n",
                              hello.protocol, transportName, hello.version, hello.fingerprint,
                              hello.contentHash));
        for (const MessageInfo &info : messageCatalogue())
            printLine(
                fmt::format("{:>3}  {:<14} {}", info.id, info.name, fmt::join(info.fields, ", ")));
        return ExitStatus::Done;
    }

    Json messages = Json::array();
    for (const MessageInfo &info : messageCatalogue())
        messages.push_back(Json{{"id", info.id}, {"name", info.name}});
    printJsonLine({{"protocol", hello.protocol},
                   {"transport", transportName},
                   {"version", hello.version},
                   {"fingerprint", hello.fingerprint},
                   {"contentHash", hello.contentHash},
                   {"messages", messages}});
    return ExitStatus::Done;
}

ExitStatus contentCommand(const QStringList &arguments)
{
    Flags flags("hrd content check|list [DIR]",
                "check names the file, field and cause of each mistake in a content folder.\n"
                "list prints a line for each of its entries.");
    if (!flags.parse(arguments, 2))
        return ExitStatus::Done;
    const QString dir = flags.operands().value(1, flags.text("content"));
    if (flags.operands().value(0) == "list") {
        listContent(*loadContent(dir), flags.has("json"));
        return ExitStatus::Done;
    }
    if (flags.operands().value(0) != "check")
        throw UsageError(
            R"(The command is "hrd content check [DIR]" or "hrd content list [DIR]".)");
    const QStringList problems = checkContent(dir);
    for (const QString &problem : problems)
        printErrorLine(problem.toStdString());

    const QStringList warnings = contentWarnings(dir);
    for (const QString &warning : warnings)
        printErrorLine(warning.toStdString());
    const auto listOf = [](const QStringList &sentences) {
        Json list = Json::array();
        for (const QString &sentence : sentences)
            list.push_back(sentence.toStdString());
        return list;
    };

    const std::string hash = problems.isEmpty() ? contentHash(*loadContent(dir)) : "";
    if (flags.has("json"))
        printJsonLine({{"ok", problems.isEmpty()},
                       {"problems", listOf(problems)},
                       {"warnings", listOf(warnings)},
                       {"contentHash", hash.empty() ? Json() : Json(hash)}});
    else if (problems.isEmpty() && !warnings.isEmpty())
        printLine(fmt::format("The content loads, in spite of the mistakes above. Its hash is {}.",
                              hash));
    else if (problems.isEmpty())
        printLine(fmt::format("The content is sound. Its hash is {}.", hash));
    return problems.isEmpty() ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace hrd::app
