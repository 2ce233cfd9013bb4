#include "app/scene/Cameras.h"
#include "app/scene/Plate.h"
#include "app/scene/Scene.h"
#include "app/storage/ContentLoader.h"
#include "game/content/Pacing.h"
#include "game/core/Random.h"
#include "game/physics/Field.h"
#include "tests/harness/Harness.h"
#include "tests/scene/staging/Staging.h"

#include <set>

using namespace hrd::app::scene;
using namespace hrd::test;

/// What the batter sees must agree with what the rules judge.
class TestBatterView : public QObject
{
    Q_OBJECT

private slots:
    void cameraHoldsStillThroughAPitch();
    void pointerPutsTheSweetSpotUnderItself();
    void zoneHoldsEveryPitch();
    void sweetSpotMeetsTheBallForEveryBatter();
    void batWaitsOutTheHitStop();
    void ballLeavesEveryPitchersHand();
    void tellKicksTheLegHigh();
    void everyTellDiffersFromThePlainWindUpAndTheOthers();
    void cuesDoNotGiveTheRealBallAway();
    void bothSpecialBallsShow();

private:
    [[nodiscard]] Scene sceneAt(const Moment &moment, const StagedPlay &play, double seconds) const
    {
        return compose(*m_content, during(*m_content, moment, play, seconds), {});
    }

    std::shared_ptr<const Content> m_content = loadContent();
    Moment m_waiting = stagedAtBat(*m_content);
};

void TestBatterView::cameraHoldsStillThroughAPitch()
{
    const StagedPlay play;
    for (int ms = 0; ms < arrivalOf(play.pitch).count(); ms += 25)
        QVERIFY(sceneAt(m_waiting, play, ms / 1000.0).shot == batterShot);
    QVERIFY(sceneAt(m_waiting, play, 3).shot != batterShot);
    QVERIFY(sceneAt(m_waiting, play, 9).shot == batterShot);
}

void TestBatterView::pointerPutsTheSweetSpotUnderItself()
{
    for (const Vec2 size : {Vec2(1280, 720), Vec2(1024, 600), Vec2(3440, 1440), Vec2(700, 900)}) {
        for (const double position : {-1.0, -0.35, 0.0, 0.8}) {
            const Vec spot = contactPoint + axisX * position * positionReachFt;
            const double x = Lens(batterShot, size).pixelOf(spot).x;
            QVERIFY(std::abs(positionUnder(x, size) - position) < 1e-9);
        }
        QCOMPARE(positionUnder(0, size), -1.0);
        QCOMPARE(positionUnder(size.x, size), 1.0);
    }
}

void TestBatterView::zoneHoldsEveryPitch()
{
    const Vec2 size(1280, 720);
    const PixelBox zone = zoneInPicture(size);
    for (const int x : {-1000, 1000}) {
        for (const int z : {-1000, 1000}) {
            const Vec2 pixel = Lens(batterShot, size)
                                   .pixelOf(pitchPosition(StagedPlay::fastball(), {{x}, {z}}, 1));
            QVERIFY(glm::clamp(pixel, zone.topLeft, zone.bottomRight) == pixel);
        }
    }
}

void TestBatterView::sweetSpotMeetsTheBallForEveryBatter()
{
    Random random(1);
    for (const Batter &batter : m_content->batters) {
        Moment moment = m_waiting;
        moment.lineup.front().batterId = batter.id;
        StagedPlay play;
        play.pitch.spot = {{random.below(2001) - 1000}, {random.below(2001) - 1000}};

        const Scene scene = sceneAt(moment, play, toSeconds(arrivalOf(play.pitch)));

        const Vec sweetSpot = moved(scene.actors.front().skeleton[Joint::Bat], axisZ * sweetSpotFt);
        QVERIFY2(glm::distance(sweetSpot, pitchPosition(play.pitch, play.pitch.spot, 1)) < 0.01,
                 batter.id.c_str());
    }
}

void TestBatterView::batWaitsOutTheHitStop()
{
    const StagedPlay play;
    const auto batAfter = [&](Millis wait) {
        const Scene scene = sceneAt(m_waiting, play, toSeconds(arrivalOf(play.pitch) + wait));
        return moved(scene.actors.front().skeleton[Joint::Bat], axisZ * sweetSpotFt);
    };
    QVERIFY(glm::distance(batAfter(Millis(1)), batAfter(pacing::hitStop - Millis(1))) < 0.01);
    QVERIFY(glm::distance(batAfter(Millis(1)), batAfter(pacing::hitStop + Millis(40))) > 1);
}

void TestBatterView::ballLeavesEveryPitchersHand()
{
    for (const Pitcher &pitcher : m_content->pitchers) {
        Moment moment = m_waiting;
        moment.pitcherId = pitcher.id;
        StagedPlay play;
        play.pitch.arm = pitcher.side;

        const Scene scene = sceneAt(moment, play, toSeconds(pacing::windUp));

        const Vec hand = scene.actors.at(1).skeleton.positionOf(Joint::RearHand);
        QVERIFY2(glm::distance(hand, pitchPosition(play.pitch, play.pitch.spot, 0)) < 0.01,
                 pitcher.id.c_str());
    }
}

void TestBatterView::tellKicksTheLegHigh()
{
    const Lens lens(batterShot, {1280, 720});
    Content content = *m_content;
    for (Pitcher &pitcher : content.pitchers) {
        pitcher.tellStyle = TellStyle::LegKick;
        Moment moment = m_waiting;
        moment.pitcherId = pitcher.id;
        const auto footRow = [&](bool tell) {
            StagedPlay play;
            play.pitch.tell = tell;
            const Scene scene = compose(content, during(content, moment, play, 0.5), {});
            return lens.pixelOf(scene.actors.at(1).skeleton.positionOf(Joint::LeadFoot)).y;
        };
        QVERIFY2(footRow(false) - footRow(true) > 40, pitcher.id.c_str());
    }
}

void TestBatterView::everyTellDiffersFromThePlainWindUpAndTheOthers()
{
    const Lens lens(batterShot, {1280, 720});
    const auto apartPx = [&](const Skeleton &one, const Skeleton &other) {
        double most = 0;
        for (const Joint joint : {Joint::Head, Joint::LeadHand, Joint::RearHand, Joint::LeadFoot})
            most = std::max(most, glm::distance(lens.pixelOf(one.positionOf(joint)),
                                                lens.pixelOf(other.positionOf(joint))));
        return most;
    };
    Content content = *m_content;
    for (int physique = 0; physique <= int(Physique::Small); ++physique) {
        content.pitchers.front().look.physique = Physique(physique);
        StagedPlay play;
        const auto windUp = [&] {
            return compose(content, during(content, m_waiting, play, 0.5), {})
                .actors.at(1)
                .skeleton;
        };
        std::vector<Skeleton> seen{windUp()};
        play.pitch.tell = true;
        for (int tell = 0; tell <= int(TellStyle::CapTug); ++tell) {
            content.pitchers.front().tellStyle = TellStyle(tell);
            const Skeleton told = windUp();
            for (const Skeleton &other : seen)
                QVERIFY2(apartPx(told, other) > 25,
                         qPrintable(QString("tell %1, physique %2").arg(tell).arg(physique)));
            seen.push_back(told);
        }
    }
}

void TestBatterView::cuesDoNotGiveTheRealBallAway()
{
    const auto paintAtPlate = [&](PlateSpot real, PlateSpot decoy, double progress) {
        StagedPlay play{.launch = std::nullopt};
        play.pitch.spot = real;
        play.pitch.decoys = {decoy};
        const Scene scene = sceneAt(
            m_waiting, play, toSeconds(pacing::windUp) + progress * toSeconds(play.pitch.travel));
        std::multiset<std::tuple<float, float, int, int>> marks;
        for (const Vertex &vertex : scene.overlay.vertices) {
            if (vertex.position.y == contactPoint.y)
                marks.emplace(vertex.position.x, vertex.position.z, vertex.paint.r, vertex.paint.a);
        }
        return marks;
    };
    const PlateSpot left{{-700}, {200}};
    const PlateSpot right{{500}, {-400}};

    QVERIFY(paintAtPlate(left, right, 0.6) == paintAtPlate(right, left, 0.6));
    QVERIFY(paintAtPlate(left, right, 0.9) != paintAtPlate(right, left, 0.9));
}

void TestBatterView::bothSpecialBallsShow()
{
    const Ball &parks = *find(m_content->balls, "beach-ball");
    const Ball &bosses = *find(m_content->balls, "fireball");
    StagedPlay play;
    const auto shows = [&](const Ball &ball) {
        return std::ranges::any_of(
            sceneAt(m_waiting, play, 1.3).overlay.vertices, [&](const Vertex &vertex) {
                return vertex.paint == glm::u8vec4(glm::round(rgb(ball.colour) * 255.0));
            });
    };
    QVERIFY(!shows(parks) && !shows(bosses));

    play.pitch.effect = parks.id;
    play.pitch.bossEffect = bosses.id;

    QVERIFY(shows(parks) && shows(bosses));
}

HRD_SUITE(TestBatterView)
#include "TestBatterView.moc"
