#pragma once

#include "app/storage/PerkValidation.h"

namespace hrd::app {

// The checks of dares, feats, challenges and the tuning for teams, apart from ids and perks.

[[nodiscard]] std::vector<KeyMistake> mistakesIn(const Dare &dare, const Content &content);
[[nodiscard]] std::vector<KeyMistake> mistakesIn(const Feat &feat, const Content &content);
[[nodiscard]] std::vector<KeyMistake> mistakesIn(const Challenge &challenge,
                                                 const Content &content);
[[nodiscard]] std::vector<KeyMistake> mistakesIn(const Tuning &tuning);

} // namespace hrd::app
