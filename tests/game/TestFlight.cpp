#include "game/core/Random.h"
#include "game/physics/Field.h"
#include "game/run/Landing.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestContent.h"

#include <glm/geometric.hpp>

using namespace hrd::test;

/// A ball's flight, and where it lands.
class TestFlight : public QObject
{
    Q_OBJECT

private slots:
    void landsOnTheReferenceValues()
    {
        struct Row
        {
            Launch launch;
            Air air;
            double feet, bearing, seconds;
        };
        const std::vector<Row> rows{
            {{100, 28, 0}, {}, 382.1, 5.6, 5.21},
            {{110, 28, 0}, {}, 424.3, 6.1, 5.67},
            {{130, 28, 0}, {}, 499.2, 7.1, 6.50},
            {{100, 40, 0}, {}, 341.9, 4.8, 6.22},
            {{100, 28, -30}, {}, 361.3, -41.7, 4.70},
            {{100, 28, 30}, {}, 338.3, 44.5, 4.64},
            {{100, 28, 30, Side::Left}, {}, 361.3, 41.7, 4.70},
            {{100, 28, 0}, {.elevationFt = 5190}, 410.0, 4.8, 5.17},
            {{100, 28, 0}, {.windMph = 5}, 400.4, 4.9, 5.13},
        };
        for (const Row &row : rows) {
            const Flight flight = fly(row.launch, row.air);
            QCOMPARE_LT(std::abs(distanceOf(flight.path.back()) - row.feet), 0.2);
            QCOMPARE_LT(std::abs(bearingOf(flight.path.back()) - row.bearing), 0.1);
            QCOMPARE_LT(std::abs(flight.hangSeconds - row.seconds), 0.01);
        }
    }

    void theWallDecides()
    {
        Park park = testContent().parks.front();
        park.air = {};
        const auto verdict = [&](double mph, double angle, double direction) {
            return land({mph, angle, direction}, park).verdict;
        };
        QCOMPARE(verdict(105, 28, 0), Verdict::HomeRun);
        QCOMPARE(verdict(97.5, 28, 0), Verdict::OffTheWall);
        QCOMPARE(verdict(90, 28, 0), Verdict::FlyOut);
        QCOMPARE(verdict(100, 2, 0), Verdict::GroundOut);
        QCOMPARE(verdict(110, 28, -42), Verdict::Foul);
    }

    void gravityAndCurveBendAHit()
    {
        const glm::dvec3 plain = fly({100, 28, 0}, {}).path.back();
        QCOMPARE_GT(
            distanceOf(
                fly({.exitSpeedMph = 100, .angleDeg = 28, .gravityScale = 0.8}, {}).path.back()),
            distanceOf(plain) + 20);
        QCOMPARE_GT(fly({.exitSpeedMph = 100, .angleDeg = 28, .curveAccel = 5}, {}).path.back().x,
                    plain.x + 30);
    }

    void theDrawnFlightEndsWhereTheLogSays()
    {
        Random random(1);
        const Park &park = testContent().parks.back();
        for (int round = 0; round < 500; ++round) {
            AtBatResult result = land(
                {random.between(40, 140), random.between(-20, 80), random.between(-50, 50)}, park);
            // As if a version that flew balls differently had logged it.
            result.distanceFt += random.below(20);
            const Flight drawn = fittedFlight(result, Side::Right, park);
            QCOMPARE_LT(glm::distance(
                            drawn.at(drawn.hangSeconds),
                            pointAt(result.bearingDeg.value(), result.distanceFt, result.heightFt)),
                        0.01);
            QCOMPARE_LT(glm::distance(drawn.at(0), contactPoint), 0.01);
        }
    }
};

HRD_SUITE(TestFlight)
#include "TestFlight.moc"
