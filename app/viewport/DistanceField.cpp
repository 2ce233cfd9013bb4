#include "app/viewport/DistanceField.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <vector>

namespace hrd::app {

namespace {

/// Qt turns curves into lines to within about half a unit, so it is given a larger shape.
constexpr double flatteningScale = 16;

/// The outline as closed polygons, without the edges that lie inside an overlap.
QList<QPolygonF> outlineOf(const QPainterPath &shape)
{
    const QTransform enlarge = QTransform::fromScale(flatteningScale, flatteningScale);
    return enlarge.map(shape).simplified().toSubpathPolygons(enlarge.inverted());
}

double squaredDistance(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double share = QPointF::dotProduct(point - from, along)
                         / std::max(QPointF::dotProduct(along, along), 1e-12);
    const QPointF away = point - from - along * std::clamp(share, 0.0, 1.0);
    return QPointF::dotProduct(away, away);
}

/// For each pixel, row by row, the square of its distance from the outline or of `reach`.
std::vector<double> squaredDistances(const QList<QPolygonF> &outline, QSize size, double reach)
{
    std::vector<double> nearest(std::size_t(size.width()) * std::size_t(size.height()),
                                reach * reach);
    for (const QPolygonF &polygon : outline) {
        for (qsizetype corner = 1; corner < polygon.size(); ++corner) {
            const QPointF from = polygon[corner - 1];
            const QPointF to = polygon[corner];
            const QRect nearby =
                QRectF(from, to).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect()
                & QRect({}, size);
            for (int y = nearby.top(); y <= nearby.bottom(); ++y) {
                for (int x = nearby.left(); x <= nearby.right(); ++x) {
                    double &least =
                        nearest[std::size_t(y) * std::size_t(size.width()) + std::size_t(x)];
                    least = std::min(least, squaredDistance({x + 0.5, y + 0.5}, from, to));
                }
            }
        }
    }
    return nearest;
}

} // namespace

QImage distanceField(const QPainterPath &shape, QSize size, int range)
{
    QImage field(size, QImage::Format_Grayscale8);
    field.fill(Qt::black);
    // The filled shape says which pixels are inside.
    QPainter(&field).fillPath(shape, Qt::white);

    const std::vector<double> squares = squaredDistances(outlineOf(shape), size, range / 2.0);
    auto square = squares.begin();
    for (int y = 0; y < size.height(); ++y) {
        uchar *row = field.scanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            const double inside = std::sqrt(*square++) * (row[x] != 0 ? 1 : -1);
            row[x] = uchar(std::lround(255 * (0.5 + inside / range)));
        }
    }
    return field;
}

} // namespace hrd::app
