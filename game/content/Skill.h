#pragma once

namespace hrd::game {

/// How well a bot plays.
enum class Skill { Novice, Average, Expert };

} // namespace hrd::game
