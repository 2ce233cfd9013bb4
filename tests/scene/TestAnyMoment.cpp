#include "app/scene/Cameras.h"
#include "app/scene/Scene.h"
#include "app/storage/ContentLoader.h"
#include "game/core/Random.h"
#include "tests/harness/Harness.h"
#include "tests/scene/WellFormed.h"
#include "tests/scene/staging/Staging.h"

using namespace hrd::app::scene;
using namespace hrd::test;

/// What must hold of the scene for any moment, in any act.
class TestAnyMoment : public QObject
{
    Q_OBJECT

private slots:
    void givesAWellFormedSceneAndTheSameOneTwice();
    void survivesAnyResultOnAnyField();
    void survivesAnEmptyMomentInEveryAct();
    void everyCameraKeepsAHitInThePicture();
    void theNearPlaneNeverCutsTheGround();
    void crowdDoesNotAnnounceAHomeRun();
    void walkUpLandsOnTheBattersCamera();
    void lineupGivesEachSeatItsQuarter();
    void scoreboardFollowsTheScore();
    void scoreboardShortensMillions();
    void aWinIsCheeredOnlyOnceTheBallIsDown();
    void aBackdropWithNoLineupHasNobodyInIt();

private:
    [[nodiscard]] Moment randomMoment(Random &random) const;

    std::shared_ptr<const Content> m_content = loadContent();
};

namespace {

StagedPlay randomPlay(Random &random)
{
    return {.launch =
                Launch{random.between(45, 165), random.between(-20, 80), random.between(-55, 55)}};
}

/// Each rule is there half of the time, at any size that the rules allow.
FieldState randomField(Random &random)
{
    const auto sometimes = [&](int least, int most) {
        return random.chance(0.5) ? least + random.below(most - least + 1) : 0;
    };
    FieldState field{.wall = {sometimes(-400, 400), sometimes(-400, 400), sometimes(-400, 400),
                              sometimes(-400, 400)},
                     .roofFt = sometimes(40, 1000),
                     .robFt = sometimes(1, 1000),
                     .markFt = sometimes(1, random.chance(0.5) ? 600 : 20'000),
                     .targetWidth = {100 + sometimes(-100, 900)},
                     .switched = random.chance(0.5)};
    for (const Lane lane : {Lane::Left, Lane::Centre, Lane::Right}) {
        if (random.chance(0.25))
            field.closed.push_back(lane);
    }
    return field;
}

bool isWellFormedScene(const Scene &scene)
{
    return isWellFormed(scene.props) && isWellFormed(scene.effects) && isWellFormed(scene.overlay)
           && std::isfinite(glm::distance(scene.shot.eye, scene.shot.target))
           && std::ranges::all_of(scene.actors, [](const Actor &actor) {
                  return std::ranges::all_of(actor.skeleton.joints, [](const Transform &joint) {
                      return std::isfinite(glm::length(moved(joint, Vec(1))));
                  });
              });
}

} // namespace

Moment TestAnyMoment::randomMoment(Random &random) const
{
    const auto any = [&](const auto &list) { return cycle(list, random.below(1000)).id; };
    Moment moment = stagedAtBat(*m_content);
    moment.parkId = any(m_content->parks);
    moment.pitcherId = any(m_content->pitchers);
    moment.lineup.front() = {
        any(m_content->batters), any(m_content->items), {any(m_content->cosmetics)}};
    moment.camera = CameraChoice(random.below(4));
    moment.stance.aim = Aim(random.below(3));
    moment.ambientSeconds = random.between(0, 5000);
    moment.nextBall = any(m_content->bagBalls);
    if (random.chance(0.5))
        moment.field = randomField(random);
    for (int count = random.below(int(maxPlanted) + 1); count > 0; --count)
        moment.planted.push_back({Hundredths::of(random.between(-45, 45)), {random.below(2000)}});
    if (random.chance(0.2)) {
        moment = withCatchers(moment, {random.below(sectionCount), random.below(sectionCount)});
        addWork(moment, cycle(m_content->works, random.below(1000)));
    }
    return moment;
}

void TestAnyMoment::givesAWellFormedSceneAndTheSameOneTwice()
{
    Random random(2);
    for (int round = 0; round < 1500; ++round) {
        Moment moment =
            during(*m_content, randomMoment(random), randomPlay(random), random.between(0, 7));
        moment.act = random.chance(0.6) ? Act::AtBat : Act(random.below(int(Act::GameOver) + 1));
        moment.actSeconds = random.between(0, 6);
        if (random.chance(0.2))
            moment.outSeconds = random.between(0, 2);

        const Scene scene = compose(*m_content, moment, {});

        QVERIFY2(isWellFormedScene(scene), qPrintable(QString::number(round)));
        QVERIFY(scene == compose(*m_content, moment, {}));
    }
}

void TestAnyMoment::survivesAnyResultOnAnyField()
{
    Random random(4);
    for (int round = 0; round < 1500; ++round) {
        const Moment waiting = randomMoment(random);
        Pitch pitch = StagedPlay::fastball();
        pitch.bagBall = cycle(m_content->bagBalls, round).id;
        pitch.effect = random.chance(0.3) ? m_content->balls.front().id : "";
        pitch.fades = random.chance(0.2);
        AtBatResult result =
            resultOn(*m_content, waiting, randomPlay(random).launch.value(), random.below(5));
        if (random.chance(0.5))
            result.flown = std::exchange(result.verdict,
                                         random.chance(0.5)
                                             ? Verdict::HomeRun
                                             : Verdict(random.below(int(Verdict::NoPitch) + 1)));
        // As a damaged replay may have it.
        if (random.chance(0.2))
            result.target = 99;
        Moment moment =
            random.chance(0.2)
                ? during(*m_content, waiting, {pitch, std::nullopt}, random.between(0, 3))
                : inFlight(*m_content, waiting, pitch, result, random.between(0, 1.6));
        if (random.chance(0.2))
            moment.brokenSeconds = random.between(0, 1);

        QVERIFY2(isWellFormedScene(compose(*m_content, moment, {})),
                 qPrintable(QString::number(round)));
    }
}

void TestAnyMoment::survivesAnEmptyMomentInEveryAct()
{
    for (int act = 0; act <= int(Act::GameOver); ++act) {
        QVERIFY(isWellFormedScene(compose(*m_content, {.act = Act(act)}, {})));
        const Moment strange{.act = Act(act),
                             .parkId = "gone",
                             .pitcherId = "gone",
                             .lineup = {{"gone", "gone", {"gone"}, 9}},
                             .featured = 5,
                             .swing = SwingMoment{},
                             .hit = HitMoment{},
                             .runners = 7};
        QVERIFY(isWellFormedScene(compose(*m_content, strange, {.sizePx = {0, 0}})));
    }
}

void TestAnyMoment::everyCameraKeepsAHitInThePicture()
{
    constexpr double hudPx = 90;
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        const Moment waiting = randomMoment(random);
        const StagedPlay play = randomPlay(random);
        // The broadcast holds on the plate for a moment, and then cuts to the ball.
        const int fromMs = waiting.camera == CameraChoice::Broadcast ? 410 : 0;
        for (int ms = fromMs;; ms += 40) {
            const Moment moment =
                during(*m_content, waiting, play, toSeconds(arrivalOf(play.pitch) + Millis(ms)));
            if (moment.hit->landedSeconds > 0.3)
                break;
            const SceneContext context(*m_content, moment);
            const Vec2 pixel = Lens(shotOf(context), {1280, 720})
                                   .pixelOf(context.hitPosition(moment.hit->progress));
            QVERIFY2(glm::clamp(pixel, Vec2(40, hudPx), Vec2(1240, 680)) == pixel,
                     qPrintable(QString("round %1 at %2 ms").arg(round).arg(ms)));
        }
    }
}

void TestAnyMoment::theNearPlaneNeverCutsTheGround()
{
    Random random(5);
    for (int round = 0; round < 1000; ++round) {
        Moment moment =
            during(*m_content, randomMoment(random), randomPlay(random), random.between(0, 7));
        moment.act = Act(random.below(int(Act::GameOver) + 1));
        moment.actSeconds = random.between(0, 6);
        const Vec2 size(random.between(360, 2000), random.between(360, 1000));
        const Lens lens(shotOf(SceneContext(*m_content, moment)), size);

        const double slope = std::tan(glm::radians(lens.verticalFovDeg() / 2));
        const Vec bottom = lens.eye() + (lens.forward() - lens.up() * slope) * lens.nearPlaneFt();
        QVERIFY2(bottom.z > 0, qPrintable(QString::number(round)));
    }
    QCOMPARE(Lens(batterShot, {1280, 720}).nearPlaneFt(), 2.5);
}

void TestAnyMoment::crowdDoesNotAnnounceAHomeRun()
{
    const auto cheers = [&](double seconds) {
        Moment moment = during(*m_content, stagedAtBat(*m_content), {}, seconds);
        const double forHomeRun = compose(*m_content, moment, {}).cheer;
        moment.hit->homeRun = false;
        return std::pair(forHomeRun, compose(*m_content, moment, {}).cheer);
    };
    QCOMPARE(cheers(3.5).first, cheers(3.5).second);
    QCOMPARE(cheers(5), std::pair(1.0, 0.0));
}

void TestAnyMoment::walkUpLandsOnTheBattersCamera()
{
    const Moment atBat = stagedAtBat(*m_content);
    Moment walkUp = atBat;
    walkUp.act = Act::WalkUp;
    walkUp.actSeconds = 2.95;

    const Scene arrived = compose(*m_content, walkUp, {});

    QVERIFY(arrived.shot == batterShot);
    const auto hips = [](const Scene &scene) {
        return scene.actors[0].skeleton.positionOf(Joint::Hips);
    };
    QVERIFY(glm::distance(hips(arrived), hips(compose(*m_content, atBat, {}))) < 0.01);
}

void TestAnyMoment::lineupGivesEachSeatItsQuarter()
{
    Moment moment = stagedAtBat(*m_content);
    moment.act = Act::Lineup;
    moment.lineup.erase(moment.lineup.begin() + 1);
    for (const Vec2 size : {Vec2(1280, 720), Vec2(2560, 1080), Vec2(1024, 768)}) {
        const Scene scene = compose(*m_content, moment, {size});
        QCOMPARE(scene.actors.size(), moment.lineup.size());
        for (std::size_t index = 0; index < scene.actors.size(); ++index) {
            const Vec hips = scene.actors[index].skeleton.positionOf(Joint::Hips);
            const double quarter = Lens(scene.shot, size).pixelOf(hips).x / size.x * 4;
            QVERIFY(std::abs(quarter - 0.5 - moment.lineup[index].slot) < 0.05);
        }
    }
}

void TestAnyMoment::aWinIsCheeredOnlyOnceTheBallIsDown()
{
    Moment won = stagedAtBat(*m_content);
    won.scoreboard.score = won.scoreboard.goal;
    const auto showsWin = [&](double seconds) {
        const Moment moment = during(*m_content, won, {}, seconds);
        return SceneContext(*m_content, moment).showsWin();
    };
    QVERIFY(!showsWin(1));
    QVERIFY(!showsWin(3.5));
    QVERIFY(showsWin(7));
    --won.scoreboard.score;
    QVERIFY(!showsWin(7));
}

void TestAnyMoment::aBackdropWithNoLineupHasNobodyInIt()
{
    Moment moment = stagedAtBat(*m_content);
    moment.act = Act::Backdrop;
    QVERIFY(!compose(*m_content, moment, {}).actors.empty());
    moment.lineup.clear();
    QVERIFY(compose(*m_content, moment, {}).actors.empty());
}

void TestAnyMoment::scoreboardFollowsTheScore()
{
    const Moment before = stagedAtBat(*m_content);
    const auto follows = [&](auto figure) {
        Moment after = before;
        ++(after.scoreboard.*figure);
        return compose(*m_content, before, {}).labels != compose(*m_content, after, {}).labels;
    };
    QVERIFY(follows(&Scoreboard::score) && follows(&Scoreboard::goal));
    QVERIFY(follows(&Scoreboard::inning) && follows(&Scoreboard::outsLeft));
}

void TestAnyMoment::scoreboardShortensMillions()
{
    Moment moment = stagedAtBat(*m_content);
    moment.scoreboard = {.inning = 9, .score = 1'239'999, .goal = maxPoints};

    const std::vector<Label> labels =
        compose(*m_content, moment, {.words = {.goal = "GOAL"}}).labels;

    QCOMPARE(std::ranges::count(labels, "1.23M", &Label::text), 1);
    QCOMPARE(std::ranges::count(labels, "GOAL 999T", &Label::text), 1);
}

HRD_SUITE(TestAnyMoment)
#include "TestAnyMoment.moc"
