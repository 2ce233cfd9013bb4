#pragma once

#include "game/run/Calls.h"
#include "game/run/Hitting.h"
#include "game/run/Loadout.h"

namespace hrd::game {

inline constexpr int maxBucket = 99;
/// After this many pitches of a turn, perks put no more balls back in the bucket.
inline constexpr int maxPitchesWithRefills = 200;
/// The longest turn there can be: those pitches, the bucket that they leave, and a second life's.
inline constexpr int maxPitchesPerTurn = maxPitchesWithRefills + 2 * maxBucket;
/// How often in an inning perks may give an out back or pass a turn, so that every inning ends.
inline constexpr int maxReprieves = 20;

/// A judged swing.
struct Swung
{
    Contact contact;
    AtBatResult result;
    PlayFeed play;
};

/// What a turn starts with.
struct TurnAllowance
{
    int bucket = 0;
    /// For the whole inning.
    int extraOuts = 0;
};

/// One batter at the plate: it judges pitches one after another, on a copy of their kit and of the
/// count. The rules make one for each command. A bot plays a hundred stored swings through one, and
/// so weighs a card by the same code that will score it. There is no dice roll at contact.
class AtBat
{
public:
    /// For the rules: its plays list their tallies and the cards that fired.
    AtBat(const Content &content, const RunState &run, const Player &batter);
    /// For a bot: its plays have totals only.
    AtBat(const PerkScope &scope, Kit kit, int coins, Situation now, Lander lander);

    [[nodiscard]] const Situation &now() const { return m_now; }
    void setSituation(Situation now);
    [[nodiscard]] const Loadout &loadout() const { return m_loadout; }
    [[nodiscard]] Loadout &loadout() { return m_loadout; }
    [[nodiscard]] Side side() const;
    [[nodiscard]] Grounds grounds() const { return {m_park, m_field, m_now.memory.planted}; }

    /// `gloves` must outlive it.
    void setGloves(std::span<const Glove> gloves) { m_gloves = gloves; }
    /// From now on, factsOfPlay() is kept up. The rules' AtBat always keeps it.
    void keepFacts() { m_factsOfPlay.emplace(); }
    /// All that was known when the last play had been counted.
    [[nodiscard]] const Facts &factsOfPlay() const
    {
        return m_factsOfPlay ? *m_factsOfPlay : m_loadout.facts();
    }

    [[nodiscard]] TurnAllowance allowance() const;
    /// Works out the field for the next pitch, which is then played on it.
    const FieldState &setField();
    /// Puts the bag's next ball into a drawn pitch, and fits it to this batter.
    void fit(Pitch &pitch);
    /// Takes in a pitch that has been fitted already. This or fit() comes before each play.
    void face(const Pitch &pitch);

    [[nodiscard]] Swung swing(const Pitch &pitch, const Swing &input);
    [[nodiscard]] PlayFeed take();
    /// The trick must have left its owner's hand already.
    [[nodiscard]] Refusal use(const Trick &trick);

private:
    [[nodiscard]] AtBatResult hit(const Pitch &pitch, const Swing &input, const Contact &contact);
    [[nodiscard]] PlayFeed call(AtBatResult &result);
    void payForAPerfectBucket(PlayFeed &play);
    void reward(PlayFeed &play, const AtBatResult &result);
    void applyCountEffect(CountEffect effect, int amount, PlayFeed &count);
    void settle(PlayFeed &play);
    void noteFired(PlayFeed &play, const Card &card) const;

    PerkScope m_scope;
    const Batter &m_batter;
    const Park &m_park;
    Lander m_lander;
    bool m_isRecording = false;
    bool m_isEndless;
    Situation m_now;
    FieldState m_field;
    Loadout m_loadout;
    std::vector<PlantedTarget> m_built;
    std::span<const Glove> m_gloves;
    std::optional<Facts> m_factsOfPlay;

    // Of the play in hand
    std::vector<Firing> m_firings;
    const Card *m_splitter = nullptr;
    bool m_passes = false;
    Mult m_mult;
};

} // namespace hrd::game
