#include "app/scene/Effects.h"
#include "app/scene/park/ParkLayout.h"
#include "app/scene/shapes/MeshBuilder.h"
#include "game/core/ShortNumber.h"
#include "game/physics/Field.h"

#include <string>

namespace hrd::app::scene {

namespace {

std::string pointsText(Points points)
{
    return shortNumber(double(points)).value_or(std::to_string(points));
}

void drawScore(const MeshBuilder &face, std::vector<Label> &labels, const Scoreboard &score,
               const SignWords &words)
{
    const double width = scoreboardSizeFt.x - 10;
    if (score.goal == 0) {
        labels.push_back(face.in(paints::gold).at(axisZ * 9.0).label(words.homeRun, 15, width));
        labels.push_back(face.in(paints::cream).at(axisZ * -10.0).label(words.derby, 15, width));
        return;
    }
    const MeshBuilder top = face.in(paints::cream).at(axisZ * 16.0);
    labels.push_back(
        top.at(axisX * -23.0).label(words.inning + ' ' + std::to_string(score.inning), 7, 42));
    labels.push_back(
        top.at(axisX * 27.0).label(words.outs + ' ' + std::to_string(score.outsLeft), 7, 34));
    labels.push_back(face.in(score.score >= score.goal ? paints::green : paints::gold)
                         .at(axisZ * 1.5)
                         .label(pointsText(score.score), 17, width));
    labels.push_back(face.in(paints::cream)
                         .at(axisZ * -12.5)
                         .label(words.goal + ' ' + pointsText(score.goal), 7, width));

    const MeshBuilder bar = face.at(axisZ * -19.0);
    const double filled = width * ramp(0, double(score.goal), double(score.score));
    bar.in(rgb(0x33477A)).board(width, 2.4);
    bar.in(paints::green).at(axisX * (filled - width) / 2.0).board(filled, 2.4);
}

/// A pennant hangs in still air, and stands out straighter and flaps faster as the wind rises.
void drawPennant(Mesh &mesh, const Vec &top, const Air &air, const Paint &paint, double seconds)
{
    constexpr int steps = 6;
    const double lift = ramp(-2, 9, air.windMph);
    const Vec2 rise = around(-65 * (1 - lift));
    const Vec along = pointAt(air.windBearingDeg + 25 * std::sin(seconds * 0.9), rise.x, rise.y);
    const Vec aside = pointAt(air.windBearingDeg + 90, 1, 0.45);
    const std::uint32_t first = mesh.nextIndex();
    for (int step = 0; step <= steps; ++step) {
        const double share = double(step) / steps;
        const double wave = std::sin(seconds * (2.5 + 6 * lift) - share * 6);
        const Vec spine =
            top - axisZ * 5.5 + along * 20.0 * share + aside * (1 + wave) * 2.4 * share;
        for (const double edge : {-1, 1})
            mesh.add(spine + axisZ * edge * 4.6 * (1 - share), toned(paint, 0.9 + 0.1 * wave));
    }
    mesh.joinRowsFrom(first, 2);
}

} // namespace

void drawScoreboardAndFlags(Scene &scene, const SceneContext &context, const Lens &lens,
                            const SignWords &words)
{
    const Transform board = scoreboardPlace(context.park);
    if (lens.depthOf(Vec(board[3])) > 0)
        drawScore(MeshBuilder(scene.effects, 4).placed(board), scene.labels,
                  context.moment.scoreboard, words);
    int index = 0;
    for (const Vec &top : flagpolesOf(context.park)) {
        ++index;
        drawPennant(scene.effects, top, context.park.air, cycle(paints::rainbow, index * 2),
                    context.moment.ambientSeconds + index);
    }
}

} // namespace hrd::app::scene
