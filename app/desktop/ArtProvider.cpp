#include "app/desktop/ArtProvider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace hrd::app {

ArtProvider::ArtProvider()
    : QQuickImageProvider(Image)
{
}

QImage ArtProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    QStringList swaps = id.split(':');
    QFile file(":/art/" + swaps.takeFirst() + ".svg");
    if (!file.exists())
        file.setFileName(":/art/icons/ball.svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QByteArray svg = file.readAll();
    // The pictures spell colours in capitals and QML does not, so no colour is exchanged twice.
    for (const QString &swap : swaps)
        svg.replace('#' + swap.section('=', 0, 0).toLatin1(),
                    '#' + swap.section('=', 1).toLatin1());

    QSvgRenderer renderer(svg);
    QImage image(requestedSize.isEmpty() ? renderer.defaultSize() : requestedSize,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    *size = image.size();
    return image;
}

} // namespace hrd::app
