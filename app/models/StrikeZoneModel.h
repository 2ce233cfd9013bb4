#pragma once

#include "app/session/BatControls.h"
#include "app/views/View.h"

#include <QRectF>

namespace hrd::app {

/// Where the strike zone lies in the window under the batter's camera, for the HUD and the mouse.
class StrikeZoneModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    /// In the window's pixels.
    Q_PROPERTY(QRectF rect MEMBER m_rect NOTIFY rectChanged)

public:
    void place(const QRectF &rect, BatControls::PointerMap pointerMap)
    {
        m_pointerMap = std::move(pointerMap);
        publish(this, m_rect, rect, &StrikeZoneModel::rectChanged);
    }

    /// The result follows later calls of place().
    [[nodiscard]] BatControls::PointerMap pointerMap() const
    {
        return [this](double x) { return m_pointerMap(x); };
    }

signals:
    void rectChanged();

private:
    QRectF m_rect;
    BatControls::PointerMap m_pointerMap = std::identity();
};

} // namespace hrd::app
