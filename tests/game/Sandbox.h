#pragma once

#include "app/storage/ContentValidation.h"
#include "tests/support/TestContent.h"
#include "tests/support/TestRun.h"

#include <stdexcept>

namespace hrd::test {

using PerkList = std::vector<Perk>;
using Ids = std::vector<std::string>;

/// A run in which a test writes its own cards. The wall is 330 ft away and has no targets, no goal
/// is in reach, and the bag's one kind of ball, "marble", has no perks. A card that the content
/// check refuses throws.
struct Sandbox : TestRun
{
    explicit Sandbox(int players = 1, const RunSetup &setup = {})
        : TestRun(bareContent(), players, setup)
    {
    }

    [[nodiscard]] static Content bareContent()
    {
        Content bare = testContentWithGoal(1'000'000'000);
        bare.parks.front().wall = {{-45, 330, 8}, {45, 330, 8}};
        bare.parks.front().targets.clear();
        bare.bagBalls = {{{"marble"}}};
        return bare;
    }

    void defineItem(const std::string &id, const PerkList &perks, ItemKind kind = ItemKind::Item)
    {
        Item item{{id, id}, kind};
        item.sold = false;
        item.perks = perks;
        content.items.push_back(item);
        check();
    }

    /// Puts it in the player's next slot. It sells for 2.
    void hold(const std::string &id, const PerkList &perks, int owner = 0)
    {
        defineItem(id, perks);
        player(owner).items.push_back({id, 2});
    }

    /// Makes every ball of the first player's bag one of these.
    void fillBag(const std::string &id, const PerkList &perks)
    {
        content.bagBalls.push_back({{id, id}});
        content.bagBalls.back().perks = perks;
        check();
        for (OwnedBall &ball : player().bag.balls)
            ball = {id};
    }

    void holdTrick(const std::string &id, const PerkList &perks, Duration lasts = Duration::Instant,
                   TrickUse use = TrickUse::Plate, int owner = 0)
    {
        content.tricks.push_back({{id, id}, Rarity::Common, {}, {}, use, lasts, perks});
        check();
        player(owner).hand.held.push_back(id);
    }

    /// Makes the present inning's pitcher a boss with this rule.
    void faceBoss(const PerkList &perks)
    {
        Pitcher boss = content.pitchers.front();
        boss.id = run().current().pitcherId = "boss";
        boss.boss = run().current().boss = true;
        boss.perks = perks;
        content.pitchers.push_back(boss);
        check();
    }

    /// The mult of the next pitch's home run. Throws if there is none.
    double multOf(const Stroke &stroke = {})
    {
        const PlayFeed play = bat(stroke);
        if (play.outcome != Outcome::HomeRun)
            throw std::logic_error("That was no home run");
        return play.tally.empty() ? 1 : play.tally.back().mult.value();
    }

    [[nodiscard]] Ids itemIds()
    {
        Ids ids;
        for (const OwnedItem &item : player().items)
            ids.push_back(item.id);
        return ids;
    }

    void check() const
    {
        if (const Ids problems = validateContent(content); !problems.empty())
            throw std::logic_error(problems.front());
    }
};

[[nodiscard]] inline Perk perkOn(Trigger on, Effect effect, double amount = 1,
                                 Which of = Which::Self)
{
    return {.on = on, .effect = effect, .amount = amount, .of = of};
}

[[nodiscard]] inline Perk onHomeRun(Effect effect, double amount = 1, Which of = Which::Self)
{
    return perkOn(Trigger::HomeRun, effect, amount, of);
}

[[nodiscard]] inline Perk copyOf(Which of)
{
    return perkOn(Trigger::Build, Effect::Copy, 1, of);
}

} // namespace hrd::test
