#pragma once

#include "app/scene/figure/Anatomy.h"
#include "app/scene/figure/Costume.h"
#include "app/scene/shapes/Sculptor.h"

// The parts of a figure's mesh. A figure faces +y.
namespace hrd::app::scene {

[[nodiscard]] inline Sculptor on(const Sculptor &clay, Joint joint)
{
    return clay.tagged(double(joint));
}

/// For these two, `head` is scaled so that the skull is a ball of radius 1.
void sculptHead(const Sculptor &head, const Costume &costume);
void sculptHat(const Sculptor &head, const Costume &costume);

void sculptBat(const Sculptor &clay, const Finish &finish);

} // namespace hrd::app::scene
