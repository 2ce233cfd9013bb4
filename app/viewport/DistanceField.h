#pragma once

#include <QImage>
#include <QPainterPath>

namespace hrd::app {

/// A grey image of how far each pixel's centre is from the outline of `shape`. It runs from black,
/// `range` / 2 pixels outside the shape, to white as far inside. Sampled with linear filtering, it
/// gives a sharp edge at any magnification.
[[nodiscard]] QImage distanceField(const QPainterPath &shape, QSize size, int range);

} // namespace hrd::app
