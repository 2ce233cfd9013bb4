#pragma once

#include "tests/Namespace.h"

#include <QString>

#include <vector>

namespace hrd::test {

struct Mistake
{
    const char *name = nullptr;
    QString file;
    /// For ContentFolder::patch().
    QByteArray patch;
    /// How the one problem begins, after the file's name.
    QString problem;
};

[[nodiscard]] std::vector<Mistake> mistakesInValues();
[[nodiscard]] std::vector<Mistake> mistakesInSense();
/// In families, bags, tricks and bosses.
[[nodiscard]] std::vector<Mistake> mistakesInBuilds();
[[nodiscard]] std::vector<Mistake> mistakesInPerks();
/// In works, dares and the tuning for teams.
[[nodiscard]] std::vector<Mistake> mistakesInTeamPlay();
/// In leagues, twists, challenges and feats.
[[nodiscard]] std::vector<Mistake> mistakesInTheLongGame();

} // namespace hrd::test
