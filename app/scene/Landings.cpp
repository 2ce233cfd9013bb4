#include "app/scene/Effects.h"
#include "app/scene/shapes/FlatPainter.h"
#include "game/physics/Field.h"

// What a home run throws up where it lands.

namespace hrd::app::scene {

namespace {

/// Far more than real gravity, since the pieces are far larger than life.
constexpr double debrisGravity = 105;
constexpr double debrisSeconds = 1.7;

/// Draws the pieces that fly from one landing.
struct DebrisPainter
{
    Mesh &mesh;
    const Lens &lens;
    Vec origin;
    double seconds;
    int seed;

    [[nodiscard]] double noise(int piece, int salt) const { return hashNoise(seed + piece, salt); }

    /// `launch` is in feet a second, to the right and up as the camera sees it.
    [[nodiscard]] Vec thrown(Vec2 launch, double age, double gravity = debrisGravity) const
    {
        return origin + lens.right() * launch.x * age - lens.forward() * (2 + 14 * age)
               + axisZ * (launch.y - gravity / 2 * age) * age;
    }

    void flat(const Vec &centre, std::initializer_list<Vec2> corners, const Paint &paint) const
    {
        const std::uint32_t first = mesh.nextIndex();
        for (const Vec2 &corner : corners)
            mesh.add(centre + lens.right() * corner.x + lens.up() * corner.y, paint);
        mesh.fillFrom(first);
    }

    /// A triangle that tumbles, and is brighter when it faces the camera.
    void chip(int piece, const Vec &centre, double sizeFt, const Paint &paint) const
    {
        const double spinDeg = 360 * noise(piece, 5) + seconds * 900 * (noise(piece, 6) - 0.5);
        const double facing = std::cos(seconds * 8 + piece);
        const Vec2 along = around(spinDeg) * sizeFt;
        const Vec2 across = Vec2(-along.y, along.x) * 0.7 * facing;
        flat(centre, {along, across - along * 0.6, -across - along * 0.3},
             toned(paint, 0.75 + 0.25 * std::abs(facing)));
    }

    void shards(const Paint &frame, double scale) const;
    void sparks(bool flashes) const;
    void splash(const Vec &light) const;
    void plume(const Paint &one, const Paint &other) const;
    void birds(const Paint &paint) const;
};

void DebrisPainter::shards(const Paint &frame, double scale) const
{
    const std::array colours{rgb(0xA9C6F5), frame, paints::cream, rgb(0x35508F)};
    for (int piece = 0; piece < 26; ++piece) {
        const Vec2 launch = around(360 * noise(piece, 1)) * (20 + 48 * noise(piece, 2)) * scale;
        chip(piece, thrown(launch + Vec2(0, 34), seconds),
             (1.6 + 2.6 * noise(piece, 3)) * scale * ease(debrisSeconds, 1.1, seconds),
             cycle(colours, piece));
    }
}

void DebrisPainter::sparks(bool flashes) const
{
    if (flashes && seconds < 0.22) {
        const double age = seconds / 0.22;
        FlatPainter::facing(mesh, lens, thrown({}, 0))
            .star(9, 12 + 22 * std::sqrt(age), 5 + 8 * age, Paint(1, 0.95, 0.7, 0.7) * (1 - age));
    }
    // A burst, and then a shower from the broken wiring.
    for (int piece = 0; piece < 48; ++piece) {
        const bool isLate = piece >= 26;
        const double age = seconds - (isLate ? 0.25 + 0.9 * noise(piece, 7) : 0);
        const double life = 0.35 + 0.3 * noise(piece, 8);
        if (age <= 0 || age >= life)
            continue;
        const Vec2 launch =
            around(360 * noise(piece, 9)) * (isLate ? 26 : 60 + 70 * noise(piece, 10));
        const Vec head = thrown(launch, age);
        const Vec tail = thrown(launch, std::max(0.0, age - (isLate ? 0.16 : 0.1)));
        const Vec across = glm::cross(head - tail, lens.forward());
        const Vec side = across / std::max(glm::length(across), 1e-9) * 0.7 * (1.2 - age / life);
        const std::uint32_t first = mesh.nextIndex();
        mesh.add(head - side, {1, 0.95, 0.6, 0.8});
        mesh.add(head + side, {1, 0.95, 0.6, 0.8});
        mesh.add(tail, {0.9, 0.4, 0.05, 0.3});
        mesh.fillFrom(first);
    }
}

void DebrisPainter::splash(const Vec &light) const
{
    const Paint foam(Vec(0.96, 0.99, 1) * light, 1);
    const Paint water(Vec(0.42, 0.76, 0.98) * light, 1);
    const FlatPainter surface = FlatPainter::onGround(mesh, lens, origin);
    for (int ring = 0; ring < 4; ++ring) {
        const double age = ramp(0, 1.5, seconds - 0.24 * ring);
        if (age > 0 && age < 1)
            surface.loop(polygon(24, 4 + (46 - 5 * ring) * std::sqrt(age)), 3.2 * (1 - 0.6 * age),
                         foam * 0.9 * (1 - age * age));
    }
    // A crown of jets, which spreads as it falls.
    const FlatPainter upright = FlatPainter::facing(mesh, lens, origin);
    for (const int jet : {-4, 4, -3, 3, -2, 2, -1, 1, 0}) {
        const double age = ramp(0, 0.75 + 0.2 * noise(jet, 11), seconds);
        const double heightFt =
            (30 - 4 * std::abs(jet)) * (0.7 + 0.5 * noise(jet, 12)) * 4 * age * (1 - age);
        if (heightFt < 1)
            continue;
        // Each is thin at the water and ends in a round head.
        const Vec2 foot(jet * (1.7 + 1.5 * age), 0);
        const Vec2 head(jet * (3 + 4.5 * age), heightFt);
        const double radius = std::min(heightFt * 0.3, 2.2 + noise(jet, 13));
        std::vector<Vec2> outline{foot - Vec2(0.3 * radius, 0), foot + Vec2(0.3 * radius, 0)};
        for (int degrees = 0; degrees <= 180; degrees += 36)
            outline.push_back(head + around(degrees) * radius);
        upright.fill(outline, jet % 2 == 0 ? foam : water);
    }
    for (int drop = 0; drop < 26; ++drop) {
        const Vec place = thrown({60 * (noise(drop, 1) - 0.5), 45 + 50 * noise(drop, 2)}, seconds);
        const double size = (0.6 + 0.9 * noise(drop, 3)) * ease(debrisSeconds, 1.2, seconds);
        if (place.z > 0)
            flat(place, {{0, 1.7 * size}, {-size, 0}, {0, -size}, {size, 0}},
                 drop % 3 == 0 ? water : foam);
    }
}

/// High enough to show over the stands.
void DebrisPainter::plume(const Paint &one, const Paint &other) const
{
    const double slowed = 1 - std::exp(-2.6 * seconds);
    for (int piece = 0; piece < 22; ++piece) {
        const Vec2 reach(70 * (noise(piece, 1) - 0.5) + 3 * std::sin(seconds * 5 + piece),
                         50 + 48 * noise(piece, 2) - 9 * seconds);
        chip(piece, thrown(reach, slowed, 0), 3.2 * ease(debrisSeconds, 1.2, seconds),
             piece % 2 == 0 ? one : other);
    }
}

void DebrisPainter::birds(const Paint &paint) const
{
    for (int bird = 0; bird < 5; ++bird) {
        const Vec place =
            thrown({(bird - 2) * 19 + 8, 42 + 26 * noise(bird, 4)}, seconds, 10) + axisZ * 30.0;
        const double size = ease(debrisSeconds, 1.4, seconds) * ease(0, 0.2, seconds);
        const double flap = 3.2 * std::sin(seconds * 16 + bird * 2);
        for (const double side : {-1, 1})
            flat(place,
                 {Vec2(0, -1) * size, Vec2(side * 5.5, flap) * size, Vec2(side * 1.4, 1.3) * size},
                 paint);
    }
}

void drawBeyondTheStands(const DebrisPainter &debris, Skyline skyline, const Vec &light)
{
    const auto lit = [&](std::uint32_t hex) { return Paint(Vec(rgb(hex)) * light, 1); };
    switch (skyline) {
    case Skyline::Meadow:
        debris.plume(lit(0x8CD848), lit(0xD6E860));
        debris.birds(lit(0xFFF6E5));
        break;
    case Skyline::Harbor:
        debris.birds(lit(0xFFFFFF));
        break;
    case Skyline::Peaks:
        debris.plume(lit(0xFFFFFF), lit(0xCFE4FF));
        break;
    case Skyline::City:
        debris.plume(rgb(0xFF5FC8), rgb(0x5CFFEA));
        break;
    }
}

} // namespace

void drawLandings(Scene &scene, const SceneContext &context, const Lens &lens)
{
    const Park &park = context.park;
    const Vec light = glm::mix(scene.lighting.crowd, Vec(1), 0.5);
    for (const Landing &landing : context.moment.landings) {
        if (!landing.seconds || *landing.seconds >= debrisSeconds)
            continue;
        const LandingSpot spot = landingSpotOf(park, landing.bearingDeg, landing.distanceFt);
        const DebrisPainter debris{scene.effects, lens, spot.position, *landing.seconds,
                                   landing.distanceFt};
        switch (spot.surface) {
        case Surface::Sign:
        case Surface::Scoreboard: {
            const bool isSign = spot.surface == Surface::Sign;
            debris.sparks(context.moment.shake);
            debris.shards(isSign ? paints::gold : rgb(park.look.stands), isSign ? 1 : 1.25);
            break;
        }
        case Surface::Water:
            debris.splash(light);
            break;
        case Surface::Ground:
            if (landing.distanceFt > wallAt(park, landing.bearingDeg).distanceFt + 30)
                drawBeyondTheStands(debris, park.look.skyline, light);
            break;
        case Surface::Seats: // drawScramble() has this one
            break;
        }
    }
}

} // namespace hrd::app::scene
