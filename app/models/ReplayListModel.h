#pragma once

#include "app/navigation/Notices.h"
#include "app/replay/ReplayLibrary.h"
#include "app/views/Cards.h"

namespace hrd::app {

/// One row of the list of replays.
struct ReplayCard
{
    HRD_VIEW(ReplayCard, replayCard)
    HRD_FIELD(QString, path)
    HRD_FIELD(bool, starred)
    /// Why it cannot be played. With this set, the rest is empty.
    HRD_FIELD(QString, problem)
    HRD_FIELD(hrd::app::ParkCard, park)
    HRD_FIELD(QString, difficulty)
    HRD_FIELD(QString, when)
    HRD_FIELD(QString, players)
    HRD_FIELD(QString, result)
    HRD_FIELD(bool, won)
    HRD_FIELD(int, totalScore)
    HRD_FIELD(int, homeRuns)
};

/// One page of that list.
struct ReplayListView
{
    HRD_VIEW(ReplayListView, replayListView)
    HRD_FIELD(QVariantList, replays)
    /// From 1.
    HRD_FIELD(int, page)
    HRD_FIELD(int, pages)
    HRD_FIELD(bool, starredOnly)
    HRD_FIELD(int, budgetMegabytes)
};

/// The list of replays. It reads only the files of the page that is up.
class ReplayListModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(hrd::app::ReplayListView view MEMBER m_view NOTIFY viewChanged)

public:
    ReplayListModel(const QString &dataFolder, Notices &notices);

    Q_INVOKABLE void turnTo(int page, bool starredOnly);
    Q_INVOKABLE void setStarred(const QString &path, bool starred);

signals:
    void viewChanged();

private:
    ReplayLibrary m_library;
    Notices &m_notices;
    ReplayListView m_view;
};

} // namespace hrd::app
