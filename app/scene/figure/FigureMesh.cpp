#include "app/scene/figure/FigureMesh.h"

#include "app/scene/figure/Parts.h"

namespace hrd::app::scene {

namespace {

/// A torso is this deep for its width.
constexpr double torsoDepth = 0.84;
constexpr Paint leather = rgb(0xB4692F);

/// The torso's radius at a share of its height: from the belly to the chest, then in to the neck.
double girthAt(const Anatomy &body, double share)
{
    const double shoulder = ramp(0.68, 1.04, share);
    const double waist = std::lerp(0.9, 1.0, std::sin(ramp(0, 0.25, share) * tau / 4));
    return std::lerp(body.bellyRadius * waist, body.chestRadius, ease(0.2, 0.75, share))
           * std::sqrt(1 - shoulder * shoulder);
}

/// A point just off the jersey. The bearing is anticlockwise from the middle of the chest.
Vec onJersey(const Anatomy &body, double bearingDeg, double share)
{
    const Vec2 way = around(90 + bearingDeg) * (girthAt(body, share) + 0.024);
    return {way.x, way.y * torsoDepth, share * body.torso};
}

/// `place` is a bearing and a share of the torso's height, and `size` a share of that height.
void addJerseyNumber(Mesh &mesh, const TextLayout &number, const Costume &costume, Vec2 place,
                     double size)
{
    // In small quads, or a digit would cut through the curve of the body.
    constexpr int cells = 6;
    const Anatomy body = anatomyOf(costume.physique);
    const double degreesPerShare = glm::degrees(body.torso / girthAt(body, place.y));
    const auto surface = [&](Vec2 point) {
        return onJersey(body, place.x + point.x * size * degreesPerShare, place.y + point.y * size);
    };
    addText(mesh, number, surface, cells, rgb(costume.jersey.accent), double(Joint::Chest));
}

void addJerseyStripe(const MeshBuilder &builder, const Anatomy &body, double bearingDeg,
                     double halfDeg)
{
    for (int step = 1; step < 9; ++step) {
        const double low = step * 0.105;
        const double high = low + 0.105;
        builder.face({onJersey(body, bearingDeg - halfDeg, low),
                      onJersey(body, bearingDeg + halfDeg, low),
                      onJersey(body, bearingDeg + halfDeg, high),
                      onJersey(body, bearingDeg - halfDeg, high)});
    }
}

Paint trousersOf(const Costume &costume)
{
    if (costume.flair == Flair::Robot)
        return rgb(costume.hair);
    return costume.role == Role::Batter ? rgb(0xF4F1EA)
                                        : blend(rgb(0xD9DEE8), rgb(costume.jersey.colour),
                                                costume.flair >= Flair::Ghost ? 0.85 : 0.1);
}

void buildTorso(const MeshBuilder &builder, const Costume &costume, const Anatomy &body)
{
    const MeshBuilder chest = on(builder, Joint::Chest).withDetail(1.3);
    const MeshBuilder trim = chest.in(rgb(costume.jersey.accent));
    const Vec oval(1, torsoDepth, 1);
    std::vector<Ring> rings;
    for (const double share : {0.0, 0.12, 0.25, 0.42, 0.58, 0.72, 0.85, 0.96, 1.04})
        rings.push_back({girthAt(body, share), share * body.torso});
    chest.scaled(oval).in(rgb(costume.jersey.colour)).revolve(rings);

    const double waist = girthAt(body, 0.04) + 0.05;
    chest.scaled(oval).in(paints::panel).at(axisZ * -0.05).cylinder(waist, waist + 0.02, 0.22);
    on(builder, Joint::Hips)
        .in(trousersOf(costume))
        .ball(Vec(waist, waist * torsoDepth, 0.6) * 0.96);
    if (costume.isBackground())
        return;

    chest.in(paints::gold).at({0, waist * torsoDepth, -0.06}).box({0.32, 0.1, 0.25});
    trim.at(axisZ * body.torso * 0.97)
        .ball({body.chestRadius * 0.66, body.chestRadius * 0.6, 0.14});
    addJerseyStripe(trim, body, 0, 4);
    if (costume.jersey.style == CosmeticStyle::Stripes) {
        for (int stripe = 1; stripe < 16; ++stripe)
            addJerseyStripe(trim, body, stripe * 22.5, 1.2);
    }
}

void buildGlove(const MeshBuilder &hand)
{
    hand.in(leather).at(axisZ * 0.15).ball({0.52, 0.36, 0.58});
    for (const double side : {-1, 1}) {
        hand.in(toned(leather, 0.72))
            .withDetail(0.6)
            .at({0, side * 0.24, 0.2})
            .ball({0.3, 0.16, 0.34});
    }
    hand.in(leather).withDetail(0.6).capsule({0.3, 0, -0.1}, {0.62, 0, 0.3}, 0.18, 0.16);
}

void buildArm(const MeshBuilder &builder, const Costume &costume, const Anatomy &body, Joint upper)
{
    const double radius = body.limbRadius;
    const Vec bone = axisZ * body.arm / 2.0;
    const MeshBuilder limb = builder.withDetail(0.8);
    const MeshBuilder sleeve = on(limb, upper).in(rgb(costume.jersey.colour));
    sleeve.capsule({}, bone * 0.6, radius * 1.25, radius * 1.15);
    sleeve.in(rgb(costume.jersey.accent)).capsule(bone * 0.6, bone, radius * 1.08, radius * 1.02);
    on(limb, upper + 1).in(rgb(costume.skin)).capsule({}, bone, radius * 0.8, radius * 0.78);

    const MeshBuilder hand = on(limb, upper + 2);
    if (costume.isFielding() && upper == Joint::LeadUpperArm)
        buildGlove(hand);
    else
        hand.in(costume.role == Role::Batter ? paints::white : rgb(costume.skin))
            .ball(0.1 + radius * 0.85);
}

void buildLeg(const MeshBuilder &builder, const Costume &costume, const Anatomy &body, Joint thigh)
{
    const double radius = body.limbRadius * 1.3;
    const Vec bone = axisZ * body.leg / 2.0;
    const MeshBuilder limb = builder.withDetail(0.8).in(trousersOf(costume));
    on(limb, thigh).capsule({}, bone, radius * 1.12, radius);
    on(limb, thigh + 1).in(rgb(costume.socks)).capsule({}, bone, radius * 0.8, radius * 0.68);

    const MeshBuilder shoe = on(limb, thigh + 2).at({0, 0.2, -Anatomy::ankleHeight});
    const Vec size(0.14 + radius * 0.65, 0.4 + radius * 0.65, 0.44);
    shoe.in(paints::panel).at(axisZ * 0.1).dome(size);
    shoe.in(paints::cream).scaled({size.x, size.y, 1}).cylinder(1.04, 1.04, 0.11);
}

/// A ghost has a ragged sheet where others have legs.
void buildShroud(const MeshBuilder &builder, const Costume &costume, const Anatomy &body)
{
    const MeshBuilder sheet = on(builder, Joint::Hips).in(rgb(costume.skin));
    sheet.revolve({{0, -1.5}, {1.1, -1.5}, {0.95, -0.7}, {body.bellyRadius, 0}});
    for (int rag = 0; rag < 7; ++rag) {
        const Vec2 way = around(rag * 360.0 / 7);
        sheet.withDetail(0.6).capsule({way * 0.72, -1.35}, {way * 1.15, -2.2}, 0.42, 0.08);
    }
}

void buildRegalia(const MeshBuilder &builder, const Costume &costume, const Anatomy &body)
{
    const MeshBuilder chest = on(builder, Joint::Chest);
    const double girth = std::max(body.chestRadius, body.bellyRadius);
    if (costume.flair == Flair::Crown || costume.flair == Flair::Ghost) {
        const Paint cloth = costume.flair == Flair::Crown ? rgb(0xC4243C) : rgb(0x2B2263);
        chest.in(cloth)
            .at({0, -girth * 0.72, -1})
            .turned(-9, axisX)
            .scaled({1, 0.4, 1})
            .revolve({{0, 0},
                      {girth + 0.8, 0},
                      {body.chestRadius * 1.1, body.torso + 0.7},
                      {0, body.torso + 1}});
    }
    for (const double side : {-1, 1}) {
        const MeshBuilder pad =
            chest.at({side * body.chestRadius, 0, body.shoulderAboveHip() + 0.1})
                .turned(side * 30, axisY);
        if (costume.flair == Flair::Horns || costume.flair == Flair::Robot)
            pad.in(rgb(costume.hair)).ball(Vec(1.9, 1.8, 1.4) * body.limbRadius);
        if (costume.flair == Flair::Horns)
            pad.in(glowing(rgb(costume.jersey.accent))).cone(0.4, 1.5);
        if (costume.flair == Flair::Crown)
            pad.in(paints::cream).at({-side * 0.2, 0, 0.1}).ball({0.65, 0.7, 0.36});
    }
    if (costume.flair == Flair::Robot || costume.flair == Flair::Horns)
        chest.in(glowing(rgb(costume.jersey.accent)))
            .at(onJersey(body, 0, 0.4))
            .ball({0.3, 0.1, 0.3});
}

} // namespace

Mesh figureMesh(const Costume &costume, int sides)
{
    Mesh mesh;
    const MeshBuilder builder =
        MeshBuilder(mesh, sides).withDetail(costume.isBackground() ? 0.5 : 1);
    const Anatomy body = anatomyOf(costume.physique);
    const MeshBuilder head = on(builder, Joint::Head).scaled(body.headRadii);
    buildHat(head, costume);
    buildHead(head, costume);
    buildArm(builder, costume, body, Joint::LeadUpperArm);
    buildArm(builder, costume, body, Joint::RearUpperArm);
    buildTorso(builder, costume, body);
    buildRegalia(builder, costume, body);
    if (costume.flair == Flair::Ghost) {
        buildShroud(builder, costume, body);
    } else {
        buildLeg(builder, costume, body, Joint::LeadThigh);
        buildLeg(builder, costume, body, Joint::RearThigh);
    }
    if (costume.role == Role::Batter)
        buildBat(on(builder, Joint::Bat), costume.bat);
    return mesh;
}

Mesh jerseyNumberMesh(const Costume &costume, const TextLayout &number)
{
    Mesh mesh;
    if (costume.isBackground())
        return mesh;
    const Anatomy body = anatomyOf(costume.physique);
    const double size = std::min(0.46, 1.25 * girthAt(body, 0.5) / body.torso);
    addJerseyNumber(mesh, number, costume, {180, 0.52}, size);
    addJerseyNumber(mesh, number, costume, {36, 0.58}, size * 0.48);
    return mesh;
}

} // namespace hrd::app::scene
