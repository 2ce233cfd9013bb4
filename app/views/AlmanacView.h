#pragma once

#include "app/views/RunChoiceView.h"

namespace hrd::app {

/// A card as the player knows it. Unless it is `met`, only `locked` and `howToOpen` are filled in.
struct AlmanacCard
{
    HRD_VIEW(AlmanacCard, almanacCard)
    HRD_FIELD(bool, met)
    /// The player's shop does not offer it yet.
    HRD_FIELD(bool, locked)
    HRD_FIELD(QString, howToOpen)
    /// Its name, kind and text. A pitcher has a `face` for its picture, and a dare has neither.
    HRD_FIELD(hrd::app::ItemCard, item)
    HRD_FIELD(hrd::app::FaceCard, face)
    HRD_FIELD(bool, boss)
};

/// All the cards of one kind.
struct AlmanacSection
{
    HRD_VIEW(AlmanacSection, almanacSection)
    HRD_FIELD(QString, title)
    HRD_FIELD(QVariantList, cards)
    HRD_FIELD(int, met)
};

/// A feat, and how near the player has come.
struct FeatCard
{
    HRD_VIEW(FeatCard, featCard)
    HRD_FIELD(QString, name)
    HRD_FIELD(QString, text)
    HRD_FIELD(bool, earned)
    HRD_FIELD(int, count)
    HRD_FIELD(int, goal)
    /// The count goes on from run to run.
    HRD_FIELD(bool, career)
    /// The AlmanacCards that it opens.
    HRD_FIELD(QVariantList, opens)
};

/// The player's leagues and extra innings on one difficulty.
struct LadderCard
{
    HRD_VIEW(LadderCard, ladderCard)
    HRD_FIELD(QString, difficulty)
    HRD_FIELD(int, leagueWon)
    HRD_FIELD(int, leagueOpen)
    /// Of the longest run that went to extra innings. 0 if there has been none.
    HRD_FIELD(int, inningsCleared)
    HRD_FIELD(double, score)
};

/// A finished run.
struct PastRunCard
{
    HRD_VIEW(PastRunCard, pastRunCard)
    HRD_FIELD(QString, runId)
    HRD_FIELD(QString, date)
    HRD_FIELD(QString, park)
    HRD_FIELD(QString, setting)
    HRD_FIELD(QString, outcome)
    HRD_FIELD(bool, won)
    HRD_FIELD(double, score)
    HRD_FIELD(int, players)
    HRD_FIELD(hrd::app::BatterCard, batter)
    HRD_FIELD(QVariantList, build)
    HRD_FIELD(QString, buildNames)
    HRD_FIELD(QString, seed)
    /// Why its seed cannot be played again. Empty if it can.
    HRD_FIELD(QString, obstacle)
    /// As SetRunCard's, if it was a day's first try.
    HRD_FIELD(QString, share)
};

/// What the ALMANAC shows.
struct AlmanacView
{
    HRD_VIEW(AlmanacView, almanacView)
    /// Only those that have a card.
    HRD_FIELD(QVariantList, sections)
    HRD_FIELD(QVariantList, feats)
    HRD_FIELD(QVariantList, leagues)
    HRD_FIELD(QVariantList, ladders)
    HRD_FIELD(QVariantList, challenges)
    /// The latest first.
    HRD_FIELD(QVariantList, pastRuns)
};

/// With `earned`, the feat and its cards are shown as they are once the profile has it.
[[nodiscard]] FeatCard featCard(const Content &content, const Profile &profile, const Feat &feat,
                                bool earned);
[[nodiscard]] AlmanacView almanacView(const Content &content, const Profile &profile);

} // namespace hrd::app
