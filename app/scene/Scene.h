#pragma once

#include "app/scene/figure/Costume.h"
#include "app/scene/figure/Skeleton.h"
#include "app/scene/park/SignWords.h"
#include "app/scene/shapes/Lettering.h"
#include "app/scene/shapes/Mesh.h"
#include "app/scene/shapes/Shot.h"
#include "app/show/Moment.h"
#include "game/content/Content.h"

namespace hrd::app::scene {

/// One person in the picture: how they look, and how they are posed.
struct Actor
{
    Costume costume;
    Skeleton skeleton;
    bool operator==(const Actor &) const = default;
};

/// The picture that a scene is composed for.
struct Canvas
{
    Vec2 sizePx{1280, 720};
    /// For a renderer that casts no shadows of its own.
    bool blobShadows = true;
    SignWords words;
};

/// All that moves in one frame.
struct Scene
{
    Shot shot;
    std::vector<Actor> actors;
    /// The solids that a run puts in the park. They change only when the field does, or a glove
    /// moves.
    Mesh props;
    /// See-through things in the world, which solids can hide.
    Mesh effects;
    /// The text on the scoreboard and on the props.
    std::vector<Label> labels;
    /// What a player must see, drawn over everything: the ball, the zone and the bat's guide.
    Mesh overlay;
    /// The share of the crowd that is on its feet.
    double cheer = 0;
    /// Multiplies every colour in the park, but for its lamps and its crowd.
    Vec tint{1};
    bool operator==(const Scene &) const = default;
};

[[nodiscard]] Scene compose(const Content &content, const Moment &moment, const Canvas &canvas);

} // namespace hrd::app::scene
