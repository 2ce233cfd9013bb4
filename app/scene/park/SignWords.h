#pragma once

#include <string>

namespace hrd::app::scene {

/// What a park's signs say besides names and numbers, in the player's language.
struct SignWords
{
    /// The game's name, on two lines.
    std::string homeRun;
    std::string derby;
    std::string inning;
    std::string outs;
    std::string goal;
    std::string feet;
    std::string mult;
    /// For the rules that change the field.
    std::string wall;
    std::string roof;
    std::string closed;
    std::string mark;
    std::string clearBy;
};

} // namespace hrd::app::scene
