#pragma once

#include "tests/moving/MovingRoom.h"

namespace hrd::test {

/// Prints a line whenever a machine's part in a MovingRoom changes.
class Trace
{
public:
    void note(MovingRoom &world);

private:
    std::string m_last;
};

} // namespace hrd::test
