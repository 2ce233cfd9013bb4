#pragma once

#include "app/replay/Shelf.h"
#include "app/views/Cards.h"

namespace hrd {

struct ReplayCard
{
    HRD_VIEW(ReplayCard, replayCard)
    HRD_FIELD(QString, path)
    HRD_FIELD(bool, starred)
    /// Why it cannot be played. With this set, the rest is empty.
    HRD_FIELD(QString, problem)
    HRD_FIELD(hrd::ParkCard, park)
    HRD_FIELD(QString, difficulty)
    HRD_FIELD(QString, when)
    HRD_FIELD(QString, players)
    HRD_FIELD(QString, result)
    HRD_FIELD(bool, won)
    HRD_FIELD(int, totalScore)
    HRD_FIELD(int, homeRuns)
};

struct ShelfView
{
    HRD_VIEW(ShelfView, shelfView)
    HRD_FIELD(QVariantList, replays)
    /// From 1.
    HRD_FIELD(int, page)
    HRD_FIELD(int, pages)
    HRD_FIELD(bool, starredOnly)
    HRD_FIELD(int, budgetMegabytes)
};

/// The list of replays. It reads only the files of the page that is up.
class ShelfModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Booth holds it")
    Q_PROPERTY(hrd::ShelfView view MEMBER m_view NOTIFY viewChanged)

public:
    explicit ShelfModel(const QString &dataFolder);

    Q_INVOKABLE void turnTo(int page, bool starredOnly);
    Q_INVOKABLE void setStarred(const QString &path, bool starred);

signals:
    void viewChanged();
    void failed(const QString &sentence);

private:
    Shelf m_shelf;
    ShelfView m_view;
};

} // namespace hrd
