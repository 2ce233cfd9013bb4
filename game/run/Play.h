#pragma once

#include "game/run/Commands.h"
#include "game/run/Perks.h"

namespace hrd::game {

/// The share that a batter's level adds to their bat speed.
[[nodiscard]] double levelBonus(const Content &content, int level);

/// Judges the pitch in flight. The same inputs give the same hit: there is no dice roll at contact.
class Play
{
public:
    Play(const Content &content, const RunState &run, const Turn &turn, const Player &batter,
         const Pitch &pitch);

    /// AtBatSwing, AtBatResult and PlayFeed.
    [[nodiscard]] Decision swing(const Swing &input) &&;
    /// PlayFeed alone.
    [[nodiscard]] Decision take() &&;

private:
    [[nodiscard]] Boost boost(const Contact &contact) const;
    [[nodiscard]] AtBatResult hit(const Swing &input, const Contact &contact) const;
    [[nodiscard]] PlayFeed call(const AtBatResult &result) const;
    void count(PlayFeed &play) const;
    void reward(PlayFeed &play, const AtBatResult &result) const;
    void settle(PlayFeed &play) const;

    const Content &m_content;
    const RunState &m_run;
    const Turn &m_turn;
    const Player &m_player;
    const Pitch &m_pitch;
    const Batter &m_batter;
    const Park &m_park;
    Perks m_perks;
    Facts m_facts;
};

/// How many balls come with each of this player's outs.
[[nodiscard]] int fullBucket(const Content &content, const Perks &perks, const Facts &facts);

} // namespace hrd::game
