#include "app/views/AlmanacView.h"

#include "app/views/PastRunWords.h"
#include "app/views/Words.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// A profile from before the almanac lists nothing as met, but its player knows what they bought.
bool hasMet(const Profile &profile, const std::string &id)
{
    return std::ranges::binary_search(profile.met, id) || profile.hasUnlocked(id);
}

QString wayToOpen(const Content &content, const Profile &profile, const auto &definition)
{
    if (const Feat *feat = find(content.feats, definition.feat);
        feat && !profile.hasUnlocked(feat->id))
        return Words::tr("Earn the feat %1: %2")
            .arg(contentText(feat->name), contentText(feat->text));
    if constexpr (requires { definition.unlockCost; })
        return Words::tr("Unlock it in the clubhouse for %1 meta points.")
            .arg(Words::number(definition.unlockCost));
    else
        return {};
}

AlmanacCard kitEntry(const Content &content, const Profile &profile, const auto &definition)
{
    AlmanacCard card{.met = hasMet(profile, definition.id), .locked = !profile.owns(definition)};
    if (card.locked)
        card.howToOpen = wayToOpen(content, profile, definition);
    if (card.met)
        card.item = anyCard(content, definition.id);
    return card;
}

AlmanacCard pitcherEntry(const Content &content, const Pitcher &pitcher)
{
    const PitcherCard card = pitcherCard(content, pitcher.id);
    QStringList lines{card.text, card.ball, card.mix, card.tell};
    lines.removeAll(QString());
    return {.met = true,
            .item = {.name = card.name,
                     .text = lines.join('\n'),
                     .kindName = card.boss ? Words::tr("BOSS") : Words::tr("PITCHER")},
            .face = card.face,
            .boss = card.boss};
}

AlmanacCard dareEntry(const Dare &dare)
{
    return {.met = true,
            .item = {.name = contentText(dare.name),
                     .text = Words::tr("%1\nCoins for each player: %2 at stake, %3 to win.")
                                 .arg(contentText(dare.text), QString::number(dare.stake),
                                      QString::number(dare.prize)),
                     .kindName = Words::tr("DARE")}};
}

QVariantList almanacSections(const Content &content, const Profile &profile)
{
    QVariantList sections;
    const auto add = [&](const QString &title, const QVariantList &cards) {
        const auto met = std::ranges::count_if(
            cards, [](const QVariant &card) { return card.value<AlmanacCard>().met; });
        if (!cards.isEmpty())
            sections << QVariant::fromValue(AlmanacSection{title, cards, int(met)});
    };
    const auto ofKit = [&](const auto &card) { return kitEntry(content, profile, card); };
    const auto ifMet = [&](const auto &definitions, const auto &entryOf) {
        return viewsOf(definitions, [&](const auto &each) {
            return hasMet(profile, each.id) ? entryOf(each) : AlmanacCard();
        });
    };
    QVariantList items;
    QVariantList bats;
    for (const Item &item : content.items)
        (item.kind == ItemKind::Bat ? bats : items) << QVariant::fromValue(ofKit(item));
    add(Words::tr("ITEMS"), items);
    add(Words::tr("BATS"), bats);
    add(Words::tr("BALLS"), viewsOf(content.bagBalls, ofKit));
    add(Words::tr("TRICKS"), viewsOf(content.tricks, ofKit));
    add(Words::tr("PITCHERS"),
        ifMet(content.pitchers, [&](const Pitcher &each) { return pitcherEntry(content, each); }));
    add(Words::tr("WORKS"), ifMet(content.works, [&](const Work &work) {
            return AlmanacCard{.met = true, .item = workCard(content, work.id)};
        }));
    add(Words::tr("DARES"), ifMet(content.dares, dareEntry));
    return sections;
}

QString obstacleToRepeating(const Content &content, const Profile &profile, const RunSetup &setup)
{
    const Ruleset &rules = setup.rules();
    if (!find(content.parks, setup.parkId)
        || (!rules.challengeId.empty() && !find(content.challenges, rules.challengeId)))
        return Words::tr("It was played with other content.");
    // A guest may have played what they cannot pick themselves.
    if (rules.isOrdinary()
        && (!isOpen(content, profile, setup.parkId, setup.difficulty)
            || rules.league > openLeagues(content, profile, setup.difficulty)))
        return Words::tr("Open its park, difficulty and league to play it alone.");
    return {};
}

PastRunCard pastRunCard(const Content &content, const Profile &profile, const PastRun &run)
{
    const Ruleset &rules = run.setup.rules();
    const Park *park = find(content.parks, run.setup.parkId);
    const DailyTry *first = profile.dailyOn(rules.date);
    PastRunCard card{.runId = text(run.setup.runId),
                     .date = text(run.endedOn),
                     .park = contentText(park ? park->name : run.setup.parkId),
                     .setting = settingOf(content, run.setup),
                     .outcome = outcomeOf(run),
                     .won = run.won(),
                     .score = double(run.score),
                     .players = run.players,
                     .batter =
                         batterCard(content, profile, findOrFirst(content.batters, run.batterId)),
                     .build = distinctCards(content, run.build),
                     .buildNames = countedNames(content, run.build),
                     .seed = QString::number(run.setup.seed),
                     .obstacle = obstacleToRepeating(content, profile, run.setup)};
    if (first && first->result
        && (first->runId == run.setup.runId || first->runId == rules.extends))
        card.share = textToShare(content, *first->result);
    return card;
}

} // namespace

FeatCard featCard(const Content &content, const Profile &profile, const Feat &feat, bool earned)
{
    FeatCard card{.name = contentText(feat.name),
                  .text = contentText(feat.text),
                  .earned = earned,
                  .count = earned ? feat.deed.count : profile.countOf(feat),
                  .goal = feat.deed.count,
                  .career = feat.career};
    forEachKitCard(content, [&](const auto &each) {
        if (each.feat != feat.id)
            return;
        card.opens << QVariant::fromValue(
            earned ? AlmanacCard{.met = true, .item = anyCard(content, each.id)}
                   : kitEntry(content, profile, each));
    });
    return card;
}

AlmanacView almanacView(const Content &content, const Profile &profile)
{
    constexpr std::array difficulties{Difficulty::Rookie, Difficulty::Pro, Difficulty::Legend};
    QVariantList pastRuns = viewsOf(
        profile.history, [&](const PastRun &run) { return pastRunCard(content, profile, run); });
    std::ranges::reverse(pastRuns);
    return {.sections = almanacSections(content, profile),
            .feats = viewsOf(content.feats,
                             [&](const Feat &feat) {
                                 return featCard(content, profile, feat,
                                                 profile.hasUnlocked(feat.id));
                             }),
            .leagues = leagueCards(content),
            .ladders = viewsOf(difficulties,
                               [&](Difficulty each) {
                                   const DifficultyRecord record = profile.recordOn(each);
                                   return LadderCard{Words::of(each), record.league,
                                                     openLeagues(content, profile, each),
                                                     record.inningsCleared, double(record.score)};
                               }),
            .challenges = challengeCards(content, profile),
            .pastRuns = pastRuns};
}

} // namespace hrd::app
