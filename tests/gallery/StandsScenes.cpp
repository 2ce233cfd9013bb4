#include "tests/gallery/Scenes.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

void watchDares(GalleryWindow &gallery)
{
    TestRoom &room = gallery.room();
    const std::vector<std::string> dares = room.run().current().dares;
    const std::vector<std::string> votes{dares.at(0), dares.at(0), dares.at(1), {}};
    for (std::size_t voter = 0; voter < votes.size(); ++voter)
        room.player(gallery.players().at(voter)).send(Command(DareVote{.dareId = votes[voter]}));
    // Long enough for the toast about watching to go.
    gallery.wait(8s);
    gallery.capture("dares");
    room.host().send(Command(PlayBall{room.run().inning, dares.at(0)}));
}

void watchGlovesAndEncore(GalleryWindow &gallery)
{
    TestRoom &room = gallery.room();
    room.playTo(TestRoom::Stage::Batting);
    const PlayerId batter = room.batter().id();
    int section = sectionCount / 2 - 1;
    for (const std::string &name : gallery.players()) {
        if (room.player(name).id() != batter)
            room.player(name).send(Command(CallShot{.section = section++}));
    }
    room.batter().bat(Try::HomeRun);
    passToCall(gallery);
    gallery.pass(300ms);
    gallery.captureNow("home-run");
    passIntoPitch(gallery, 0.3);
    gallery.captureNow("gloves");
    while (!room.run().turnOrNone().start.encore) {
        room.batter().bat(Try::HomeRun);
        gallery.passUntil([&] { return room.run().turn && !room.run().turnOrNone().over; });
    }
    gallery.passTo(Segment::PreRoll);
    passIntoPitch(gallery, 0.3);
    gallery.captureNow("encore");
}

void watchTable(GalleryWindow &gallery)
{
    TestRoom &room = gallery.room();
    room.clearInning();
    while (room.run().table.works.empty()) {
        goShopping(room);
        room.clearInning();
    }
    gallery.passTo(Segment::Shop);
    TestPeer &first = room.player(gallery.players().at(0));
    TestPeer &second = room.player(gallery.players().at(1));
    const Offer work = room.run().table.works.front();
    const auto pledge = [&](TestPeer &peer, int coins) {
        peer.send(
            Command(Pledge{.inning = room.run().inning, .workId = work.itemId, .coins = coins}));
    };
    pledge(first, 3);
    pledge(second, 2);
    first.send(
        Notice(Point{.owner = second.id(), .cardId = second.player().stall.offers.front().itemId}));
    for (const OwnedItem &give : std::vector(second.player().items)) {
        for (const OwnedItem &take : std::vector(first.player().items))
            second.send(
                Command(SwapOffer{room.run().inning, second.id(), first.id(), give.id, take.id}));
    }
    gallery.pass(1500ms);
    gallery.captureNow("table");
    for (const std::string &name : gallery.players())
        pledge(room.player(name), room.player(name).player().coins);
}

} // namespace

void captureTeamFromTheStands(GalleryWindow &gallery)
{
    RoomOptions options = seededRoom();
    options.setup.league = 1;
    gallery.openLobby(4, false, options);
    gallery.game().room()->lobby()->changePlace(false);
    gallery.rest();
    TestRoom &room = gallery.room();
    room.join(gallery.players().front());
    startRun(gallery);
    watchDares(gallery);
    watchGlovesAndEncore(gallery);
    watchTable(gallery);

    while (room.state().liveRun())
        room.clearInning();
    for (const std::string &name : gallery.players())
        room.player(name).send(LobbyRequest(PlayOn()));
    gallery.passTo(Segment::Shop);
    room.playTo(TestRoom::Stage::Batting);
    play(gallery, {Try::FlyOut});
    passIntoPitch(gallery, 0.3);
    gallery.captureNow("extra-innings");
    room.loseInning();
    gallery.passTo(Segment::Results);
    gallery.capture("extra-innings-over");
}

} // namespace hrd::test::gallery
