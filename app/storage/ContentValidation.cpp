#include "app/storage/ContentValidation.h"

#include "app/storage/PerkValidation.h"
#include "app/storage/TeamValidation.h"
#include "game/physics/Field.h"
#include "game/run/AtBatEvents.h"
#include "net/protocol/ContentLayouts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace hrd::app {

namespace {

constexpr std::array<std::string_view, 4> tallyWords{"runners", "target", gloveSource,
                                                     caughtBallSource};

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
        readAll("families.json", m_content.families);
        readAll("bagBalls.json", m_content.bagBalls);
        readAll("tricks.json", m_content.tricks);
        readAll("works.json", m_content.works);
        readAll("dares.json", m_content.dares);
        readAll("leagues.json", m_content.leagues);
        readAll("twists.json", m_content.twists);
        readAll("challenges.json", m_content.challenges);
        readAll("feats.json", m_content.feats);

        m_place = "pitchers.json: ";
        const auto bosses = std::ranges::count_if(m_content.pitchers, &Pitcher::boss);
        expect(bosses > 0 && bosses < std::ssize(m_content.pitchers), "boss",
               "a run needs a pitcher who is a boss, and one who is not");
        expect(bosses == 0 || std::ranges::count_if(m_content.pitchers, &Pitcher::finale) < bosses,
               "finale", "a run needs a boss who is not kept for the ninth inning");
        m_place = "batters.json: [0].";
        expect(m_content.batters.front().unlockCost == 0, "unlockCost",
               "the first batter is the one that everyone starts with, and must be free");
        m_place = "tuning.json: swing.";
        const SwingTuning &swing = m_content.tuning.swing;
        expect(swing.perfectZone <= swing.niceZone, "perfectZone",
               "must not be wider than niceZone");
        expect(swing.chargeFull <= swing.chargeFades, "chargeFullMs",
               "must not be later than chargeFadesMs");
        m_place = "tuning.json: ";
        add(mistakesIn(m_content.tuning));
        return m_problems;
    }

private:
    void expect(bool holds, std::string_view field, std::string_view cause)
    {
        if (!holds)
            m_problems.push_back(fmt::format("{}{}: {}", m_place, field, cause));
    }

    void add(const std::vector<KeyMistake> &mistakes)
    {
        for (const auto &[key, cause] : mistakes)
            expect(false, key, cause);
    }

    template <typename Definition>
    void readAll(std::string_view file, const std::vector<Definition> &definitions)
    {
        for (const Definition &definition : definitions) {
            m_place = fmt::format("{}: [{}].", file, definition.id);
            expect(!definition.id.empty(), "id", "must not be empty");
            expect(std::ranges::count(tallyWords, definition.id) == 0, "id",
                   "a home run's tally keeps this word for itself");
            // A profile's unlocks are one list of ids, so they must differ across files too.
            expect(m_ids.insert(definition.id).second, "id", "something else already has this id");
            if constexpr (requires { definition.perks; }) {
                for (std::size_t index = 0; index < definition.perks.size(); ++index) {
                    for (const auto &[key, cause] :
                         mistakesIn(definition.perks[index], perkHolderOf(definition), m_content))
                        expect(false, fmt::format("perks[{}].{}", index, key), cause);
                }
            }
            if constexpr (requires { definition.ballId; })
                expect(definition.ballId.empty() || find(m_content.balls, definition.ballId),
                       "ballId", fmt::format("balls.json has no \"{}\"", definition.ballId));
            if constexpr (requires { definition.feat; })
                expect(definition.feat.empty() || find(m_content.feats, definition.feat), "feat",
                       fmt::format("feats.json has no \"{}\"", definition.feat));
            if constexpr (requires { mistakesIn(definition, m_content); })
                add(mistakesIn(definition, m_content));
            if constexpr (requires { check(definition); })
                check(definition);
        }
    }

    void check(const Item &item)
    {
        expect(item.family.empty() || find(m_content.families, item.family), "family",
               fmt::format("families.json has no \"{}\"", item.family));
        expect(item.kind == ItemKind::Item || item.rarity != Rarity::Legendary, "rarity",
               "only an item can be legendary, and a bat cannot");
    }

    void check(const BagBall &ball)
    {
        expect(ball.rarity != Rarity::Legendary, "rarity", "only an item can be legendary");
    }

    void check(const Trick &trick)
    {
        expect(trick.rarity != Rarity::Legendary, "rarity", "only an item can be legendary");
        expect(trick.use == TrickUse::Plate || trick.lasts == Duration::Instant, "lasts",
               "only a trick for the plate can last");
        expect(!trick.perks.empty(), "perks", "a trick with no perks can never be used");
        expect(trick.use != TrickUse::OnBall || !m_content.bagBalls.empty(), "use",
               "there is no bag, since bagBalls.json has no balls");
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
        expect(pitcher.boss || !pitcher.finale, "finale",
               "only a boss can be kept for the ninth inning");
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
