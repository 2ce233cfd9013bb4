#include "game/run/Swaps.h"
#include "tests/gallery/Scenes.h"
#include "tests/shell/rig/HitToCentre.h"

#include <linux/input-event-codes.h>
#include <stdexcept>

namespace hrd::test::gallery {

using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

namespace {

TestPeer &teammate(GalleryWindow &gallery, std::size_t number)
{
    return gallery.room().player(gallery.players().at(number));
}

/// Everyone votes, and the window's player, who is the host, drops to second in the order.
void captureVote(GalleryWindow &gallery)
{
    MapModel &map = *gallery.game().room()->map();
    const std::vector<std::string> dares = gallery.room().run().current().dares;
    teammate(gallery, 1).send(Command(DareVote{.dareId = dares.at(0)}));
    teammate(gallery, 2).send(Command(DareVote{.dareId = dares.at(0)}));
    teammate(gallery, 3).send(Command(DareVote()));
    map.vote(QString::fromStdString(dares.at(0)));
    map.exchangeWithNext(0);
    gallery.capture("map");
    gallery.game().room()->pause()->setCardsWanted(true);
    gallery.rest();
    for (std::size_t turn = 0; turn < gallery.players().size(); ++turn)
        gallery.press(Qt::Key_Right);
    gallery.capture("rules");
    gallery.game().room()->pause()->setCardsWanted(false);
    gallery.game().room()->playBall();
    gallery.rest();
}

void captureCatch(GalleryWindow &gallery)
{
    const AtBatModel &atBat = *gallery.game().room()->atBat();
    for (const std::size_t number : {2U, 3U})
        teammate(gallery, number).send(Command(CallShot{.section = 7}));
    gallery.passTo(Segment::PreRoll);
    gallery.game().room()->placeGlove(sectionCount / 2);
    gallery.capture("glove");
    hitToCentre(gallery.room());
    gallery.passUntil([&] { return atBat.catching().coming; });
    const Instant landing = gallery.show().landingTime().value();
    gallery.pass(landing - gallery.session()->now() - 600ms);
    gallery.captureNow("catch");
    gallery.pass(landing - gallery.session()->now());
    gallery.tap(KEY_SPACE);
    gallery.pass(900ms);
    gallery.captureNow("caught");
}

/// A swap that the rules allow between two players.
SwapOffer swapBetween(const TestRoom &room, const Player &giver, const Player &taker)
{
    for (const OwnedItem &give : giver.items) {
        for (const OwnedItem &take : taker.items) {
            SwapOffer offer{room.run().inning, giver.seat.id, taker.seat.id, give.id, take.id};
            if (obstacleTo(room.content(), room.run(), offer) == Refusal::None)
                return offer;
        }
    }
    throw std::runtime_error("These two have nothing to swap");
}

void captureSwaps(GalleryWindow &gallery)
{
    ShopModel &shop = *gallery.game().room()->shop();
    TestPeer &partner = teammate(gallery, 1);
    const ItemCard wanted =
        anyCard(gallery.game().content(),
                swapBetween(gallery.room(), gallery.me().player(), partner.player()).take);
    shop.lookAt(int(partner.id()));
    gallery.rest();
    shop.point(shop.view().teammate.offers.at(1).value<ItemCard>());
    gallery.choose(wanted.name);
    gallery.capture("teammate");
    shop.askFor(wanted);
    gallery.capture("giving");
    shop.chooseTarget(shop.view().likeliestTarget);
    gallery.rest();
    partner.send(Command(swapBetween(gallery.room(), partner.player(), gallery.me().player())));
    shop.open(ShopStep::SwapIn);
    gallery.pass(8s);
    gallery.captureNow("swap");
    shop.answerSwap(false);
    gallery.rest();
}

void captureWorks(GalleryWindow &gallery)
{
    TestRoom &room = gallery.room();
    const Offer work = room.run().table.works.at(1);
    const auto pledgeAll = [&](int coins) {
        for (const std::string &name : gallery.players())
            room.player(name).send(Command(
                Pledge{.inning = room.run().inning, .workId = work.itemId, .coins = coins}));
    };
    pledgeAll(1);
    gallery.game().room()->shop()->open(ShopStep::Works);
    gallery.capture("works");
    pledgeAll(work.price / int(gallery.players().size()));
    gallery.capture("works-paid");
    room.playTo(Stage::Map);
    gallery.pass(8s);
    gallery.captureNow("map");
}

} // namespace

void captureTeamPlay(GalleryWindow &gallery)
{
    RoomOptions options = seededRoom();
    options.setup.league = 2;
    gallery.openLobby(4, true, options);
    TestRoom &room = gallery.room();
    startRun(gallery);
    captureVote(gallery);
    room.playTo(Stage::Batting);
    captureCatch(gallery);
    const auto isSomeoneUp = [&] { return room.run().turn && !room.run().turnOrNone().over; };
    gallery.passUntil(isSomeoneUp);
    while (!room.run().turnOrNone().start.encore) {
        room.batter().bat(Try::HomeRun);
        gallery.passUntil(isSomeoneUp);
    }
    gallery.passTo(Segment::InningEnd);
    gallery.capture("cleared");
    gallery.passTo(Segment::PreRoll);
    gallery.capture("encore");
    play(gallery, {Try::HomeRun});
    gallery.capture("encore-home-run");
    room.clearInning();
    gallery.passTo(Segment::Shop);
    gallery.game().room()->shop()->back();
    gallery.capture("pay");
    room.playTo(Stage::Batting);
    while (room.batter().id() != gallery.me().id())
        room.batter().bat(Try::FlyOut);
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("batting");
}

void captureTable(GalleryWindow &gallery)
{
    gallery.openLobby(4, true, seededRoom());
    TestRoom &room = gallery.room();
    ShopModel &shop = *gallery.game().room()->shop();
    startRun(gallery);
    while (room.run().table.works.empty())
        room.clearInning();
    gallery.passUntil([&] { return !gallery.show().state().run.value().table.works.empty(); });
    gallery.passTo(Segment::Shop);
    gallery.rest();
    while (shop.view().step != ShopStep::Offers) {
        shop.back();
        gallery.rest();
    }
    const Player &me = gallery.me().player();
    for (const std::size_t number : {1U, 2U, 3U}) {
        const std::string card = number < 3 ? me.stall.offers.at(0).itemId : me.items.at(1).id;
        teammate(gallery, number).send(Notice(Point{.owner = me.seat.id, .cardId = card}));
    }
    teammate(gallery, 1).send(Notice(Chat{.text = "Take that one, and I will pay for the porch"}));
    gallery.pass(8s);
    gallery.captureNow("pointed-at");
    captureSwaps(gallery);
    captureWorks(gallery);
}

void captureExtraInnings(GalleryWindow &gallery)
{
    gallery.game().solo()->start({}, 0, "7");
    TestRoom &room = gallery.room();
    gallery.rest();
    while (room.phase() != Phase::Over)
        room.clearInning();
    passToResults(gallery);
    gallery.session()->send(LobbyRequest(PlayOn()));
    gallery.passTo(Segment::Shop);
    gallery.capture("shop");
    room.playTo(Stage::Map);
    gallery.capture("map");
    room.playTo(Stage::Batting);
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("batting");
    room.loseInning();
    gallery.passUntil([&] { return gallery.show().shot().waits; });
    gallery.capture("over");
}

} // namespace hrd::test::gallery
