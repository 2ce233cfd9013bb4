#include "app/storage/ContentValidation.h"

#include "game/physics/Field.h"
#include "net/protocol/ContentLayouts.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace hrd::app {

namespace {

/// Facts are declared in the order in which a play reveals them.
bool knownOn(Fact fact, Trigger trigger)
{
    const Trigger first = fact >= Fact::DistanceFt    ? Trigger::HomeRun
                          : fact >= Fact::Slap        ? Trigger::Swing
                          : fact >= Fact::SpecialBall ? Trigger::Pitch
                                                      : Trigger::Turn;
    return first == Trigger::Turn || (trigger >= first && trigger <= Trigger::Out);
}

/// Walks all of the content once, and collects its problems.
class ContentValidator
{
public:
    explicit ContentValidator(const Content &content)
        : m_content(content)
    {
    }

    std::vector<std::string> read()
    {
        readAll("parks.json", m_content.parks);
        readAll("batters.json", m_content.batters);
        readAll("pitchers.json", m_content.pitchers);
        readAll("balls.json", m_content.balls);
        readAll("items.json", m_content.items);
        readAll("cosmetics.json", m_content.cosmetics);

        m_place = "pitchers.json: ";
        const auto bosses = std::ranges::count_if(m_content.pitchers, &Pitcher::boss);
        expect(bosses > 0 && bosses < std::ssize(m_content.pitchers), "boss",
               "a run needs a pitcher who is a boss, and one who is not");
        m_place = "batters.json: [0].";
        expect(m_content.batters.front().unlockCost == 0, "unlockCost",
               "the first batter is the one that everyone starts with, and must be free");
        m_place = "tuning.json: swing.";
        const SwingTuning &swing = m_content.tuning.swing;
        expect(swing.perfectZone <= swing.niceZone, "perfectZone",
               "must not be wider than niceZone");
        expect(swing.chargeFull <= swing.chargeFades, "chargeFullMs",
               "must not be later than chargeFadesMs");
        return m_problems;
    }

private:
    void expect(bool holds, std::string_view field, std::string_view cause)
    {
        if (!holds)
            m_problems.push_back(fmt::format("{}{}: {}", m_place, field, cause));
    }

    template <typename Definition>
    void readAll(std::string_view file, const std::vector<Definition> &definitions)
    {
        for (const Definition &definition : definitions) {
            m_place = fmt::format("{}: [{}].", file, definition.id);
            expect(!definition.id.empty(), "id", "must not be empty");
            expect(definition.id != "runners" && definition.id != "target", "id",
                   "a home run's tally keeps this word for itself");
            // A profile's unlocks are one list of ids, so they must differ across files too.
            expect(m_ids.insert(definition.id).second, "id", "something else already has this id");
            if constexpr (requires { definition.perks; }) {
                for (std::size_t index = 0; index < definition.perks.size(); ++index)
                    check(definition.perks[index], fmt::format("perks[{}]", index),
                          std::is_same_v<Definition, Item>);
            }
            if constexpr (requires { definition.ballId; })
                expect(definition.ballId.empty() || find(m_content.balls, definition.ballId),
                       "ballId", fmt::format("balls.json has no \"{}\"", definition.ballId));
            if constexpr (requires { check(definition); })
                check(definition);
        }
    }

    void check(const Perk &perk, const std::string &field, bool ofItem)
    {
        const auto checkFact = [&](Fact fact, const char *key) {
            expect(knownOn(fact, perk.on), field + key,
                   fmt::format(R"("{}" is not known on "{}")", nameOf(fact), nameOf(perk.on)));
            expect(ofItem || fact != Fact::Stacks, field + key, "only items have stacks");
        };
        expect(infoOf(perk.effect).worksOn(perk.on), field + ".effect",
               fmt::format(R"("{}" does nothing on "{}")", nameOf(perk.effect), nameOf(perk.on)));
        expect(ofItem || !infoOf(perk.effect).isItemsOnly(), field + ".effect",
               "only items have stacks");
        if (perk.per)
            checkFact(*perk.per, ".per");
        for (const Condition &condition : perk.when) {
            checkFact(condition.fact, ".when");
            expect(!condition.min || !condition.max || *condition.min <= *condition.max,
                   field + ".when", "min is above max");
        }
    }

    void check(const Park &park)
    {
        const bool rising =
            std::ranges::adjacent_find(park.wall, std::greater_equal(), &WallPost::bearingDeg)
            == park.wall.end();
        expect(rising && park.wall.front().bearingDeg == -foulLineDeg
                   && park.wall.back().bearingDeg == foulLineDeg,
               "wall", "the posts' bearings must rise from -45 to 45");
    }

    void check(const Batter &batter)
    {
        const auto checkItem = [&](const std::string &id, ItemKind kind, const char *field) {
            const Item *item = find(m_content.items, id);
            expect(item && item->kind == kind, field,
                   fmt::format("items.json has no {} \"{}\"", nameOf(kind), id));
        };
        checkItem(batter.batId, ItemKind::Bat, "batId");
        for (const std::string &id : batter.kit)
            checkItem(id, ItemKind::Item, "kit");
        // An item's counter, and its sale, go by its id.
        expect(std::set(batter.kit.begin(), batter.kit.end()).size() == batter.kit.size(), "kit",
               "holds the same item twice");
        expect(std::ssize(batter.kit) <= m_content.tuning.shop.itemSlots, "kit",
               "holds more than tuning.json's itemSlots");
    }

    void check(const Pitcher &pitcher)
    {
        for (const PitchShare &share : pitcher.mix)
            expect(std::ranges::count(m_content.tuning.pitches, share.kind, &PitchTuning::kind)
                       == 1,
                   "mix", fmt::format("tuning.json must describe \"{}\" once", nameOf(share.kind)));
        expect(std::ranges::count(pitcher.mix, pitcher.tellKind, &PitchShare::kind) > 0, "tellKind",
               "is not in the mix");
    }

    const Content &m_content;
    std::string m_place;
    std::set<std::string> m_ids;
    std::vector<std::string> m_problems;
};

} // namespace

std::vector<std::string> validateContent(const Content &content)
{
    return ContentValidator(content).read();
}

} // namespace hrd::app
