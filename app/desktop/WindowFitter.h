#pragma once

#include <QObject>

namespace hrd::app {

/// While it exists, any window of the program that would open larger than its screen is made
/// smaller, in the same shape. Sizes are in Qt's units, so a scale factor of 2 halves the screen.
class WindowFitter : public QObject
{
    Q_OBJECT

public:
    WindowFitter();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace hrd::app
