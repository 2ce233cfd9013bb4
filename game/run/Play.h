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

    /// Returns an AtBatSwing, an AtBatResult and a PlayFeed.
    [[nodiscard]] Decision swing(const Swing &input) &&;
    /// Returns only a PlayFeed.
    [[nodiscard]] Decision take() &&;

private:
    [[nodiscard]] Boost boost(const Contact &contact) const;
    [[nodiscard]] AtBatResult hit(const Swing &input, const Contact &contact) const;
    [[nodiscard]] PlayFeed call(const AtBatResult &result) const;
    void count(PlayFeed &play) const;
    void reward(PlayFeed &play, const AtBatResult &result) const;
    void applyEffect(PlayFeed &play, PlayEffect effect, int amount, const ActivePerk &active) const;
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

} // namespace hrd::game
