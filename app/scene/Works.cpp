#include "app/scene/Effects.h"
#include "app/scene/park/Builders.h"
#include "app/scene/park/Structures.h"
#include "game/run/FieldState.h"

// Where the team's ballpark works stand.

namespace hrd::app::scene {

namespace {

/// The batter's picture holds the whole of a structure that is within this of centre field.
constexpr int inViewDeg = 31;

/// On a deck behind the stands, and above any glove.
Transform deckPlace(const Park &park, double bearingDeg)
{
    const double standsFt = rowsAt(park, bearingDeg) * rowRiseFt;
    return backOfStands(park, bearingDeg) * shift({0, 9, std::max(5.0, 23 - standsFt)});
}

/// The free place that is nearest to `wishedDeg`: in the batter's picture if there is one.
Transform freePlace(const Park &park, const std::vector<Bearings> &taken, double wishedDeg)
{
    double bestDeg = wishedDeg;
    double leastCost = std::numeric_limits<double>::max();
    for (int bearingDeg = -int(foulLineDeg); bearingDeg <= int(foulLineDeg); ++bearingDeg) {
        const double cost =
            std::abs(bearingDeg - wishedDeg) + (std::abs(bearingDeg) > inViewDeg ? 100 : 0);
        if (cost >= leastCost)
            continue;
        const Bearings covered = bearingsOf(deckPlace(park, bearingDeg), structureWidthFt);
        if (std::ranges::none_of(taken,
                                 [&](const Bearings &each) { return each.overlaps(covered); })) {
            bestDeg = bearingDeg;
            leastCost = cost;
        }
    }
    return deckPlace(park, bestDeg);
}

void buildDeck(const MeshBuilder &deck, double heightFt)
{
    deck.in(paints::panel).at(axisZ * -2.0).box({structureWidthFt, 17, 2});
    for (const double x : {-16, 16})
        deck.in(paints::panel).at({x, 0, -heightFt}).box({2.6, 2.6, heightFt - 1});
}

} // namespace

void drawWorks(Scene &scene, const SceneContext &context)
{
    if (context.moment.works.empty())
        return;
    const Park &park = context.park;
    std::vector<Bearings> taken{bearingsOf(scoreboardPlace(park), scoreboardSizeFt.x + 4)};
    taken.reserve(1 + park.targets.size() + context.moment.works.size());
    for (const Target &target : park.targets)
        taken.push_back(bearingsOf(signPlace(park, target), signSizeFt.x + 4));

    const MeshBuilder solid(scene.props, 8);
    for (const BuiltWork &work : context.moment.works) {
        if (work.structure == Structure::Bullseye) {
            // It marks the left edge of its target, whose sign marks the right.
            const double edgeDeg =
                work.bearingDeg - plantedWidthDeg / 2 * context.moment.field.targetWidth.value();
            buildStructure(
                outAt(solid, edgeDeg, context.grassFt(edgeDeg) - 5, wallAt(park, edgeDeg).heightFt),
                work.structure, rgb(work.colour));
            continue;
        }
        const Transform place = freePlace(park, taken, work.bearingDeg);
        taken.push_back(bearingsOf(place, structureWidthFt));
        buildDeck(solid.placed(place), place[3].z);
        buildStructure(solid.placed(place), work.structure, rgb(work.colour));
    }
}

} // namespace hrd::app::scene
