#pragma once

#include "app/scene/park/Bowl.h"
#include "app/scene/park/ParkModel.h"
#include "app/scene/shapes/Sculptor.h"

// The pieces of a park's model.
namespace hrd::app::scene {

void paintSky(Mesh &sky, const ParkLook &look);
void layGround(ParkModel &model, const Park &park);
void buildInfield(const Sculptor &clay, const Park &park);
void buildStands(const Sculptor &clay, const Park &park, const Section &section);
void seatCrowd(Mesh &fans, const Park &park, const Section &section, const ParkDetail &detail);
void buildSigns(const Sculptor &clay, const Park &park);
void buildTargets(const Sculptor &clay, const Park &park, const SignWords &words);

void buildMeadow(const Sculptor &clay);
void buildHarbor(const Sculptor &clay);
void buildPeaks(const Sculptor &clay);
void buildCity(const Sculptor &clay);

/// Stands at a bearing and a distance from home plate, with −y toward the plate.
[[nodiscard]] inline Sculptor outAt(const Sculptor &clay, double bearingDeg, double distanceFt,
                                    double heightFt = 0)
{
    return clay.turned(-bearingDeg).at({0, distanceFt, heightFt});
}

/// Four walls and a pitched roof, with a gable toward −y.
void buildHouse(const Sculptor &walls, const Vec &size, double roofRiseFt, const Paint &roof);

} // namespace hrd::app::scene
