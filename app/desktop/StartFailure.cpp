#include "app/desktop/StartFailure.h"

#include "app/fonts/Fonts.h"
#include "app/process/Output.h"
#include "app/process/Process.h"
#include "platform/desktop/Display.h"
#include "platform/system/StandardStreams.h"

#include <QImageReader>
#include <QQmlError>
#include <QQuickView>

#include <cstdlib>

namespace hrd::app {

namespace {

QString lacks(const QString &part)
{
    return QCoreApplication::translate(
               "StartFailure",
               "Home Run Derby cannot start without %1. Install or unpack the game again.")
        .arg(part);
}

} // namespace

int reportStartFailure(const QString &sentence, bool json)
{
    printErrorLine(sentence.toStdString());
    if (!json && !platform::isTerminal(platform::Stream::Error))
        platform::showMessageBox(sentence);
    return int(ExitStatus::BadInput);
}

std::unique_ptr<QGuiApplication> makeApplication(int &argc, char **argv, bool json)
{
    // A message handler can capture nothing.
    static bool isJson = false;
    static QtMessageHandler usual = nullptr;
    isJson = json;
    usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (type == QtFatalMsg)
                std::_Exit(reportStartFailure(lacks("Qt's plugin for this display"), isJson));
            usual(type, context, message);
        });
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

QString installationProblem()
{
    if (!QImageReader::supportedImageFormats().contains("svg"))
        return lacks(QCoreApplication::translate("StartFailure", "Qt's SVG plugin"));
    if (!loadFonts())
        return QCoreApplication::translate(
            "StartFailure", "This computer refuses Home Run Derby's fonts. If it is set to block "
                            "fonts that are not installed, allow them for the game.");
    return {};
}

QString screensProblem(const QQuickView &window)
{
    if (window.status() != QQuickView::Error)
        return {};
    // The last error is the cause of the others.
    return lacks(QCoreApplication::translate("StartFailure", "a part of Qt Quick (%1)")
                     .arg(window.errors().constLast().description().simplified()));
}

} // namespace hrd::app
