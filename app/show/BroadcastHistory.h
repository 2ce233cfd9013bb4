#pragma once

#include "app/show/Show.h"

namespace hrd::app {

/// A ball that has landed on this screen.
struct SeenHit
{
    PlayerId batter = nobody;
    int inning = 1;
    /// It has its swing, result, flight and call.
    ShownPlay play;
};

/// The inning's score after a play.
struct PacePoint
{
    Points score = 0;
    int outsLeft = 0;
    bool homeRun = false;
    int slot = 0;
};

/// Something that a player has done in the shop.
using TableDeal = std::variant<ShopAction, SwapAnswer, Pledge>;

/// Keeps the hits, scores and purchases that the dashboard charts and the room's state does not
/// hold. It has only those shown since this window joined.
class BroadcastHistory
{
public:
    /// Call it right after Show::advance(), with what that returned.
    void take(const std::vector<Cue> &cues, const Show &show);

    [[nodiscard]] const std::optional<SeenHit> &lastHit() const { return m_lastHit; }
    /// Of this inning, or of the one just cleared: the best-paid, and then the longest.
    [[nodiscard]] const std::optional<SeenHit> &bestHit() const { return m_bestHit; }
    /// Starts with where the inning stood before the first play seen.
    [[nodiscard]] const std::vector<PacePoint> &pace() const { return m_pace; }
    /// Since the last inning ended, oldest first.
    [[nodiscard]] const std::vector<TableDeal> &deals() const { return m_deals; }

private:
    void note(const PlayFeed &call, const Show &show);
    void note(const Catch &answer);

    std::string m_runId;
    int m_inning = 0;
    std::optional<SeenHit> m_lastHit;
    std::optional<SeenHit> m_bestHit;
    std::vector<PacePoint> m_pace;
    std::vector<TableDeal> m_deals;
};

} // namespace hrd::app
