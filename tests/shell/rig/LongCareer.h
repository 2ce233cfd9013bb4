#pragma once

#include "game/run/Records.h"
#include "game/run/RunKinds.h"
#include "tests/shell/rig/Veteran.h"

namespace hrd::test {

/// The day of longCareer()'s daily run.
inline constexpr const char *careerDay = "2031-05-17";

/// A veteran of the built-in content who has won leagues, a challenge, feats and a daily run, and
/// has met every second card. The latest past run is the daily one.
[[nodiscard]] inline Profile longCareer(const Content &content, const std::string &name)
{
    Profile profile = veteran(content, name);
    profile.difficulties = {{Difficulty::Rookie, int(content.leagues.size()), 17, 48'200'000},
                            {Difficulty::Pro, 2}};
    profile.challenges = {content.challenges.front().id};
    std::vector<std::string> met;
    const auto meetHalf = [&](const auto &definitions) {
        for (std::size_t each = 0; each < definitions.size(); each += 2)
            met.push_back(definitions[each].id);
    };
    std::apply([&](const auto &...each) { (meetHalf(each), ...); },
               std::tie(content.items, content.bagBalls, content.tricks, content.pitchers,
                        content.works, content.dares));
    noteMet(profile, met);
    for (std::size_t each = 0; each < content.feats.size(); ++each) {
        const Feat &feat = content.feats[each];
        if (each % 3 == 0)
            profile.unlocks.push_back(feat.id);
        else if (feat.deed.count > 1)
            profile.feats.push_back({feat.id, feat.deed.count / 2});
    }

    const std::string &park = content.parks.front().id;
    const std::vector<Setup> choices{{.parkId = park},
                                     {.parkId = park, .difficulty = Difficulty::Pro, .league = 2},
                                     {.challengeId = content.challenges.front().id},
                                     {.daily = true, .date = careerDay}};
    for (const Setup &choice : choices) {
        const std::size_t number = profile.history.size();
        const RunSetup setup{.runId = "past-" + std::to_string(number),
                             .seed = Seed(4'000'000'000U + number),
                             .mode = Mode::Solo};
        profile.history.push_back({.setup = setupFor(content, setup, choice, {}, careerDay),
                                   .endedOn = careerDay,
                                   .score = 123'456 * Points(number + 1),
                                   .outsLeft = std::vector(number == 1 ? 4 : 9, 3),
                                   .players = int(number) + 1,
                                   .batterId = content.batters.at(number).id,
                                   .build = content.challenges.at(number).kit});
    }
    PastRun &daily = profile.history.back();
    daily.batterId = daily.setup.rules().batterId;
    profile.dailies.push_back({careerDay, daily.setup.runId, daily});
    return profile;
}

} // namespace hrd::test
