#include "game/content/Pacing.h"
#include "game/run/NewRun.h"
#include "tests/gallery/Scenes.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

QString idOf(const Card &card)
{
    return QString::fromStdString(card.id);
}

void passToFlight(GalleryWindow &gallery, double progress)
{
    gallery.passUntil([&] {
        const std::optional<HitMoment> hit = gallery.game().moment().hit;
        return hit && hit->progress >= progress;
    });
}

Seed seedWithFirstBoss(const Content &content, const Pitcher &boss)
{
    RunSetup setup;
    const auto firstBoss = [&] {
        const std::vector<Inning> innings = newRun(content, setup, {}).innings;
        return std::ranges::find_if(innings, &Inning::boss)->pitcherId;
    };
    while (firstBoss() != boss.id)
        ++setup.seed;
    return setup.seed;
}

void captureSegment(GalleryWindow &gallery, const QString &state, Segment segment, Millis length)
{
    gallery.passTo(segment);
    gallery.captureFrames(state, length);
}

/// With two players, the host leads off the odd innings, and a lost even one ends on their out.
void captureCutscenes(GalleryWindow &gallery, bool batting)
{
    // The script would play each encore before it looked at the inning's banner.
    RoomOptions options = seededRoom();
    options.setup.encore = false;
    gallery.openLobby(2, batting, options);
    startRun(gallery);
    gallery.pass(8s);
    gallery.room().playTo(TestRoom::Stage::Intro);
    gallery.captureFrames("intro", 9, [&](int frame) {
        if (gallery.show().shot().waits)
            gallery.game().room()->proceed();
        gallery.pass(frame < 3 || frame == 7 ? 1200ms : 2000ms);
    });
    gallery.room().playTo(TestRoom::Stage::Batting);
    captureSegment(gallery, "walk-up", Segment::WalkUp, pacing::walkUp + 1s);
    for (int inning = 1; inning <= standardInnings; ++inning) {
        gallery.room().clearInning();
        if (inning == 1)
            captureSegment(gallery, "inning-cleared", Segment::InningEnd, pacing::inningBanner);
        if (inning == 3)
            captureSegment(gallery, "boss-down", Segment::BossDown, pacing::bossDown);
    }
    captureSegment(gallery, "map-beaten", Segment::Outro, pacing::outro + 2s);

    gallery.openLobby(2, batting, options);
    startRun(gallery);
    gallery.room().clearInning();
    gallery.room().loseInning();
    captureSegment(gallery, "game-over", Segment::InningEnd, pacing::inningBanner + pacing::outro);
}

} // namespace

void captureParks(GalleryWindow &gallery)
{
    for (const Park &park : gallery.game().content().parks) {
        gallery.game().solo()->start(idOf(park), 0, "7");
        gallery.room().playTo(TestRoom::Stage::Intro);
        gallery.pass(2s);
        gallery.captureNow(idOf(park) + "-intro");
        gallery.room().playTo(TestRoom::Stage::Batting);
        passIntoPitch(gallery, 0.6);
        gallery.captureNow(idOf(park) + "-pitch");
        gallery.me().bat(Try::HomeRun);
        passToFlight(gallery, 0.8);
        gallery.captureNow(idOf(park) + "-flight");
    }
}

void captureBatters(GalleryWindow &gallery)
{
    Game &game = gallery.game();
    game.store().editProfile([&](Profile &profile) {
        for (const Batter &batter : game.content().batters)
            profile.unlocks.push_back(batter.id);
    });
    for (const Batter &batter : game.content().batters) {
        game.player()->chooseBatter(idOf(batter));
        game.solo()->start({}, 0, "7");
        gallery.room().playTo(TestRoom::Stage::Intro);
        gallery.passUntil([&] { return gallery.show().shot().waits; });
        gallery.capture(idOf(batter) + "-intro");
        gallery.room().playTo(TestRoom::Stage::Batting);
        gallery.me().bat(Try::Miss);
        gallery.pass(140ms);
        gallery.captureNow(idOf(batter) + "-swing");
    }
}

void captureBosses(GalleryWindow &gallery)
{
    const Content &content = gallery.game().content();
    for (const Pitcher &boss : content.pitchers) {
        if (!boss.boss)
            continue;
        gallery.game().solo()->start({}, 0, QString::number(seedWithFirstBoss(content, boss)));
        TestRoom &room = gallery.room();
        for (room.playTo(TestRoom::Stage::Map); !room.run().current().boss;
             room.playTo(TestRoom::Stage::Map))
            room.clearInning();
        room.playTo(TestRoom::Stage::Batting);
        passIntoPitch(gallery, 0.7);
        while (!boss.ballId.empty() && gallery.show().play()->pitch.bossEffect.empty()) {
            gallery.me().bat(Try::Single);
            passIntoPitch(gallery, 0.7);
        }
        gallery.captureNow(idOf(boss) + "-pitch");
        room.clearInning();
        gallery.passTo(Segment::BossDown);
        gallery.pass(700ms);
        gallery.captureNow(idOf(boss) + "-down");
    }
}

void captureHomeRun(GalleryWindow &gallery)
{
    gallery.game().solo()->start({}, 0, "7");
    gallery.room().playTo(TestRoom::Stage::Batting);
    gallery.me().bat(Try::Single);
    gallery.me().bat(Try::Single);
    passIntoPitch(gallery, 0);
    gallery.captureNow("1-release");
    gallery.me().bat(Try::HomeRun);
    passToFlight(gallery, 0);
    gallery.pass(40ms);
    gallery.captureNow("2-contact");
    passToFlight(gallery, 0.15);
    gallery.captureNow("3-off-the-bat");
    passToFlight(gallery, 0.65);
    gallery.captureNow("4-flight");
    passToCall(gallery);
    gallery.capture("5-landing");
    gallery.pass(600ms);
    gallery.captureNow("6-tally");
}

void captureBattersCutscenes(GalleryWindow &gallery)
{
    captureCutscenes(gallery, true);
}

void captureWatchersCutscenes(GalleryWindow &gallery)
{
    captureCutscenes(gallery, false);
}

} // namespace hrd::test::gallery
