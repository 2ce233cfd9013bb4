#include "net/link/LocalLink.h"

namespace hrd::net {

std::pair<LinkHandle, LinkHandle> LocalLink::pair()
{
    auto *near = new LocalLink;
    auto *far = new LocalLink;
    for (const auto &[from, to] : {std::pair(near, far), std::pair(far, near)}) {
        connect(from, &LocalLink::sent, to, &Link::received, Qt::QueuedConnection);
        connect(
            from, &LocalLink::hungUp, to,
            [to = to] { emit to->closed(tr("The room has closed"), Fault::Broken); },
            Qt::QueuedConnection);
    }
    QMetaObject::invokeMethod(near, &Link::opened, Qt::QueuedConnection);
    return {LinkHandle(near), LinkHandle(far)};
}

void LocalLink::send(const QByteArray &frame)
{
    emit sent(frame);
}

void LocalLink::hangUp()
{
    emit hungUp();
    blockSignals(true);
    deleteLater();
}

} // namespace hrd::net
