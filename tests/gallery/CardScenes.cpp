#include "tests/gallery/Scenes.h"

#include <linux/input-event-codes.h>

namespace hrd::test::gallery {

using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

namespace {

/// Gives a card at the start of each shop.
Perk gift(Effect effect, double amount, const std::string &card = {})
{
    return {.on = Trigger::Pay, .effect = effect, .amount = amount, .card = card};
}

void captureSheet(GalleryWindow &gallery, const QString &state, int page)
{
    gallery.game().room()->pause()->setCardsWanted(true);
    gallery.passUntil([&] { return gallery.game().room()->pause()->areCardsShown(); });
    gallery.rest();
    for (int turn = 0; turn < page; ++turn)
        gallery.press(Qt::Key_Right);
    gallery.capture(state);
    gallery.game().room()->pause()->setCardsWanted(false);
}

/// From the shop's first step to its offers, with a card selected and a target being chosen.
void captureShopSteps(GalleryWindow &gallery, const QString &state)
{
    ShopModel &shop = *gallery.game().room()->shop();
    gallery.passTo(Segment::Shop);
    gallery.pass(9s);
    gallery.captureNow(state + "-free");
    while (shop.view().step != ShopStep::Offers) {
        shop.back();
        gallery.rest();
    }
    gallery.choose(shop.view().build.at(2).value<ItemCard>().name);
    gallery.capture(state + "-selected");
    gallery.press(Qt::Key_Escape);
    shop.use(trickCard(gallery.game().content(), "paint-pot"));
    gallery.capture(state + "-target");
    shop.back();
    gallery.rest();
    gallery.layOut();
    shop.ready();
    gallery.capture(state + "-leaving");
}

void captureBossInning(GalleryWindow &gallery, const QString &state)
{
    gallery.room().playTo(Stage::Batting);
    gallery.passTo(Segment::PreRoll);
    gallery.rest();
    gallery.tap(KEY_E);
    passIntoPitch(gallery, 0.6);
    gallery.tap(KEY_Q);
    gallery.captureNow(state + "-pitch");
    play(gallery, {Try::Miss});
    gallery.capture(state + "-miss");
    play(gallery, {Try::HomeRun});
    gallery.passUntil([&] {
        const ShownPlay &homeRun = gallery.show().play().value();
        return homeRun.tallyStepsShown(gallery.session()->now())
               > std::ssize(homeRun.call.value().tally);
    });
    gallery.captureNow(state + "-tally");
}

void loseTheRun(GalleryWindow &gallery)
{
    // Some cards turn a fly out into a home run, which may clear the inning.
    while (gallery.room().phase() != Phase::Over)
        gallery.room().loseInning();
    passToResults(gallery);
}

} // namespace

Content withFullKits(Content content)
{
    for (Batter &batter : content.batters) {
        batter.kit = {"backpack", "magic-hat", "scrapbook", "diamond", "house-of-cards"};
        batter.perks = {gift(Effect::MakeBall, 5), gift(Effect::MakeTrick, 1, "paint-pot"),
                        gift(Effect::MakeItem, 2)};
        batter.perks.insert(batter.perks.begin(), gift(Effect::MakeTrick, 1, "dynamite"));
    }
    // A ball that changes the flight could keep a scripted swing in the park.
    for (BagBall &ball : content.bagBalls)
        std::erase_if(ball.perks, [](const Perk &perk) { return perk.on == Trigger::Swing; });
    return content;
}

void captureSoloCards(GalleryWindow &gallery)
{
    gallery.game().solo()->start({}, 0, "7");
    gallery.rest();
    captureSheet(gallery, "bosses", 1);
    gallery.room().clearInning();
    captureShopSteps(gallery, "shop");
    gallery.room().clearInning();
    gallery.passTo(Segment::Shop);
    captureBossInning(gallery, "boss");
    gallery.room().clearInning();
    captureShopSteps(gallery, "reward");
    captureSheet(gallery, "sheet", 0);
    loseTheRun(gallery);
    gallery.captureNow("results");
}

void captureTeamCards(GalleryWindow &gallery)
{
    gallery.openLobby(4, true, seededRoom());
    TestRoom &room = gallery.room();
    startRun(gallery);
    room.clearInning();
    captureShopSteps(gallery, "shop");
    room.clearInning();
    gallery.passTo(Segment::Shop);
    room.playTo(Stage::Map);
    gallery.pass(8s);
    gallery.captureNow("map");
    captureSheet(gallery, "sheet", 1);
    room.playTo(Stage::Batting);
    if (room.run().batter() == gallery.me().id())
        play(gallery, {Try::FlyOut});
    gallery.passUntil([&] {
        return gallery.show().shot().segment == Segment::PreRoll && !gallery.me().client().turn();
    });
    gallery.tap(KEY_E);
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("waiting");
    gallery.game().room()->wantDashboard(true);
    gallery.capture("dashboard");
    loseTheRun(gallery);
    gallery.captureNow("results");
}

} // namespace hrd::test::gallery
