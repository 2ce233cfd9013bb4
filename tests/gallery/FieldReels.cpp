#include "game/content/Pacing.h"
#include "game/run/NewRun.h"
#include "tests/gallery/Reels.h"

namespace hrd::test::gallery {

using namespace std::chrono_literals;

namespace {

QString idOf(const Card &card)
{
    return QString::fromStdString(card.id);
}

void passToFlight(Studio &studio, double progress)
{
    studio.passUntil([&] {
        const std::optional<HitMoment> hit = studio.game().moment().hit;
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

void stripOf(Studio &studio, const QString &state, Segment segment, Millis length)
{
    studio.passTo(segment);
    studio.strip(state, length);
}

/// With two players, the host leads off the odd innings, and a lost even one ends on their out.
void shootCutscenes(Studio &studio, bool batting)
{
    studio.gather(2, batting, seededRoom());
    startRun(studio);
    studio.pass(8s);
    studio.room().playTo(TestRoom::Stage::Intro);
    studio.strip("intro", 9, [&](int frame) {
        if (studio.show().shot().waits)
            studio.game().room()->proceed();
        studio.pass(frame < 3 || frame == 7 ? 1200ms : 2000ms);
    });
    studio.room().playTo(TestRoom::Stage::Batting);
    stripOf(studio, "walk-up", Segment::WalkUp, pacing::walkUp + 1s);
    for (int inning = 1; inning <= inningsPerRun; ++inning) {
        studio.room().clearInning();
        if (inning == 1)
            stripOf(studio, "inning-cleared", Segment::InningEnd, pacing::inningBanner);
        if (inning == 3)
            stripOf(studio, "boss-down", Segment::BossDown, pacing::bossDown);
    }
    stripOf(studio, "map-beaten", Segment::Outro, pacing::outro + 2s);

    studio.gather(2, batting, seededRoom());
    startRun(studio);
    studio.room().clearInning();
    studio.room().loseInning();
    stripOf(studio, "game-over", Segment::InningEnd, pacing::inningBanner + pacing::outro);
}

} // namespace

void shootParks(Studio &studio)
{
    for (const Park &park : studio.game().content().parks) {
        studio.game().launcher()->startSolo(idOf(park), 0, "7");
        studio.room().playTo(TestRoom::Stage::Intro);
        studio.pass(2s);
        studio.snap(idOf(park) + "-intro");
        studio.room().playTo(TestRoom::Stage::Batting);
        passIntoPitch(studio, 0.6);
        studio.snap(idOf(park) + "-pitch");
        studio.me().bat(Try::HomeRun);
        passToFlight(studio, 0.8);
        studio.snap(idOf(park) + "-flight");
    }
}

void shootBatters(Studio &studio)
{
    Game &game = studio.game();
    game.store().editProfile([&](Profile &profile) {
        for (const Batter &batter : game.content().batters)
            profile.unlocks.push_back(batter.id);
    });
    for (const Batter &batter : game.content().batters) {
        game.player()->chooseBatter(idOf(batter));
        game.launcher()->startSolo({}, 0, "7");
        studio.room().playTo(TestRoom::Stage::Intro);
        studio.passUntil([&] { return studio.show().shot().waits; });
        studio.shoot(idOf(batter) + "-intro");
        studio.room().playTo(TestRoom::Stage::Batting);
        studio.me().bat(Try::Miss);
        studio.pass(140ms);
        studio.snap(idOf(batter) + "-swing");
    }
}

void shootBosses(Studio &studio)
{
    const Content &content = studio.game().content();
    for (const Pitcher &boss : content.pitchers) {
        if (!boss.boss)
            continue;
        studio.game().launcher()->startSolo({}, 0,
                                            QString::number(seedWithFirstBoss(content, boss)));
        TestRoom &room = studio.room();
        for (room.playTo(TestRoom::Stage::Map); !room.run().current().boss;
             room.playTo(TestRoom::Stage::Map))
            room.clearInning();
        room.playTo(TestRoom::Stage::Batting);
        passIntoPitch(studio, 0.7);
        while (studio.show().play()->pitch.bossEffect.empty()) {
            studio.me().bat(Try::Single);
            passIntoPitch(studio, 0.7);
        }
        studio.snap(idOf(boss) + "-pitch");
        room.clearInning();
        studio.passTo(Segment::BossDown);
        studio.pass(700ms);
        studio.snap(idOf(boss) + "-down");
    }
}

void shootHomeRun(Studio &studio)
{
    studio.game().launcher()->startSolo({}, 0, "7");
    studio.room().playTo(TestRoom::Stage::Batting);
    studio.me().bat(Try::Single);
    studio.me().bat(Try::Single);
    passIntoPitch(studio, 0);
    studio.snap("1-release");
    studio.me().bat(Try::HomeRun);
    passToFlight(studio, 0);
    studio.pass(40ms);
    studio.snap("2-contact");
    passToFlight(studio, 0.15);
    studio.snap("3-off-the-bat");
    passToFlight(studio, 0.65);
    studio.snap("4-flight");
    passToCall(studio);
    studio.shoot("5-landing");
    studio.pass(600ms);
    studio.snap("6-tally");
}

void shootBattersCutscenes(Studio &studio)
{
    shootCutscenes(studio, true);
}

void shootWatchersCutscenes(Studio &studio)
{
    shootCutscenes(studio, false);
}

} // namespace hrd::test::gallery
