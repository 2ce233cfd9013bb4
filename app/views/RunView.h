#pragma once

#include "app/views/Cards.h"
#include "app/views/DareCard.h"

namespace hrd::app {

/// One inning of the run's map.
struct InningCard
{
    HRD_VIEW(InningCard, inningCard)
    HRD_FIELD(int, number)
    HRD_FIELD(double, goal)
    HRD_FIELD(double, score)
    HRD_FIELD(bool, played)
    HRD_FIELD(bool, cleared)
    /// Being played, or the next to be.
    HRD_FIELD(bool, current)
    HRD_FIELD(hrd::app::PitcherCard, pitcher)
};

/// What every screen of a run may show.
struct RunView
{
    HRD_VIEW(RunView, runView)
    HRD_FIELD(bool, coop)
    HRD_FIELD(bool, practice)
    HRD_FIELD(hrd::app::ParkCard, park)
    HRD_FIELD(QString, difficulty)
    HRD_FIELD(QString, seed)
    /// The difficulty and its league, or what else sets the run apart, such as "PRO · LEAGUE 3".
    HRD_FIELD(QString, kind)
    HRD_FIELD(bool, extraInnings)
    HRD_FIELD(QVariantList, innings)
    /// The nine innings around the present one.
    HRD_FIELD(QVariantList, nearInnings)
    /// In the shop, the one just cleared.
    HRD_FIELD(hrd::app::InningCard, inning)
    HRD_FIELD(hrd::app::InningCard, nextInning)
    /// The first inning after `inning` that has a boss. Its number is 0 if there is none.
    HRD_FIELD(hrd::app::InningCard, nextBoss)
    /// The families of items that its shops stock.
    HRD_FIELD(QVariantList, families)
    /// Its league's handicaps, its twist or its challenge; and the works that have been built.
    HRD_FIELD(QVariantList, rules)
    HRD_FIELD(QVariantList, works)
    /// The dare that was taken for `inning`. Its id is empty if none was.
    HRD_FIELD(hrd::app::DareCard, dare)
    HRD_FIELD(double, totalScore)
    HRD_FIELD(int, inningsCleared)
    HRD_FIELD(bool, won)
    HRD_FIELD(QVariantList, team)
    HRD_FIELD(hrd::app::PlayerCard, me)
    HRD_FIELD(QString, hostName)
    HRD_FIELD(bool, mayPlayBall)
};

[[nodiscard]] RunView runView(const ViewContext &view);

} // namespace hrd::app
