#pragma once

#include "app/scene/park/ParkLayout.h"
#include "app/scene/park/ParkModel.h"
#include "app/scene/shapes/MeshBuilder.h"

// The pieces of a park's model.
namespace hrd::app::scene {

void paintSky(Mesh &sky, const ParkLook &look);
void layGround(ParkModel &model, const Park &park);
void buildInfield(const MeshBuilder &builder, const Park &park);
void buildStands(const MeshBuilder &builder, const Park &park, const Section &section);
void seatCrowd(Mesh &fans, const Park &park, const Section &section, const ParkDetail &detail);
void buildSigns(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park);
void buildTargets(const MeshBuilder &builder, std::vector<Label> &labels, const Park &park,
                  const SignWords &words);

void buildMeadow(const MeshBuilder &builder);
void buildHarbor(const MeshBuilder &builder);
void buildPeaks(const MeshBuilder &builder);
void buildCity(const MeshBuilder &builder);

/// Stands at a bearing and a distance from home plate, with −y toward the plate.
[[nodiscard]] inline MeshBuilder outAt(const MeshBuilder &builder, double bearingDeg,
                                       double distanceFt, double heightFt = 0)
{
    return builder.turned(-bearingDeg).at({0, distanceFt, heightFt});
}

/// Four walls and a pitched roof, with a gable toward −y.
void buildHouse(const MeshBuilder &walls, const Vec &size, double roofRiseFt, const Paint &roof);

} // namespace hrd::app::scene
