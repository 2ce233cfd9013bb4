#include "app/scene/Effects.h"
#include "app/scene/park/Builders.h"
#include "game/run/Grounds.h"

#include <sstream>

// What a run's cards have done to the park. All of it is laid over the park's own model, so a
// change between pitches rebuilds none of that.
namespace hrd::app::scene {

namespace {

constexpr double panelDeg = 3;
constexpr Paint hazardOrange = rgb(0xFF8A3D);
constexpr Paint markPink = rgb(0xFF7AB6);
constexpr Paint robberViolet = rgb(0xB07CFF);
/// The pitch comes out of this many degrees either side of centre, so they are kept dark and plain.
constexpr double behindThePitchDeg = 3;

/// A stretch of the outfield, in bearings.
struct Span
{
    double fromDeg = -foulLineDeg;
    double toDeg = foulLineDeg;

    [[nodiscard]] double middleDeg() const { return (fromDeg + toDeg) / 2; }

    /// Calls `visit(panel, index)` for each of the nearly equal panels that it is made of.
    void forEachPanel(auto visit) const
    {
        const int count = int(std::ceil((toDeg - fromDeg) / panelDeg));
        for (int index = 0; index < count; ++index)
            visit(Span{std::lerp(fromDeg, toDeg, double(index) / count),
                       std::lerp(fromDeg, toDeg, double(index + 1) / count)},
                  index);
    }
};

enum class TargetKind { Park, Built, Planted };

/// Draws the rules of one field into a scene.
class FieldPainter
{
public:
    FieldPainter(Scene &scene, const SceneContext &context, const SignWords &words)
        : m_scene(scene)
        , m_context(context)
        , m_field(context.moment.field)
        , m_words(words)
        , m_solid(scene.props, 4)
    {
    }

    void drawRoof() const;
    void drawMark() const;
    void drawMovedWall() const;
    void drawTargets() const;
    void drawRobbersReach() const;
    void drawClosedLane(Lane lane) const;

private:
    /// A point just in front of the wall, at a height above the ground or above the wall's top.
    [[nodiscard]] Vec onWall(double bearingDeg, double heightFt) const
    {
        return pointAt(bearingDeg, m_context.grassFt(bearingDeg) - 2, heightFt);
    }
    [[nodiscard]] Vec overWall(double bearingDeg, double aboveFt) const
    {
        return onWall(bearingDeg, m_context.wall(bearingDeg).heightFt + aboveFt);
    }
    /// How much farther the wall is than the park's own.
    [[nodiscard]] double movedFt(double bearingDeg) const
    {
        return m_context.wall(bearingDeg).distanceFt
               - wallAt(m_context.park, bearingDeg).distanceFt;
    }
    [[nodiscard]] Bearings scoreboard() const
    {
        return bearingsOf(scoreboardPlace(m_context.park), scoreboardSizeFt.x + 4);
    }
    [[nodiscard]] std::string inFeet(double feet) const
    {
        return std::to_string(std::lround(feet)) + ' ' + m_words.feet;
    }

    void sheet(const std::array<Vec, 4> &corners, const Paint &low, const Paint &high) const;
    void curtain(Span span, double heightFt, const Paint &low, const Paint &high) const;
    void posts(Span span, double heightFt, const Paint &paint) const;
    void notice(double bearingDeg, const std::string &word, const std::string &figure,
                const Paint &paint) const;
    void drawFencePanel(Span panel, int index) const;
    void drawTarp(Span panel, int index) const;
    void drawNetPanel(Span panel) const;
    void drawRail(Span panel) const;
    void drawTarget(const Target &target, TargetKind kind) const;

    Scene &m_scene;
    const SceneContext &m_context;
    const FieldState &m_field;
    const SignWords &m_words;
    MeshBuilder m_solid;
};

/// A see-through quad. Its first two corners have the paint `low`.
void FieldPainter::sheet(const std::array<Vec, 4> &corners, const Paint &low,
                         const Paint &high) const
{
    const std::uint32_t first = m_scene.effects.nextIndex();
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        m_scene.effects.add(corners.at(corner), corner < 2 ? low : high);
    m_scene.effects.fillFrom(first);
}

/// See-through, and standing on the wall.
void FieldPainter::curtain(Span span, double heightFt, const Paint &low, const Paint &high) const
{
    span.forEachPanel([&](Span panel, int) {
        sheet({overWall(panel.fromDeg, 0), overWall(panel.toDeg, 0),
               overWall(panel.toDeg, heightFt), overWall(panel.fromDeg, heightFt)},
              low, high);
    });
}

void FieldPainter::posts(Span span, double heightFt, const Paint &paint) const
{
    for (const double bearingDeg : {span.fromDeg, span.toDeg})
        m_solid.in(glowing(paint)).rod(onWall(bearingDeg, 0), overWall(bearingDeg, heightFt), 0.9);
}

/// A board on the warning track, above the fielders' heads. It is the same size in the batter's
/// picture wherever the wall is, and stands higher where it would hide a teammate's glove.
void FieldPainter::notice(double bearingDeg, const std::string &word, const std::string &figure,
                          const Paint &paint) const
{
    constexpr Vec2 size{36, 20};
    const double legsFt = m_context.hasCatcherNear(bearingDeg) ? 34 : 11;
    const double distanceFt = m_context.grassFt(bearingDeg) - 9;
    const MeshBuilder face = outAt(m_solid, bearingDeg, distanceFt)
                                 .scaled(distanceFt / 350)
                                 .at(axisZ * (size.y / 2 + legsFt));
    for (const double x : {-12, 12})
        face.in(paints::steel).rod({x, 2, -size.y / 2 - legsFt}, {x, 2, -size.y / 2}, 0.7);
    face.in(glowing(paint)).at({0, 1.6, -size.y / 2 - 1.2}).box({size.x + 2.4, 1, size.y + 2.4});
    face.in(glowing(paints::night)).at(axisY * 0.5).board(size.x, size.y);
    m_scene.labels.push_back(face.in(paints::cream).at(axisZ * 5.7).label(word, 5.6, size.x - 3));
    m_scene.labels.push_back(face.in(paint).at(axisZ * -3.6).label(figure, 9.4, size.x - 3));
}

void FieldPainter::drawRoof() const
{
    // The batter's camera sees a roof only where it is far away, so it reaches well past the
    // stands.
    constexpr int girders = 12;
    constexpr double reachFt = 720;
    constexpr Paint glass = rgb(0x2C4A8C);
    const auto under = [&](double bearingDeg, double distanceFt) {
        return pointAt(bearingDeg, distanceFt, m_field.roofFt);
    };
    const MeshBuilder steel = m_solid.in(glowing(rgb(0xDCE6F8)));
    const MeshBuilder edge = m_solid.in(glowing(hazardOrange));
    for (int girder = 0; girder <= girders; ++girder) {
        const double left = 120.0 * girder / girders - 60;
        const double right = left + 120.0 / girders;
        steel.rod(under(left, 90), under(left, reachFt), 0.6);
        if (girder % 2 != 0)
            edge.rod(pointAt(left, reachFt), under(left, reachFt), 2.2);
        if (girder == girders)
            break;
        sheet({under(left, 40), under(right, 40), under(right, reachFt), under(left, reachFt)},
              glass * 0.35, glass * 0.6);
        for (const double distanceFt : {160, 230, 300, 370, 450, 560})
            steel.rod(under(left, distanceFt), under(right, distanceFt), 0.6);
        edge.rod(under(left, reachFt), under(right, reachFt), 2.6);
    }
    notice(11.5, m_words.roof, inFeet(m_field.roofFt), hazardOrange);
}

void FieldPainter::drawMark() const
{
    const double markFt = std::min(m_field.markFt, 2000);
    // Beyond the wall, the tape is carried high enough to be seen over the stands.
    const auto tape = [&](double bearingDeg) {
        const WallPost wall = wallAt(m_context.park, bearingDeg);
        const double overFt = wall.heightFt + 22 + 0.1 * std::max(0.0, markFt - wall.distanceFt);
        return pointAt(bearingDeg, markFt, overFt);
    };
    const MeshBuilder pink = m_solid.in(glowing(markPink));
    Span().forEachPanel([&](Span panel, int index) {
        const Vec left = tape(panel.fromDeg);
        const Vec right = tape(panel.toDeg);
        pink.rod(left, right, 0.003 * markFt);
        pink.in(glowing(index % 2 == 0 ? markPink : paints::cream))
            .face({left, (left + right) / 2.0 - axisZ * 0.016 * markFt, right});
        sheet({pointAt(panel.fromDeg, markFt), pointAt(panel.toDeg, markFt), right, left},
              markPink * 0.05, markPink * 0.3);
        if (index % 5 == 0 && panel.fromDeg != 0)
            pink.rod(pointAt(panel.fromDeg, markFt), left, 0.7);
    });
    notice(-18, m_words.mark, inFeet(m_field.markFt), markPink);
}

/// The solid part of a moved wall, no higher than the park's own.
void FieldPainter::drawFencePanel(Span panel, int index) const
{
    const auto top = [&](double bearingDeg) {
        return onWall(bearingDeg, std::min(m_context.wall(bearingDeg).heightFt,
                                           wallAt(m_context.park, bearingDeg).heightFt));
    };
    const Paint stripe = movedFt(panel.middleDeg()) > 0 ? rgb(0xC4243C) : rgb(0x2467C9);
    const bool isPlain = std::abs(panel.middleDeg()) < behindThePitchDeg;
    const MeshBuilder boards = m_solid.in(isPlain          ? toned(stripe, 0.5)
                                          : index % 2 == 0 ? stripe
                                                           : paints::cream);
    std::vector<Vec> corners{onWall(panel.fromDeg, 0), onWall(panel.toDeg, 0), top(panel.toDeg),
                             top(panel.fromDeg)};
    boards.face(corners);
    std::ranges::reverse(corners);
    boards.face(corners);
}

/// Covers the seats that are inside a wall that has moved back.
void FieldPainter::drawTarp(Span panel, int index) const
{
    const auto back = [&](double bearingDeg) {
        const WallPost built = wallAt(m_context.park, bearingDeg);
        const double depthFt = std::max(movedFt(bearingDeg), 0.0);
        return pointAt(bearingDeg, built.distanceFt + depthFt,
                       built.heightFt + coverHeightFt(depthFt));
    };
    const auto front = [&](double bearingDeg, double aboveFt) {
        return onWall(bearingDeg, wallAt(m_context.park, bearingDeg).heightFt + aboveFt);
    };
    const auto [left, right] = panel;
    const MeshBuilder cloth =
        m_solid.in(toned(rgb(m_context.park.look.grass), index % 2 == 0 ? 0.62 : 0.54));
    cloth.face({front(left, 0), front(right, 0), front(right, 9), front(left, 9)});
    cloth.face({front(left, 9), front(right, 9), back(right), back(left)});
    m_solid.in(glowing(paints::gold)).rod(back(left), back(right), 0.9);
}

/// What a raised wall adds is a net, so that the scoreboard and the signs still show through it.
void FieldPainter::drawNetPanel(Span panel) const
{
    const auto at = [&](double bearingDeg, double share) {
        return onWall(bearingDeg, std::lerp(wallAt(m_context.park, bearingDeg).heightFt,
                                            m_context.wall(bearingDeg).heightFt, share));
    };
    const auto [left, right] = panel;
    sheet({at(left, 0), at(right, 0), at(right, 1), at(left, 1)}, paints::panel * 0.5,
          paints::panel * 0.25);
    if (std::abs(panel.middleDeg()) < 2 * behindThePitchDeg || scoreboard().overlaps({left, right}))
        return;
    const MeshBuilder wire = m_solid.in(paints::steel);
    wire.rod(at(left, 0), at(right, 1), 0.2);
    wire.rod(at(right, 0), at(left, 1), 0.2);
    for (const double bearingDeg : {left, right})
        wire.rod(at(bearingDeg, 0), at(bearingDeg, 1), 0.4);
}

/// The top of the wall. It stops at the scoreboard's sides where it would cross its face.
void FieldPainter::drawRail(Span panel) const
{
    const auto rail = [&](double fromDeg, double toDeg) {
        if (fromDeg < toDeg)
            m_solid.in(glowing(paints::gold))
                .rod(overWall(fromDeg, 0), overWall(toDeg, 0), m_field.wall.upFt > 0 ? 0.9 : 0.7);
    };
    const Vec lowerEdge = moved(scoreboardPlace(m_context.park), axisZ * -scoreboardSizeFt.y / 2.0);
    const Vec top = overWall(panel.middleDeg(), 0);
    const bool isAsHigh = top.z / distanceOf(top) > lowerEdge.z / distanceOf(lowerEdge);
    const Bearings gap = isAsHigh ? scoreboard() : Bearings{foulLineDeg, foulLineDeg};
    rail(panel.fromDeg, std::min(panel.toDeg, gap.fromDeg));
    rail(std::max(panel.fromDeg, gap.toDeg), panel.toDeg);
    for (const double endDeg : {gap.fromDeg, gap.toDeg}) {
        if (isAsHigh && endDeg >= panel.fromDeg && endDeg < panel.toDeg)
            m_solid.in(glowing(paints::gold)).rod(onWall(endDeg, 0), overWall(endDeg, 0), 0.6);
    }
}

void FieldPainter::drawMovedWall() const
{
    const int backFt = m_field.wall.backFt;
    const int upFt = m_field.wall.upFt;
    Span().forEachPanel([&](Span panel, int index) {
        // A porch moves only the panels of its own side.
        const double panelFt = movedFt(panel.fromDeg) + movedFt(panel.toDeg);
        if (panelFt != 0 || upFt < 0)
            drawFencePanel(panel, index);
        if (panelFt > 0)
            drawTarp(panel, index);
        if (upFt > 0)
            drawNetPanel(panel);
        if (panelFt < 0 || upFt != 0)
            drawRail(panel);
    });
    const auto signedFeet = [&](int feet) { return (feet > 0 ? "+" : "") + inFeet(feet); };
    if (backFt != 0)
        notice(-10.5, m_words.wall, signedFeet(backFt), backFt < 0 ? paints::green : paints::red);
    if (upFt != 0)
        notice(scoreboard().overlaps({15.5, 21.5}) ? -25.5 : 18.5, m_words.wall, signedFeet(upFt),
               paints::gold);
}

void FieldPainter::drawTarget(const Target &target, TargetKind kind) const
{
    constexpr double heightFt = 30;
    const Span span{std::max(target.bearingDeg - target.widthDeg / 2, -foulLineDeg),
                    std::min(target.bearingDeg + target.widthDeg / 2, foulLineDeg)};
    if (span.toDeg <= span.fromDeg)
        return;
    const Paint paint = kind == TargetKind::Park ? paints::gold : paints::green;
    curtain(span, heightFt, paint * 0.7, paints::clear);
    posts(span, heightFt, paint);
    span.forEachPanel([&](Span panel, int) {
        m_solid.in(glowing(paint)).rod(overWall(panel.fromDeg, 1), overWall(panel.toDeg, 1), 1.5);
    });
    if (kind == TargetKind::Park)
        return;

    // A smaller sign at the target's edge leaves a glove and the scoreboard in view.
    const bool isAside = kind == TargetKind::Built || m_context.hasCatcherNear(span.middleDeg());
    const double bearingDeg = isAside ? span.toDeg : span.middleDeg();
    const Vec top = overWall(bearingDeg, isAside ? 10 : 21);
    const MeshBuilder face = outAt(m_solid, bearingDeg, distanceOf(top) - 3, top.z)
                                 .scaled(isAside ? 0.82 : 1)
                                 .withSides(18);
    m_solid.in(paints::wood).rod(onWall(bearingDeg, 0), top, 0.9);
    for (int ring = 0; ring < 3; ++ring) {
        face.in(glowing(ring == 0   ? paint
                        : ring == 1 ? paints::cream
                                    : paints::night))
            .at(axisY * 0.4 * double(3 - ring))
            .disc(12 - 1.7 * ring);
    }
    std::ostringstream prize;
    prize << std::showpos << target.addMult;
    m_scene.labels.push_back(face.in(paint).at(axisZ * 1.9).label(prize.str(), 7.6, 13));
    m_scene.labels.push_back(face.in(paints::cream).at(axisZ * -4.8).label(m_words.mult, 3.4, 11));
}

void FieldPainter::drawTargets() const
{
    const Grounds grounds(m_context.park, m_field, m_context.moment.planted);
    const int firstBuilt = int(m_context.park.targets.size());
    const int firstPlanted = firstBuilt + int(m_field.built.size());
    const bool resized = m_field.targetWidth != FieldState().targetWidth;
    for (int index = resized ? 0 : firstBuilt; index < grounds.targetCount(); ++index)
        drawTarget(grounds.target(index), index < firstBuilt     ? TargetKind::Park
                                          : index < firstPlanted ? TargetKind::Built
                                                                 : TargetKind::Planted);
}

void FieldPainter::drawRobbersReach() const
{
    constexpr double heightFt = 36;
    const Span span{-robbedWithinDeg, robbedWithinDeg};
    curtain(span, heightFt, toned(robberViolet, 0.55) * 0.7, robberViolet * 0.1);
    posts(span, heightFt, robberViolet);
    notice(25.5, m_words.clearBy, inFeet(m_field.robFt), robberViolet);
}

void FieldPainter::drawClosedLane(Lane lane) const
{
    constexpr double heightFt = 62;
    constexpr double laneDeg = 2 * foulLineDeg / 3;
    const double fromDeg = laneDeg * int(lane) - foulLineDeg;
    const Span span{fromDeg, fromDeg + laneDeg};
    const Paint shadow = rgb(0x2A0A18);
    span.forEachPanel([&](Span panel, int index) {
        const auto [left, right] = panel;
        sheet({pointAt(left, 160, 0.3), pointAt(right, 160, 0.3), onWall(right, 0.3),
               onWall(left, 0.3)},
              shadow * 0.3, shadow * 0.6);
        sheet({onWall(left, 0), onWall(right, 0), overWall(right, heightFt),
               overWall(left, heightFt)},
              shadow * 0.72, shadow * 0.5);
        m_solid.in(glowing(index % 2 == 0 ? paints::red : paints::cream))
            .rod(overWall(left, heightFt), overWall(right, heightFt), 1.6);
    });
    posts(span, heightFt, paints::red);

    // Off the middle of its third: inside the batter's picture, and out of line with the pitch.
    const double bearingDeg = std::array{-21.0, -11.0, 21.0}.at(std::size_t(lane));
    const Vec place = overWall(bearingDeg, 33);
    const MeshBuilder sign =
        outAt(m_solid, bearingDeg, distanceOf(place) - 8, place.z).withSides(24);
    sign.in(glowing(paints::cream)).at(axisY * 1.5).disc(19);
    sign.in(glowing(rgb(0xE02B35))).at(axisY).disc(17.5);
    sign.in(glowing(paints::cream)).at(axisY * 0.5).board(30, 10.5);
    m_scene.labels.push_back(sign.in(paints::night).label(m_words.closed, 7.6, 28));
}

} // namespace

void drawFieldRules(Scene &scene, const SceneContext &context, const SignWords &words)
{
    // From the farthest to the nearest, since what is see-through is drawn in this order.
    const FieldState &field = context.moment.field;
    const FieldPainter painter(scene, context, words);
    if (field.roofFt > 0)
        painter.drawRoof();
    if (field.markFt > 0)
        painter.drawMark();
    if (field.wall != WallShift())
        painter.drawMovedWall();
    painter.drawTargets();
    if (field.robFt > 0)
        painter.drawRobbersReach();
    for (const Lane lane : field.closed)
        painter.drawClosedLane(lane);
}

} // namespace hrd::app::scene
