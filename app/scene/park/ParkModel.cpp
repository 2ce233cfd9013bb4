#include "app/scene/park/ParkModel.h"

#include "app/scene/park/Builders.h"

namespace hrd::app::scene {

ParkModel modelOf(const Park &park, const ParkDetail &detail, const SignWords &words)
{
    ParkModel model;
    paintSky(model.sky, park.look);
    layGround(model, park);

    for (const Section &section : sectionsOf(park)) {
        const MeshBuilder builder(model.solids.emplace_back(), detail.sides);
        buildStands(builder, park, section);
        seatCrowd(model.fans.emplace_back(), park, section, detail);
    }
    const auto newSolid = [&] { return MeshBuilder(model.solids.emplace_back(), detail.sides); };
    buildInfield(newSolid(), park);
    buildSigns(newSolid(), model.labels, park);
    buildTargets(newSolid(), model.labels, park, words);
    switch (park.look.skyline) {
    case Skyline::Meadow:
        buildMeadow(newSolid());
        break;
    case Skyline::Harbor:
        buildHarbor(newSolid());
        break;
    case Skyline::Peaks:
        buildPeaks(newSolid());
        break;
    case Skyline::City:
        buildCity(newSolid());
        break;
    }
    return model;
}

Daylight daylightOf(const ParkLook &look)
{
    const Vec horizon(rgb(look.skyHorizon));
    return {.sun = glm::mix(Vec(1.02), horizon, 0.1),
            .shade = glm::mix(Vec(0.76, 0.7, 0.78), Vec(rgb(look.skyTop)), 0.16),
            .haze = glm::mix(horizon, Vec(rgb(look.skyTop)), 0.3)};
}

} // namespace hrd::app::scene
