#pragma once

#include "tests/content/Scene.h"

#include <vector>

namespace hrd::test {

/// What a card's sentence promises in one scene, as effectOf() words it.
struct Promise
{
    std::string id;
    Scene scene;
    QString effect;
};

/// A card with no promise for the plain scene must do nothing there.
[[nodiscard]] const std::vector<Promise> &promises();

} // namespace hrd::test
