#include "game/bots/Studies.h"

#include <array>

namespace hrd::game {

namespace {

constexpr std::array<std::pair<const char *, Skill>, 3> skillLabels{
    {{"novice", Skill::Novice}, {"average", Skill::Average}, {"expert", Skill::Expert}}};
constexpr std::array<std::pair<const char *, Difficulty>, 3> difficultyLabels{
    {{"Rookie", Difficulty::Rookie}, {"Pro", Difficulty::Pro}, {"Legend", Difficulty::Legend}}};

/// Collects variations of one trial.
class StudyBuilder
{
public:
    explicit StudyBuilder(const Trial &base)
        : m_base(base)
    {
    }

    Trial &add(std::string label)
    {
        m_cells.push_back({std::move(label), m_base});
        return m_cells.back().trial;
    }

    /// A variation in which every seat has `value`.
    template <typename Value>
    Trial &add(std::string label, Value SimulatedSeat::*member, const Value &value)
    {
        Trial &trial = add(std::move(label));
        for (SimulatedSeat &contender : trial.team)
            contender.*member = value;
        return trial;
    }

    [[nodiscard]] std::vector<StudyRow> cells() && { return std::move(m_cells); }

private:
    const Trial &m_base;
    std::vector<StudyRow> m_cells;
};

void addTable(StudyBuilder &sheet)
{
    for (const auto &[difficultyLabel, difficulty] : difficultyLabels) {
        for (const auto &[skillLabel, skill] : skillLabels)
            sheet
                .add(std::string(difficultyLabel) + ", " + skillLabel, &SimulatedSeat::skill, skill)
                .difficulty = difficulty;
    }
}

void addTeams(StudyBuilder &sheet, const SimulatedSeat &member)
{
    for (std::size_t players = 1; players <= maxPlayers; ++players)
        sheet.add("team of " + std::to_string(players)).team.assign(players, member);
    sheet.add("3 and an assisted novice").team = {
        member, member, member, {.skill = Skill::Novice, .assist = true}};
}

void addBuilds(StudyBuilder &sheet)
{
    sheet.add("whatever comes", &SimulatedSeat::strategy, Strategy::Sensible);
    sheet.add("pull", &SimulatedSeat::strategy, Strategy::Pull);
    sheet.add("push", &SimulatedSeat::strategy, Strategy::Push);
    sheet.add("moon shots", &SimulatedSeat::strategy, Strategy::MoonShots);
    sheet.add("line drives", &SimulatedSeat::strategy, Strategy::LineDrives);
    sheet.add("full bases", &SimulatedSeat::strategy, Strategy::AlwaysSlap);
    sheet.add("never buys", &SimulatedSeat::strategy, Strategy::NoBuy);
}

void addSlaps(StudyBuilder &sheet)
{
    for (const auto &[label, strategy] : {std::pair("always slaps", Strategy::AlwaysSlap),
                                          std::pair("never slaps", Strategy::NeverSlap)}) {
        sheet.add(label, &SimulatedSeat::strategy, strategy);
        sheet.add(std::string(label) + ", goals x1.5", &SimulatedSeat::strategy, strategy)
            .goalScale *= 1.5;
    }
}

void addItems(StudyBuilder &sheet, const Content &content)
{
    // Every effect is measured against one of these baselines, so their noise would shift the whole
    // table.
    constexpr int timesTheRuns = 5;
    Trial &nothing = sheet.add("nothing");
    nothing.runs *= timesTheRuns;
    if (nothing.keepsGift) {
        const Batter &batter = findOrFirst(content.batters, nothing.team.at(0).batterId);
        Trial &firstBat = sheet.add("the first bat");
        firstBat.giftId = batter.batId;
        firstBat.runs *= timesTheRuns;
    }
    for (const Item &item : content.items) {
        if (item.sold)
            sheet.add(item.name).giftId = item.id;
    }
}

} // namespace

std::vector<StudyRow> cellsOf(const Content &content, Study study, const Trial &base)
{
    StudyBuilder sheet(base);
    switch (study) {
    case Study::Table:
        addTable(sheet);
        break;
    case Study::Teams:
        addTeams(sheet, base.team.at(0));
        break;
    case Study::Builds:
        addBuilds(sheet);
        break;
    case Study::Slaps:
        addSlaps(sheet);
        break;
    case Study::Parks:
        for (const Park &park : content.parks)
            sheet.add(park.name).parkId = park.id;
        break;
    case Study::Batters:
        for (const Batter &batter : content.batters)
            sheet.add(batter.name, &SimulatedSeat::batterId, batter.id);
        break;
    case Study::Items:
        addItems(sheet, content);
        break;
    case Study::Families:
        for (const Family &family : content.families)
            sheet.add(family.name).familyId = family.id;
        break;
    case Study::Thought:
        sheet.add("sensible", &SimulatedSeat::strategy, Strategy::Sensible);
        sheet.add("stalls", &SimulatedSeat::strategy, Strategy::Stall);
        sheet.add("ignores the boss", &SimulatedSeat::strategy, Strategy::IgnoresBoss);
        sheet.add("careless", &SimulatedSeat::strategy, Strategy::Careless);
        break;
    case Study::Feeding:
        sheet.add("sensible", &SimulatedSeat::strategy, Strategy::Sensible);
        sheet.add("feeds one player", &SimulatedSeat::strategy, Strategy::Feed);
        break;
    case Study::Leagues:
        sheet.add("no league").league = 0;
        for (int league = 1; const Modifier &handicap : content.leagues) {
            sheet.add(std::to_string(league) + ": " + handicap.name).league = league;
            league += 1;
        }
        break;
    case Study::Challenges:
        for (const Challenge &challenge : content.challenges)
            sheet.add(challenge.name).challengeId = challenge.id;
        break;
    }
    return std::move(sheet).cells();
}

} // namespace hrd::game
