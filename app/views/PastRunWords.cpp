#include "app/views/PastRunWords.h"

#include "app/views/Words.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// The id stands in for a name that the content has lost.
QString nameById(const auto &definitions, const std::string &id)
{
    const auto *found = find(definitions, id);
    return found ? contentText(found->name) : text(id);
}

std::vector<std::string> withoutRepeats(const std::vector<std::string> &ids)
{
    std::vector<std::string> distinct;
    for (const std::string &id : ids) {
        if (std::ranges::count(distinct, id) == 0)
            distinct.push_back(id);
    }
    return distinct;
}

} // namespace

QString settingOf(const Content &content, const RunSetup &setup)
{
    const Ruleset &rules = setup.rules();
    if (!rules.date.empty())
        return Words::tr("DAILY RUN %1").arg(text(rules.date));
    if (!rules.challengeId.empty())
        return nameById(content.challenges, rules.challengeId);
    if (rules.league > 0)
        return Words::tr("%1 · LEAGUE %2")
            .arg(Words::of(setup.difficulty), QString::number(rules.league));
    return Words::of(setup.difficulty);
}

QString outcomeOf(const PastRun &run)
{
    if (run.setup.rules().isExtraInnings())
        return Words::tr("WON, ON TO INNING %1")
            .arg(std::min(run.inningsCleared() + 1, maxInnings));
    return run.won() ? Words::tr("MAP BEATEN")
                     : Words::tr("LOST IN INNING %1").arg(run.inningsCleared() + 1);
}

QString textToShare(const Content &content, const PastRun &run)
{
    const Ruleset &rules = run.setup.rules();
    QStringList setting{nameById(content.parks, run.setup.parkId),
                        nameById(content.batters, run.batterId),
                        nameById(content.twists, rules.twistId)};
    setting.removeAll(QString());
    QStringList innings;
    for (const int outs : run.outsLeft)
        innings << QString::number(outs);
    if (!run.won())
        innings << "X";
    QStringList result{outcomeOf(run), Words::tr("%1 points").arg(Words::number(run.score)),
                       run.players > 1 ? Words::tr("team of %1").arg(run.players)
                                       : Words::tr("solo")};
    if (run.assisted)
        result << Words::tr("with ASSIST");
    return QStringList{
        Words::tr("Home Run Derby, daily run %1").arg(text(rules.date)), setting.join(" · "),
        Words::tr("Outs left by inning: %1").arg(innings.join(' ')), result.join(" · ")}
        .join('\n');
}

QVariantList distinctCards(const Content &content, const std::vector<std::string> &ids)
{
    return viewsOf(withoutRepeats(ids),
                   [&](const std::string &id) { return anyCard(content, id); });
}

QString countedNames(const Content &content, const std::vector<std::string> &ids)
{
    QStringList names;
    for (const std::string &id : withoutRepeats(ids)) {
        const QString name = anyCard(content, id).name;
        const auto copies = std::ranges::count(ids, id);
        names << (copies > 1 ? Words::tr("%1 ×%2").arg(name, QString::number(copies)) : name);
    }
    return names.join(Words::tr(", "));
}

} // namespace hrd::app
