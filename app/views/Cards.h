#pragma once

#include "app/views/ItemCard.h"
#include "app/views/ViewContext.h"
#include "game/run/Profile.h"

// The views that many screens share.
namespace hrd::app {

/// What a portrait is painted from.
struct FaceCard
{
    HRD_VIEW(FaceCard, faceCard)
    HRD_FIELD(QString, flair)
    HRD_FIELD(QColor, skin)
    HRD_FIELD(QColor, hair)
    HRD_FIELD(QColor, jersey)
    HRD_FIELD(QColor, trim)
    HRD_FIELD(QColor, cap)
    HRD_FIELD(QColor, badge)
    /// It is a player's face, which wears the colour and the mark of their seat.
    HRD_FIELD(bool, seated)
    HRD_FIELD(int, slot)
};

/// A batter, with this player's level.
struct BatterCard
{
    HRD_VIEW(BatterCard, batterCard)
    HRD_FIELD(QString, batterId)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    HRD_FIELD(hrd::app::FaceCard, face)
    HRD_FIELD(bool, leftHanded)
    HRD_FIELD(int, level)
    HRD_FIELD(int, xpInto)
    /// 0 at the cap.
    HRD_FIELD(int, xpForNext)
    HRD_FIELD(bool, owned)
};

/// A pitcher, with their pitches and their tell.
struct PitcherCard
{
    HRD_VIEW(PitcherCard, pitcherCard)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    HRD_FIELD(hrd::app::FaceCard, face)
    HRD_FIELD(bool, boss)
    HRD_FIELD(QString, mix)
    HRD_FIELD(QString, tell)
    /// A boss's ball, as "Name: what it does".
    HRD_FIELD(QString, ball)
};

/// A park, with the colours of its picture.
struct ParkCard
{
    HRD_VIEW(ParkCard, parkCard)
    HRD_FIELD(QString, parkId)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    HRD_FIELD(QString, ball)
    HRD_FIELD(QString, skyline)
    HRD_FIELD(QColor, skyTop)
    HRD_FIELD(QColor, skyHorizon)
    HRD_FIELD(QColor, grass)
    HRD_FIELD(QColor, wall)
    HRD_FIELD(QColor, stands)
    HRD_FIELD(int, windMph)
    HRD_FIELD(double, windBearingDeg)
    /// How many difficulties are open there, from Rookie up: 0 if the park is locked.
    HRD_FIELD(int, openDifficulties)
    /// The seats that voted for it.
    HRD_FIELD(QVariantList, voteSlots)
};

/// A player in the lobby or in a run.
struct PlayerCard
{
    HRD_VIEW(PlayerCard, playerCard)
    HRD_FIELD(bool, taken)
    HRD_FIELD(int, playerId)
    HRD_FIELD(QString, name)
    HRD_FIELD(int, slot)
    HRD_FIELD(bool, me)
    HRD_FIELD(bool, host)
    HRD_FIELD(bool, bot)
    HRD_FIELD(bool, assist)
    HRD_FIELD(bool, away)
    HRD_FIELD(bool, reconnecting)
    HRD_FIELD(bool, left)
    /// In the lobby, or in the shop.
    HRD_FIELD(bool, ready)
    /// Their place in the batting order, from 1.
    HRD_FIELD(int, bats)
    HRD_FIELD(QString, batterName)
    HRD_FIELD(QString, batterText)
    /// As they stand now: a card may have moved the batter across the plate.
    HRD_FIELD(bool, leftHanded)
    HRD_FIELD(int, level)
    HRD_FIELD(hrd::app::FaceCard, face)
    HRD_FIELD(int, coins)
    /// The bat, then the items.
    HRD_FIELD(QVariantList, build)
    /// Every ball, the pocket's first. Empty if the run has no bags.
    HRD_FIELD(QVariantList, bag)
    HRD_FIELD(QVariantList, tricks)
    /// The tricks that are working, and those that were thrown to them and wait to be used.
    HRD_FIELD(QVariantList, tricksInPlay)
    /// The balls that are not plain, and the tricks in hand.
    HRD_FIELD(QVariantList, extras)
    HRD_FIELD(int, pingMs)
};

[[nodiscard]] FaceCard faceOf(const FigureLook &look);
[[nodiscard]] BatterCard batterCard(const Content &content, const Profile &profile,
                                    const Batter &batter);
/// Puts the batter's name, rule and face on a card that has its slot.
void showBatter(PlayerCard &card, const Batter &batter);
[[nodiscard]] PitcherCard pitcherCard(const Content &content, std::string_view pitcherId);
[[nodiscard]] ParkCard parkCard(const Content &content, const Park &park);
[[nodiscard]] ParkCard parkCard(const Content &content, const Profile &profile, const Park &park);
/// The card is not `taken` if the room has no such player.
[[nodiscard]] PlayerCard playerCard(const ViewContext &view, PlayerId player);
/// The cards of the players who have not left, in batting order.
[[nodiscard]] QVariantList teamCards(const ViewContext &view);

} // namespace hrd::app
