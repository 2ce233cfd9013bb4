#pragma once

#include "app/connection/ClientDriver.h"
#include "app/input/InputAction.h"
#include "app/show/Show.h"

namespace hrd::app {

/// Moves one seat's glove, and answers each of its chances of a catch once.
class GloveControls
{
public:
    static constexpr Millis firstRepeatAfter{300};
    static constexpr Millis repeatEvery{120};

    /// `connection` must outlive it.
    explicit GloveControls(ClientDriver &connection);

    void place(int section);
    /// Steps toward left field (−1) or right field (1), and goes on stepping until it is let go.
    void hold(int direction, InputTime at);
    void letGo(int direction);
    void letGo() { m_direction = 0; }
    /// `seen` is when the player pressed, on the Show's clock and less their lag. False unless the
    /// ball on screen is coming to this glove, and has not been tried for.
    bool tryToCatch(const Show &show, Instant seen);
    /// Call it once a frame. It repeats a held step, and gives up a catch whose time has passed.
    void advance(const Show &show, Instant seen, InputTime now);

private:
    void step();
    void answer(const CatchChance &chance, std::optional<Millis> timing);
    [[nodiscard]] int section() const;
    [[nodiscard]] std::vector<CatchChance> openChances() const;

    ClientDriver &m_connection;
    int m_direction = 0;
    InputTime m_nextStep;
    /// The last section asked for. Steps count from it until the room has had time to answer.
    std::optional<int> m_asked;
    RealTime m_askedAt{};
    std::vector<CatchChance> m_answered;
};

} // namespace hrd::app
