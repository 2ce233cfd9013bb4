#pragma once

#include "app/launcher/RoomLauncher.h"
#include "app/views/View.h"

#include <QPointer>

namespace hrd::app {

/// A player at this window other than its first.
struct CouchCard
{
    HRD_VIEW(CouchCard, couchCard)
    /// False for a seat that is not on this couch.
    HRD_FIELD(bool, here)
    /// What CouchModel's functions know them by.
    HRD_FIELD(int, number)
    HRD_FIELD(int, playerId)
    HRD_FIELD(QString, name)
    HRD_FIELD(bool, assist)
    HRD_FIELD(bool, hasPad)
    HRD_FIELD(bool, awaitsPad)
};

/// The couch of the launcher's session. It holds nothing of its own, so any screen may make one.
class CouchModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hrd::app::RoomLauncher *launcher READ launcher WRITE setLauncher NOTIFY
                   launcherChanged REQUIRED)
    Q_PROPERTY(QVariantList seats MEMBER m_seats NOTIFY seatsChanged)
    /// The same by the room's slots, all four.
    Q_PROPERTY(QVariantList bySlot MEMBER m_bySlot NOTIFY seatsChanged)
    Q_PROPERTY(bool mayAdd MEMBER m_mayAdd NOTIFY offerChanged)
    Q_PROPERTY(bool hasSparePad MEMBER m_hasSparePad NOTIFY offerChanged)

public:
    explicit CouchModel(QObject *parent = nullptr);

    [[nodiscard]] RoomLauncher *launcher() const { return m_launcher; }
    void setLauncher(RoomLauncher *launcher);

    /// The new player shares the window's devices.
    Q_INVOKABLE void add();
    Q_INVOKABLE void remove(int number);
    Q_INVOKABLE void rename(int number, const QString &typed);
    Q_INVOKABLE void stepBatter(int number, int step);
    Q_INVOKABLE void setAssist(int number, bool on);
    Q_INVOKABLE void setOwnPad(int number, bool on);

signals:
    void launcherChanged();
    void seatsChanged();
    void offerChanged();

private:
    void setSession(Session *session);
    void refresh();

    QPointer<RoomLauncher> m_launcher;
    QPointer<Session> m_session;
    QVariantList m_seats;
    QVariantList m_bySlot;
    bool m_mayAdd = false;
    bool m_hasSparePad = false;
};

} // namespace hrd::app
