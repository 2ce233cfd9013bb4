#include "game/content/Pacing.h"
#include "tests/gallery/Reels.h"

#include <linux/input-event-codes.h>

namespace hrd::test::gallery {

using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

namespace {

void shootMenu(Studio &studio, const QString &state)
{
    studio.game().room()->pause()->setMenuWanted(true);
    studio.passUntil([&] { return studio.game().room()->pause()->isMenuShown(); });
    studio.shoot(state);
    studio.game().room()->pause()->setMenuWanted(false);
}

void passToResults(Studio &studio)
{
    studio.passUntil([&] { return studio.show().shot().waits; });
    studio.game().room()->proceed();
    studio.passTo(Segment::Results);
    studio.pass(3s);
}

} // namespace

void startRun(Studio &studio)
{
    TestRoom &room = studio.room();
    for (const Seat &seat : std::vector(room.state().roster.players))
        room.player(seat.name).pressReady();
    room.playTo(Stage::Map);
    studio.rest();
}

void play(Studio &studio, std::initializer_list<Try> intents)
{
    for (const Try intent : intents) {
        studio.room().batter().bat(intent);
        passToCall(studio);
    }
}

void goShopping(TestRoom &room)
{
    for (const Player &player : std::vector(room.run().players)) {
        for (const Offer &offer : player.stall.offers)
            room.player(player.seat.name)
                .send(Command(ShopRequest{room.run().inning, Deal::Buy, offer.itemId}));
    }
}

void passToCall(Studio &studio)
{
    studio.passUntil([&] { return studio.show().play() && !studio.show().play()->call; });
    studio.passUntil([&] { return studio.show().play() && studio.show().play()->call; });
}

void passIntoPitch(Studio &studio, double share)
{
    Client &client = studio.room().batter().client();
    const auto now = [&] { return client.clock().at(studio.room().now()); };
    studio.passUntil([&] { return client.turn() && client.turn()->pitch(); });
    const Pitch pitch = *client.turn()->pitch();
    studio.pass(client.turn()->windUpStart() + pacing::windUp - now());
    client.batInput().place(pitch.spot.x.value() + 0.1, now());
    client.batInput().startCharge(now());
    studio.pass(scaled(pitch.travel, share));
}

void shootLobby(Studio &studio)
{
    const Names &players = studio.players();
    studio.gather(1, true, seededRoom());
    studio.shoot("alone");

    studio.gather(4, true, seededRoom());
    TestRoom &room = studio.room();
    room.player(players.at(1)).pressReady();
    room.watch("Bleachers");
    for (std::size_t each = 1; each < players.size(); ++each) {
        TestPeer &peer = room.player(players.at(each));
        peer.send(LobbyRequest(Vote{room.content().parks.at(each / 2).id}));
        peer.send(Notice(Chat{
            .text = each == 2 ? "I will slap the bases full, and you bring everybody home. Deal?"
                              : "Ready when you are"}));
    }
    studio.pass(8s);
    studio.snap("host");
    studio.choose("Options for " + QString::fromStdString(players.at(1)));
    studio.shoot("seat-options");

    studio.gather(3, false, seededRoom());
    studio.pass(8s);
    studio.snap("guest");
    studio.game().room()->lobby()->changePlace(false);
    studio.pass(8s);
    studio.snap("spectator");
}

void shootCoopRun(Studio &studio)
{
    studio.gather(4, true, seededRoom());
    TestRoom &room = studio.room();
    startRun(studio);
    studio.pass(8s);
    studio.snap("map");
    room.playTo(Stage::Batting);
    studio.passTo(Segment::PreRoll);
    studio.shoot("your-turn");
    play(studio, {Try::Single});
    studio.shoot("single");
    play(studio, {Try::Miss});
    studio.shoot("strike");
    play(studio, {Try::Single, Try::Foul});
    passIntoPitch(studio, 0.6);
    studio.snap("batting");
    play(studio, {Try::FlyOut});
    studio.shoot("out");
    studio.passTo(Segment::PreRoll);
    studio.shoot("next-up");
    play(studio, {Try::Miss, Try::Foul, Try::HomeRun});
    for (const QString &camera :
         QStringList{"watching", "watching-second-camera", "watching-third-camera"}) {
        passIntoPitch(studio, 0.7);
        studio.snap(camera);
        studio.game().room()->atBat()->nextCamera();
        play(studio, {camera == "watching" ? Try::Single : Try::Miss});
    }
    shootMenu(studio, "menu");

    for (int inning = 1; inning < inningsPerRun; ++inning) {
        room.clearInning();
        studio.passTo(Segment::Shop);
        if (inning == 1)
            studio.shoot("first-shop");
        goShopping(room);
    }
    room.player(studio.players().at(1)).pressReady();
    studio.pass(8s);
    studio.snap("last-shop");
    studio.me().pressReady();
    studio.shoot("shop-ready");
    room.playTo(Stage::Map);
    studio.shoot("last-map");
    room.playTo(Stage::Batting);
    passIntoPitch(studio, 0.6);
    studio.snap("last-inning");
    room.clearInning();
    passToResults(studio);
    studio.snap("results");
}

void shootSoloRun(Studio &studio)
{
    studio.game().launcher()->startSolo({}, 0, "7");
    studio.shoot("map");
    studio.room().playTo(Stage::Batting);
    studio.passUntil([&] { return studio.show().play().has_value(); });
    studio.tap(KEY_SPACE);
    studio.shoot("too-soon");
    passIntoPitch(studio, 0.6);
    studio.snap("batting");
    shootMenu(studio, "paused");
    studio.game().launcher()->askToAbandon();
    studio.shoot("abandoning");
    studio.game().notices()->dismiss();
    studio.room().clearInning();
    studio.passTo(Segment::Shop);
    studio.shoot("shop");
    studio.room().loseInning();
    passToResults(studio);
    studio.snap("results");

    studio.game().practice()->start({}, 0, -1);
    play(studio, {Try::Miss});
    studio.shoot("practice");
}

void shootWaits(Studio &studio)
{
    studio.gather(4, false, seededRoom());
    TestRoom &room = studio.room();
    startRun(studio);
    studio.pass(8s);
    studio.snap("host");
    room.playTo(Stage::Intro);
    studio.rest();
    studio.game().room()->skip();
    studio.pass(2s);
    studio.snap("readers");
    room.playTo(Stage::Batting);
    play(studio, {Try::Single});
    studio.game().room()->toggleTime();
    studio.pass(3s);
    studio.snap("time");
    studio.game().room()->toggleTime();
    room.batter().cut();
    studio.pass(7s);
    studio.snap("teammate-reconnecting");
    studio.game().room()->pause()->setSwitchedAway(true);
    studio.passUntil([&] { return room.run().batter() == studio.me().id(); });
    studio.pass(8s);
    studio.snap("switched-windows");
    studio.pass(30s);
    studio.game().room()->pause()->setSwitchedAway(false);
    studio.shoot("away");
    studio.game().room()->comeBack();
    studio.rest();
    studio.me().cut();
    studio.pass(8s);
    studio.snap("reconnecting");
    studio.passUntil([&] { return !studio.session(); });
    studio.shoot("connection-lost");
    studio.game().notices()->dismiss();
}

} // namespace hrd::test::gallery
