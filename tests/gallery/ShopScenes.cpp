#include "tests/gallery/Scenes.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

void filmShop(GalleryWindow &gallery, const QString &state, int frames)
{
    constexpr Millis frameTime{50};
    for (int frame = 0; frame < frames; ++frame) {
        gallery.pass(frameTime);
        gallery.save(gallery.draw(), state + QString::asprintf("-%02d", frame));
    }
    gallery.capture(state + "-end");
}

/// Moves the focus to the first offer that can be had, and presses it.
void takeAnOffer(GalleryWindow &gallery)
{
    for (QQuickItem *control : gallery.controls()) {
        if (control->property("sold").isValid() && control->property("available").toBool()
            && !control->property("card").value<ItemCard>().ball) {
            control->forceActiveFocus();
            gallery.rest();
            gallery.press(Qt::Key_Return);
            return;
        }
    }
    throw std::runtime_error("Nothing on offer can be had");
}

void leaveFreeCards(GalleryWindow &gallery)
{
    ShopModel &shop = *gallery.game().room()->shop();
    while (shop.view().step != ShopStep::Offers) {
        shop.back();
        gallery.settle();
    }
}

} // namespace

void captureShopFrames(GalleryWindow &gallery)
{
    ShopModel &shop = *gallery.game().room()->shop();
    gallery.game().solo()->start("harbor-yard", 0, "7");
    for (int inning = 1; inning <= 3; ++inning)
        gallery.room().clearInning();
    gallery.passTo(Segment::Shop);
    filmShop(gallery, "deal", 16);
    takeAnOffer(gallery);
    filmShop(gallery, "reward", 16);
    leaveFreeCards(gallery);
    gallery.pass(1s);
    takeAnOffer(gallery);
    filmShop(gallery, "buy", 16);
    shop.reroll();
    filmShop(gallery, "reroll", 16);
    shop.sell(shop.view().build.at(1).value<ItemCard>().itemId);
    filmShop(gallery, "sell", 16);
}

void captureCouch(GalleryWindow &gallery)
{
    gallery.openLobby(2, true, seededRoom());
    for (const std::size_t seats : {2U, 3U}) {
        gallery.choose("ADD PLAYER HERE");
        gallery.passUntil([&] { return gallery.session()->localSeats().size() == seats; });
    }
    gallery.pass(8s);
    gallery.captureNow("lobby");
    const QString guest = QString::fromStdString(gallery.room().state().roster.players.back().name);
    gallery.choose(gallery.translated("Options for %1").arg(guest));
    gallery.capture("seat-options");
    gallery.press(Qt::Key_Escape);

    startRun(gallery);
    gallery.pass(8s);
    gallery.captureNow("map");
    gallery.room().clearInning();
    gallery.passTo(Segment::Shop);
    leaveFreeCards(gallery);
    gallery.capture("shop");
    const auto next = gallery.game().room()->property("nextSeat").value<PlayerCard>();
    gallery.choose(gallery.translated("Switch to %1").arg(next.name));
    gallery.capture("shop-switched");
}

} // namespace hrd::test::gallery
