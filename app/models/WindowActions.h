#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hrd::app {

/// Passes a screen's requests on to the window.
class WindowActions : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")

public:
    Q_INVOKABLE void savePicture() { emit pictureWanted(); }
    Q_INVOKABLE void quit() { emit quitWanted(); }

signals:
    void pictureWanted();
    void quitWanted();
};

} // namespace hrd::app
