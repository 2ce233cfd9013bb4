#pragma once

#include "game/core/Random.h"
#include "game/run/Profile.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// One run in one room, while the network and the people in it do their worst. Everything follows
/// from the seed. It throws std::runtime_error when a promise is broken.
class StormyRoom
{
public:
    struct Story
    {
        bool finished = false;
        int paid = 0;
        int reconnects = 0;
        int lateJoins = 0;
        int resumes = 0;
    };

    explicit StormyRoom(Seed seed);

    [[nodiscard]] Story play();

private:
    /// A computer, which outlives the processes that run on it.
    struct Machine
    {
        std::string name;
        bool watches = false;
        TestPeer *peer = nullptr;
        Profile profile;
        /// Its checkpoint.
        RoomState saved;
        SeatClaim claim;
        bool hasLeft = false;
        RealTime troubleEnds{};
        std::int64_t checkedSeq = 0;
    };

    void open(const RoomState &saved);
    void launch(Machine &machine, Right right);
    void take(Machine &machine, const Update &update);
    void strike();
    void trouble(Machine &machine);
    void loseTheServer();
    void calm(bool everything);
    void checkAgreement();
    void checkTheEnd();

    Random m_random;
    RoomOptions m_options;
    std::unique_ptr<TestRoom> m_room;
    std::list<Machine> m_machines;
    std::optional<RunState> m_result;
    bool m_isOver = false;
    std::size_t m_entriesChecked = 0;
    /// The server's state after each entry of its log.
    std::map<std::int64_t, RoomState> m_history;
    RoomState m_folded;
    Story m_story;
};

} // namespace hrd::test
