#pragma once

#include "tests/shell/WithCards.h"

namespace hrd::test {

/// withCards(), for someone who has finished a run. Everyone starts with 20 coins. The first
/// batter starts with the Abacus and the Bell, and the second with the Cup and the Bell.
inline ShellOptions withTeamPlay()
{
    ShellOptions options = withCards();
    options.profile.runs = 1;
    Content &content = options.content;
    content.tuning.shop.startingCoins = 20;
    holdItems(options);
    Item cup = *find(content.items, "Bell");
    cup.id = cup.name = "Cup";
    content.items.push_back(cup);
    content.batters.at(1).kit = {"Cup", "Bell"};
    return options;
}

/// Two dares, of which a home run wins the first and loses the second.
inline void offerTwoDares(ShellOptions &options)
{
    options.content.dares = {{{"slug", "Slug", "Hit a home run."}, {}, false, 2, 5},
                             {{"shy", "Shy", "Hit no home run."}, {}, true, 3, 7}};
}

/// Two works at 4 coins a player, in the first shop.
inline void offerTwoWorks(ShellOptions &options)
{
    options.content.tuning.works.afterInnings = {1};
    for (const char *name : {"Porch", "Tower"}) {
        Work work{{{name, name, std::string("The rule of the ") + name}}};
        work.share = 4;
        options.content.works.push_back(work);
    }
}

/// This window hosts and bats first. Sam plays the second batter.
inline TestPeer &hostWithSam(Shell &shell)
{
    shell.host();
    TestPeer &sam = shell.room().join(
        Join{{.name = "Sam", .batterId = shell.room().content().batters.at(1).id}});
    sam.pressReady();
    shell.settle();
    return sam;
}

/// Plays on to the next shop, and leaves its free cards for later.
inline void playToTheOffers(Shell &shell)
{
    shell.room().clearInning();
    const int inning = shell.room().run().inning;
    shell.room().runUntil([&] {
        return shell.screen() == Screen::Shop
               && shell.session()->show().state().run.value().inning == inning;
    });
    shell.settle();
    while (shell.game().room()->shop()->view().step != ShopStep::Offers)
        shell.press(Qt::Key_Escape);
}

} // namespace hrd::test
