#pragma once

#include "tests/shell/AtThePlate.h"

namespace hrd::test {

/// The test content with one ball for the bag, three tricks, a family and two items that are not
/// sold. A shop then gives a free pick.
inline ShellOptions withCards()
{
    ShellOptions options;
    options.settings.cutscenes = false;
    Content &content = options.content;
    content.families = {{{"odd", "Oddities", "Cards that only tests hold."}}};
    content.bagBalls = {{{"egg", "Egg", "It breaks on a strike."}}};
    content.bagBalls[0].perks = {{.on = Trigger::Strike, .effect = Effect::BreakBall, .amount = 1}};
    content.tricks = {{{"boom", "Boom", "Quadruples the next home run."}},
                      {{"paint", "Paint", "Turns a ball into an egg."}},
                      {{"etch", "Etch", "An item works twice."}}};
    content.tricks[0].lasts = Duration::HomeRun;
    content.tricks[0].perks = {{.effect = Effect::TimesMult, .amount = 4}};
    content.tricks[1].use = TrickUse::OnBall;
    content.tricks[1].perks = {
        {.on = Trigger::Use, .effect = Effect::PaintBall, .amount = 1, .card = "egg"}};
    content.tricks[2].use = TrickUse::OnItem;
    content.tricks[2].perks = {{.on = Trigger::Use, .effect = Effect::Engrave, .amount = 1}};
    for (const char *name : {"Abacus", "Bell"}) {
        Item item{{name, name, std::string("The rule of the ") + name}};
        item.sold = false;
        item.family = "odd";
        content.items.push_back(item);
    }
    return options;
}

/// The batter's build starts with the Abacus, which has these perks, and the Bell.
inline void holdItems(ShellOptions &options, const std::vector<Perk> &perks = {})
{
    std::ranges::find(options.content.items, "Abacus", &Item::id)->perks = perks;
    options.content.batters.front().kit = {"Abacus", "Bell"};
}

/// Each shop opens by giving every player these cards. Balls go to the pocket last.
inline void dealAtEachShop(ShellOptions &options, int eggs, const Names &tricks)
{
    std::vector<Perk> &perks = options.content.batters.front().perks;
    if (eggs > 0)
        perks.push_back({.on = Trigger::Pay,
                         .effect = Effect::MakeBall,
                         .amount = double(eggs),
                         .card = "egg"});
    for (const std::string &id : tricks)
        perks.push_back({.on = Trigger::Pay, .effect = Effect::MakeTrick, .amount = 1, .card = id});
}

/// Every ball but the pocket's is an egg, and the hand holds Boom and Paint.
inline ShellOptions withAFullKit()
{
    ShellOptions options = withCards();
    dealAtEachShop(options, options.content.tuning.bag - 1, {"boom", "paint"});
    return options;
}

/// Plays on to the second inning, before its first pitch.
inline void playPastTheFirstShop(Shell &shell)
{
    shell.playTo(Stage::Shop);
    shell.playTo(Stage::Batting);
    shell.room().runUntil([&] { return shell.room().run().turnOrNone().begun; });
    shell.settle();
}

} // namespace hrd::test
