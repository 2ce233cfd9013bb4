#include "game/content/Pacing.h"
#include "tests/gallery/Scenes.h"

#include <linux/input-event-codes.h>

namespace hrd::test::gallery {

using namespace std::chrono_literals;
using Stage = TestRoom::Stage;

namespace {

void captureMenu(GalleryWindow &gallery, const QString &state)
{
    gallery.game().room()->pause()->setMenuWanted(true);
    gallery.passUntil([&] { return gallery.game().room()->pause()->isMenuShown(); });
    gallery.capture(state);
    gallery.game().room()->pause()->setMenuWanted(false);
}

} // namespace

void passToResults(GalleryWindow &gallery)
{
    gallery.passUntil([&] { return gallery.show().shot().waits; });
    gallery.game().room()->proceed();
    gallery.passTo(Segment::Results);
    gallery.pass(3s);
}

void startRun(GalleryWindow &gallery)
{
    TestRoom &room = gallery.room();
    for (const Seat &seat : std::vector(room.state().roster.players))
        room.player(seat.name).pressReady();
    room.playTo(Stage::Map);
    gallery.rest();
}

void play(GalleryWindow &gallery, std::initializer_list<Try> intents)
{
    for (const Try intent : intents) {
        gallery.room().batter().bat(intent);
        passToCall(gallery);
    }
}

void goShopping(TestRoom &room)
{
    for (const Player &player : std::vector(room.run().players)) {
        if (!player.stall.picks.empty())
            room.player(player.seat.name)
                .send(
                    Command(ShopRequest{room.run().inning, Deal::Pick, player.stall.picks.back()}));
        for (const Offer &offer : player.stall.offers)
            room.player(player.seat.name)
                .send(Command(ShopRequest{room.run().inning, Deal::Buy, offer.itemId}));
    }
}

void passToCall(GalleryWindow &gallery)
{
    gallery.passUntil([&] { return gallery.show().play() && !gallery.show().play()->call; });
    gallery.passUntil([&] { return gallery.show().play() && gallery.show().play()->call; });
}

void passIntoPitch(GalleryWindow &gallery, double share)
{
    Client &client = gallery.room().batter().client();
    const auto now = [&] { return client.clock().at(gallery.room().now()); };
    gallery.passUntil([&] { return client.turn() && client.turn()->pitch(); });
    const Pitch pitch = *client.turn()->pitch();
    gallery.pass(client.turn()->windUpStart() + pacing::windUp - now());
    client.batInput().place(pitch.spot.x.value() + 0.1, now());
    client.batInput().startCharge(now());
    gallery.pass(scaled(pitch.travel, share));
}

void captureLobby(GalleryWindow &gallery)
{
    const Names &players = gallery.players();
    gallery.openLobby(1, true, seededRoom());
    gallery.capture("alone");
    gallery.choose("SHOW");
    gallery.capture("invites");
    gallery.choose("ADD BOT");
    gallery.capture("adding-a-bot");
    gallery.press(Qt::Key_Escape);

    const Invite relayed{"derby.example.org", defaultGatewayPort, "0123456789ABCDEF"};
    RoomAccess access{.play = {"192.168.1.20", defaultPort, relayed.code},
                      .addresses = {"192.168.1.20"},
                      .openOnLan = true};
    access.watch = access.play;
    gallery.game().room()->lobby()->access()->show(access);
    gallery.capture("lan-only");
    access.gateway = {{}, true, relayed, relayed, "K7Q-4MX"};
    gallery.game().room()->lobby()->access()->show(access);
    gallery.capture("online");
    gallery.choose("ONLINE");
    gallery.capture("who-can-get-in");
    gallery.press(Qt::Key_Escape);

    gallery.openLobby(4, true, seededRoom());
    TestRoom &room = gallery.room();
    room.player(players.at(1)).pressReady();
    room.watch("Bleachers");
    for (std::size_t each = 1; each < players.size(); ++each) {
        TestPeer &peer = room.player(players.at(each));
        peer.send(LobbyRequest(Vote{room.content().parks.at(each / 2).id}));
        peer.send(Notice(Chat{
            .text = each == 2 ? "I will slap the bases full, and you bring everybody home. Deal?"
                              : "Ready when you are"}));
    }
    gallery.pass(8s);
    gallery.captureNow("host");
    gallery.choose(gallery.translated("Options for %1").arg(players.at(1).c_str()));
    gallery.capture("seat-options");

    gallery.openLobby(3, false, seededRoom());
    gallery.pass(8s);
    gallery.captureNow("guest");
    gallery.game().room()->lobby()->changePlace(false);
    gallery.pass(8s);
    gallery.captureNow("spectator");
}

void captureCoopRun(GalleryWindow &gallery)
{
    gallery.openLobby(4, true, seededRoom());
    TestRoom &room = gallery.room();
    startRun(gallery);
    gallery.pass(8s);
    gallery.captureNow("map");
    room.playTo(Stage::Batting);
    gallery.passTo(Segment::PreRoll);
    gallery.capture("your-turn");
    play(gallery, {Try::Single});
    gallery.capture("single");
    play(gallery, {Try::Miss});
    gallery.capture("strike");
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("batting");
    play(gallery, {Try::FlyOut});
    gallery.capture("out");
    gallery.passTo(Segment::PreRoll);
    gallery.capture("next-up");
    play(gallery, {Try::Foul});
    for (const QString &camera :
         QStringList{"watching", "watching-second-camera", "watching-third-camera"}) {
        passIntoPitch(gallery, 0.7);
        gallery.captureNow(camera);
        gallery.game().room()->atBat()->nextCamera();
        play(gallery, {camera == "watching" ? Try::Single : Try::Miss});
    }
    captureMenu(gallery, "menu");

    for (int inning = 1; inning < standardInnings; ++inning) {
        room.clearInning();
        gallery.passTo(Segment::Shop);
        if (inning == 1)
            gallery.capture("first-shop");
        else if (inning % 2 == 0)
            gallery.capture(QString("shop-%1").arg(inning));
        goShopping(room);
    }
    room.player(gallery.players().at(1)).pressReady();
    gallery.pass(8s);
    gallery.captureNow("last-shop");
    gallery.me().pressReady();
    gallery.capture("shop-ready");
    room.playTo(Stage::Map);
    gallery.capture("last-map");
    room.playTo(Stage::Batting);
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("last-inning");
    room.clearInning();
    passToResults(gallery);
    gallery.captureNow("results");
}

void captureSoloRun(GalleryWindow &gallery)
{
    gallery.game().solo()->start({}, 0, "7");
    gallery.capture("map");
    gallery.room().playTo(Stage::Batting);
    gallery.passUntil([&] { return gallery.show().play().has_value(); });
    gallery.tap(KEY_SPACE);
    gallery.capture("too-soon");
    passIntoPitch(gallery, 0.6);
    gallery.captureNow("batting");
    captureMenu(gallery, "paused");
    gallery.game().launcher()->askToAbandon();
    gallery.capture("abandoning");
    gallery.game().notices()->dismiss();
    gallery.room().clearInning();
    gallery.passTo(Segment::Shop);
    gallery.capture("shop");
    gallery.room().loseInning();
    passToResults(gallery);
    gallery.captureNow("results");

    gallery.game().practice()->start({}, 0, -1);
    play(gallery, {Try::Miss});
    gallery.capture("practice");
}

void captureWaits(GalleryWindow &gallery)
{
    gallery.openLobby(4, false, seededRoom());
    TestRoom &room = gallery.room();
    startRun(gallery);
    gallery.pass(8s);
    gallery.captureNow("host");
    room.playTo(Stage::Intro);
    gallery.rest();
    gallery.game().room()->skip();
    gallery.pass(2s);
    gallery.captureNow("readers");
    room.playTo(Stage::Batting);
    play(gallery, {Try::Single});
    gallery.game().room()->toggleTime();
    gallery.pass(3s);
    gallery.captureNow("time");
    gallery.game().room()->toggleTime();
    room.batter().cut();
    gallery.pass(7s);
    gallery.captureNow("teammate-reconnecting");
    gallery.game().room()->pause()->setSwitchedAway(true);
    gallery.passUntil([&] { return room.run().batter() == gallery.me().id(); });
    gallery.pass(8s);
    gallery.captureNow("switched-windows");
    gallery.pass(30s);
    gallery.game().room()->pause()->setSwitchedAway(false);
    gallery.capture("away");
    gallery.game().room()->comeBack();
    gallery.rest();
    gallery.me().cut();
    gallery.pass(8s);
    gallery.captureNow("reconnecting");
    gallery.passUntil([&] { return !gallery.session(); });
    gallery.capture("connection-lost");
    gallery.game().notices()->dismiss();
}

} // namespace hrd::test::gallery
