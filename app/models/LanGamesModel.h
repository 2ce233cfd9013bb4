#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "net/tcp/Announcement.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// The games on the LAN, as they come and go.
class LanGamesModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    /// RoomCards. One that this build cannot enter has no invite.
    Q_PROPERTY(QVariantList rooms MEMBER m_rooms NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit LanGamesModel(const Content &content);

    /// Listens to the LAN until `viewer` is destroyed.
    Q_INVOKABLE void listenFor(QObject *viewer);
    void list(const std::vector<LanGame> &games);

signals:
    void changed();

private:
    const Content &m_content;
    QVariantList m_rooms;
    QString m_problem;
};

} // namespace hrd::app
