#include "tests/content/WildContent.h"

#include "app/storage/ContentValidation.h"
#include "app/storage/PerkValidation.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/support/TeamContent.h"

#include <functional>
#include <type_traits>
#include <utility>

namespace hrd::test {

namespace {

/// Changes content one value at a time, and takes back each change that the check refuses. It walks
/// the layouts, so a new field of the content is covered with no change here.
class ContentMutator
{
public:
    ContentMutator(Content &content, Random random)
        : m_content(content)
        , m_random(random)
        , m_shareChanged(oneOf({0, 0.05, 0.2, 0.6}))
    {
    }

    template <typename T>
    void mutate(T &value, const Limits &limits)
    {
        if constexpr (Described<T>) {
            // The fields that decide what perks a card may have come before its perks.
            if constexpr (requires { value.perks; })
                m_holder = [&value] { return perkHolderOf(value); };
            layout<T>.forEach([&](const auto &field) { mutate(field.of(value), field.limits); });
        } else if constexpr (std::is_same_v<T, std::vector<Perk>>) {
            replacePerks(value, limits);
        } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Colour>) {
            // Names and colours change no rule.
        } else if constexpr (requires { value.front(); }) {
            for (auto &element : value)
                mutate(element, limits);
        } else if (m_random.chance(m_shareChanged)) {
            const T before = std::exchange(value, wildValue<T>(limits));
            if (!validateContent(m_content).empty())
                value = before;
        }
    }

private:
    [[nodiscard]] double oneOf(std::initializer_list<double> values)
    {
        return m_random.pick(values, [](double) { return 1.0; });
    }

    template <typename T>
    [[nodiscard]] T wildValue(const Limits &limits)
    {
        if constexpr (Named<T>) {
            return T(m_random.below(int(names<T>.size())));
        } else if constexpr (std::is_same_v<T, bool>) {
            return m_random.chance(0.5);
        } else {
            const double number =
                oneOf({limits.min, limits.max, m_random.between(limits.min, limits.max)});
            return T(std::conditional_t<std::is_same_v<T, double>, double, std::int64_t>(number));
        }
    }

    /// Any effect on a trigger that has it, with any other keys, so the check refuses most.
    [[nodiscard]] Perk wildPerk()
    {
        Perk perk{.effect = wildValue<Effect>({}),
                  .amount = oneOf({-10'000, -3, -0.5, 0, 0.5, 1, 1, 3, 8, 10'000, 10'000}),
                  .reach = m_random.chance(0.6) ? Reach::Self : wildValue<Reach>({})};
        do
            perk.on = wildValue<Trigger>({});
        while (!infoOf(perk.effect).worksOn(perk.on));
        if (infoOf(perk.effect).subject() != Subject::Nothing && m_random.chance(0.7))
            perk.of = wildValue<Which>({});
        if (m_random.chance(0.15))
            perk.limit = int(oneOf({1, 2, 1000}));
        if (m_random.chance(0.3))
            perk.card = wildCardFor(perk.effect);
        if (m_random.chance(0.4))
            perk.per = wildValue<Fact>({});
        while (perk.when.size() < 3 && m_random.chance(0.3)) {
            Condition &condition = perk.when.emplace_back(Condition{wildValue<Fact>({})});
            if (m_random.chance(0.4))
                condition.min = oneOf({0, 0.5, 2, 10'000});
            if (m_random.chance(0.4))
                condition.max = oneOf({0, 2, 10'000});
        }
        return perk;
    }

    [[nodiscard]] std::string wildCardFor(Effect effect)
    {
        const auto anyOf = [this](const auto &cards) {
            return m_random.pick(cards, [](const Card &) { return 1.0; }).id;
        };
        if (effect == Effect::MakeBall || effect == Effect::PaintBall)
            return anyOf(m_content.bagBalls);
        if (effect == Effect::MakeTrick)
            return anyOf(m_content.tricks);
        return effect == Effect::MakeItem ? anyOf(m_content.items) : "";
    }

    void replacePerks(std::vector<Perk> &perks, const Limits &limits)
    {
        const PerkHolder holder = m_holder();
        const int fewest = int(holder.kind == PerkHolder::Trick);
        const auto count =
            m_random.chance(0.03) ? limits.maxCount : std::size_t(fewest + m_random.below(5));
        perks.clear();
        while (perks.size() < count) {
            if (const Perk perk = wildPerk(); mistakesIn(perk, holder, m_content).empty())
                perks.push_back(perk);
        }
    }

    Content &m_content;
    Random m_random;
    double m_shareChanged;
    /// Of the card that is being changed.
    std::function<PerkHolder()> m_holder;
};

} // namespace

Content wildContent(Random random)
{
    // Low goals let most runs reach the shop, and high ones make for long turns.
    Content content = teamContent(random.chance(0.7) ? 300 : 1'000'000);
    // Full kits put the items' perks to work from the first pitch.
    for (Batter &batter : content.batters) {
        batter.kit.clear();
        for (const Item &item : content.items) {
            if (item.kind == ItemKind::Item && batter.kit.size() < 4 && random.chance(0.5))
                batter.kit.push_back(item.id);
        }
    }
    // Wild perks may leave no room for a trick.
    std::erase(content.challenges.front().kit, "refill");
    ContentMutator(content, random.branch(1)).mutate(content, {});
    // Wild rules often leave no way to score, so some contents pay for every pitch.
    if (random.chance(0.6)) {
        for (Batter &batter : content.batters) {
            batter.perks.resize(std::min(batter.perks.size(), perkList.maxCount - 1));
            batter.perks.push_back({.on = Trigger::Play, .effect = Effect::Points, .amount = 100});
        }
    }
    return content;
}

} // namespace hrd::test
