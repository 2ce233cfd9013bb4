#pragma once

#include "app/storage/DataFolder.h"
#include "game/core/Random.h"
#include "game/run/Profile.h"
#include "tests/support/TestRoom.h"

#include <QTemporaryDir>

namespace hrd::test {

/// Plays one run in one room on a fake clock, with random faults of the network, the programs and
/// the people. Everything follows from the seed. It throws std::runtime_error when a promise is
/// broken. Odd seeds have bags, tricks, rules for the field and all of team play, which the players
/// use at random. After a win they may play extra innings.
class RoomSimulation
{
public:
    struct Counts
    {
        int finished = 0;
        int paid = 0;
        int reconnects = 0;
        int lateJoins = 0;
        int resumes = 0;
        /// Players who were away when the run ended, and were paid on coming back.
        int paidLater = 0;
        int swaps = 0;
        int tricks = 0;
        int thrownTricks = 0;
        int fieldChanges = 0;
        /// Picks, rewards, moves and tricks in the shop.
        int newDeals = 0;
        /// Pitches that a batter threw before the server had confirmed the play before.
        int pitchesAhead = 0;
        int catches = 0;
        int encores = 0;
        int itemSwaps = 0;
        int works = 0;
        int dares = 0;
        int extraInnings = 0;

        Counts &operator+=(const Counts &other);
    };

    explicit RoomSimulation(Seed seed);

    [[nodiscard]] Counts play();
    /// With bags and tricks, and no fault but delay, under which no batter may ever give up a
    /// prediction.
    [[nodiscard]] Counts playOnSlowLinks();

private:
    /// A computer, which outlives the processes that run on it.
    struct Machine
    {
        std::string name;
        bool watches = false;
        TestPeer *peer = nullptr;
        Profile profile;
        /// What its autosave last held. It goes through a real file whenever the program is
        /// started.
        std::optional<SavedRun> saved;
        /// It is kept away until the run is over.
        bool missesTheEnd = false;
        bool hasLeft = false;
        RealTime faultEnds{};
        std::int64_t checkedSeq = 0;
        int unconfirmedPlays = 0;
    };

    void open(const RoomState &saved);
    void launch(Machine &machine, AccessRight right);
    void take(Machine &machine, const Update &update);
    void takePrediction(Machine &machine, const Update &update);
    void launchEveryone();
    void makeMoves();
    void count(const Event &event);
    void injectFault();
    void injectFaultAt(Machine &machine);
    void loseTheServer();
    void endFaults(bool everything);
    [[nodiscard]] Machine *cutSomeoneOff();
    void playAnotherRun();
    void playExtraInnings();
    void bringBack(Machine &machine);
    void playUntil(const std::function<bool()> &condition);
    [[nodiscard]] std::optional<SavedRun> throughAFile(const SavedRun &saved) const;
    void checkAgreement();
    void checkTheEnd();

    QTemporaryDir m_dataFolders;
    Random m_random;
    RoomOptions m_options;
    std::unique_ptr<TestRoom> m_room;
    std::list<Machine> m_machines;
    std::optional<RunState> m_result;
    bool m_hasBuilds;
    bool m_hasOnlyDelay = false;
    bool m_isOver = false;
    std::size_t m_entriesChecked = 0;
    /// The server's state after each entry of its log.
    std::map<std::int64_t, RoomState> m_history;
    RoomState m_folded;
    Counts m_counts;
};

} // namespace hrd::test
