#include "app/storage/TeamValidation.h"

#include "game/run/ActivePerk.h"
#include "game/run/Kit.h"
#include "net/protocol/ContentLayouts.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace hrd::app {

namespace {

/// Collects the mistakes of one definition.
struct KeyMistakes
{
    std::vector<KeyMistake> list;

    void expect(bool holds, const char *key, std::string cause)
    {
        if (!holds)
            list.push_back({key, std::move(cause)});
    }
};

KeyMistakes mistakesInDeed(const Deed &deed, const Content &content)
{
    KeyMistakes found;
    for (const Condition &condition : deed.when) {
        const Fact fact = condition.fact;
        found.expect(fact != Fact::Stacks && fact != Fact::Kin, "when",
                     fmt::format(R"(only a perk can test "{}")", nameOf(fact)));
        found.expect(fact < Fact::SpecialBall || isAPlay(deed.on), "when",
                     fmt::format(R"("{}" is not known on "{}")", nameOf(fact), nameOf(deed.on)));
        found.expect(!condition.min || !condition.max || *condition.min <= *condition.max, "when",
                     "min is above max");
    }
    const std::string &id = deed.with;
    if (find(content.bagBalls, id)) {
        found.expect(isAPlay(deed.on), "with",
                     fmt::format(R"(no ball is in play on "{}")", nameOf(deed.on)));
    } else {
        found.expect(
            id.empty() || find(content.parks, id) || find(content.pitchers, id)
                || find(content.batters, id) || find(content.challenges, id),
            "with",
            fmt::format(R"(no park, pitcher, batter, challenge or ball of a bag is "{}")", id));
    }
    return found;
}

/// The slots that a challenge's player starts with: `usual`, and what `effect` adds to them.
int slotsAtTheStart(const Challenge &challenge, const Content &content, Effect effect, int usual)
{
    int count = usual;
    const auto add = [&](const auto *card) {
        for (std::size_t index = 0; card && index < card->perks.size(); ++index) {
            if (card->perks[index].effect == effect)
                count += wholeAmount(card->perks[index].amount);
        }
    };
    add(&challenge);
    add(find(content.parks, challenge.parkId));
    add(find(content.batters, challenge.batterId));
    for (const std::string &id : challenge.kit)
        add(find(content.items, id));
    return count;
}

void checkKit(KeyMistakes &found, const Challenge &challenge, const Content &content)
{
    std::set<std::string> items;
    int bats = 0;
    int balls = 0;
    int tricks = 0;
    for (const std::string &id : challenge.kit) {
        const Item *item = find(content.items, id);
        if (item && item->kind == ItemKind::Bat)
            bats += 1;
        else if (item)
            found.expect(items.insert(id).second, "kit", "holds the same item twice");
        else if (find(content.tricks, id))
            tricks += 1;
        else if (find(content.bagBalls, id))
            balls += 1;
        else
            found.expect(false, "kit", fmt::format(R"(no item, bat, ball or trick is "{}")", id));
    }
    const auto expectRoom = [&](const char *cards, int count, int most) {
        found.expect(count <= most, "kit",
                     fmt::format("holds {} {}, but there is room for {}", count, cards, most));
    };
    const ShopTuning &shop = content.tuning.shop;
    expectRoom("bats", bats, 1);
    expectRoom("balls", balls, content.tuning.bag);
    expectRoom("items", int(items.size()),
               std::clamp(slotsAtTheStart(challenge, content, Effect::ItemSlots, shop.itemSlots), 1,
                          maxItemSlots));
    expectRoom("tricks", tricks,
               std::clamp(slotsAtTheStart(challenge, content, Effect::TrickSlots, shop.trickSlots),
                          0, maxTrickSlots));
}

} // namespace

std::vector<KeyMistake> mistakesIn(const Dare &dare, const Content &content)
{
    if (!isAPlay(dare.deed.on))
        return {{"on",
                 fmt::format(R"(a dare counts plays, and "{}" is not one)", nameOf(dare.deed.on))}};
    return mistakesInDeed(dare.deed, content).list;
}

std::vector<KeyMistake> mistakesIn(const Feat &feat, const Content &content)
{
    const Deed &deed = feat.deed;
    KeyMistakes found = mistakesInDeed(deed, content);
    found.expect(deed.on != Occasion::Won || deed.count == 1 || feat.career, "count",
                 R"(a run is won only once, so a higher count needs "career")");
    found.expect(deed.on != Occasion::Work || !content.works.empty(), "on",
                 "works.json has no works");
    found.expect(deed.on != Occasion::Dare || !content.dares.empty(), "on",
                 "dares.json has no dares");
    const BagBall *ball = find(content.bagBalls, deed.with);
    found.expect(!ball || ball->feat != feat.id, "with",
                 "that ball is locked until this feat is earned");
    return std::move(found.list);
}

std::vector<KeyMistake> mistakesIn(const Challenge &challenge, const Content &content)
{
    KeyMistakes found;
    const auto expectIn = [&](const auto &cards, const char *file, const std::string &id,
                              const char *key) {
        found.expect(find(cards, id) != nullptr, key, fmt::format(R"({} has no "{}")", file, id));
    };
    expectIn(content.parks, "parks.json", challenge.parkId, "parkId");
    expectIn(content.batters, "batters.json", challenge.batterId, "batterId");
    const std::vector<std::string> &families = challenge.families;
    for (const std::string &id : families)
        expectIn(content.families, "families.json", id, "families");
    found.expect(std::set(families.begin(), families.end()).size() == families.size(), "families",
                 "holds the same family twice");
    checkKit(found, challenge, content);
    return std::move(found.list);
}

std::vector<KeyMistake> mistakesIn(const Tuning &tuning)
{
    KeyMistakes found;
    const std::vector<int> &innings = tuning.works.afterInnings;
    found.expect(
        std::ranges::adjacent_find(tuning.teams, std::greater_equal(), &TeamTuning::players)
            == tuning.teams.end(),
        "teams", "must run from the smallest team to the largest, with each size once");
    found.expect(std::ranges::adjacent_find(innings, std::greater_equal()) == innings.end(),
                 "works.afterInnings", "the innings must rise");
    return std::move(found.list);
}

} // namespace hrd::app
