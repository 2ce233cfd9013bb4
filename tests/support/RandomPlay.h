#pragma once

#include "game/core/Random.h"
#include "tests/support/TestRun.h"

// What a player might do who has no plan. The rules may refuse it.
namespace hrd::test {

/// Any kind of deal, mostly for a card that it could be made with.
[[nodiscard]] ShopRequest randomDeal(const RunState &run, const Player &player, Random &random);

/// Something that a player does with the team, if the moment has any: moves their glove, tries a
/// catch, deals at the shop's table, or votes and starts the inning on the map.
[[nodiscard]] Command randomTeamCommand(const RunState &run, const Player &player, Random &random);

/// More than half of these are good swings.
[[nodiscard]] Stroke randomStroke(Random &random);

/// Gives the player a bat, different items, special balls and tricks.
void giveRandomBuild(const Content &content, Player &player, Random &random);

/// The next command of a run that is not over, and its sender.
[[nodiscard]] std::pair<PlayerId, Command> randomCommand(TestRun &test, Random &random);

} // namespace hrd::test
