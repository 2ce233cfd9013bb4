#include "app/desktop/AudioOutput.h"
#include "app/desktop/CommandLine.h"
#include "app/desktop/Display.h"
#include "app/desktop/SessionPrinter.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/storage/Translation.h"
#include "app/viewport/Graphics.h"

#include <QGuiApplication>

#include <iostream>

namespace {

using namespace hrd::app;

int complain(const QString &sentence, ExitStatus status)
{
    std::cerr << sentence.toStdString() << '\n';
    return int(status);
}

/// The status tells how the last room was left, since the window stays open to say so.
int play(const CommandLine &line)
{
    if (const QString problem = graphicsProblem(); !problem.isEmpty())
        return complain(problem, ExitStatus::BadInput);

    SocketNetwork network(line.game.content);
    GameWindow window(line.game, line.window, network);
    Game &game = window.game();
    const AudioOutput sound(game.store(), *game.soundtrack());
    std::optional<SessionPrinter> printer;
    if (line.json)
        printer.emplace(*game.launcher(), *game.stream());
    int status = int(ExitStatus::Done);
    QObject::connect(game.launcher(), &RoomLauncher::sessionChanged, [&](const Session *session) {
        if (session)
            status = int(ExitStatus::Done);
    });
    QObject::connect(
        game.launcher(), &RoomLauncher::failed,
        [&](ExitStatus failure, const QString &reason) { status = complain(reason, failure); });
    onTermination(window, &QCoreApplication::quit);

    const QUrl overlay = game.stream()->overlayUrl();
    if (line.game.overlay && overlay.isEmpty())
        return complain(game.stream()->problem(), ExitStatus::BadInput);
    // A room's own line names the overlay too.
    if (line.json && !overlay.isEmpty() && line.start != CommandLine::Start::Host)
        printJsonLine(listeningLine(overlay));

    line.begin(game);
    window.setVisible(true);
    QGuiApplication::exec();
    game.launcher()->leave();
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    logToStandardError();
    std::optional<CommandLine> line;
    try {
        // Before the application, so that a wrong flag is named even where there is no display.
        line = CommandLine::read(QStringList(argv + 1, argv + argc));
    } catch (const std::runtime_error &error) {
        return complain(error.what(), ExitStatus::BadInput);
    }
    if (!line)
        return int(ExitStatus::Done);
    if (const QString problem = displayProblem(); !problem.isEmpty())
        return complain(problem, ExitStatus::BadInput);

    prepareGraphics();
    // Qt would take some of the flags for its own, such as --name.
    int programOnly = 1;
    const QGuiApplication application(programOnly, argv);
    QGuiApplication::setApplicationName("homerun-derby");
    QGuiApplication::setDesktopFileName("homerun-derby");
    const Translation translation;
    return play(*line);
}
