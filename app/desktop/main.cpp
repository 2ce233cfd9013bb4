#include "app/desktop/ArtProvider.h"
#include "app/desktop/AudioOutput.h"
#include "app/desktop/CommandLine.h"
#include "app/desktop/DisplayLossGuard.h"
#include "app/desktop/SessionPrinter.h"
#include "app/desktop/StartFailure.h"
#include "app/desktop/WindowFitter.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/process/Output.h"
#include "app/storage/Translation.h"
#include "app/viewport/Graphics.h"
#include "app/viewport/OtherWindowLocks.h"
#include "net/tcp/Listener.h"
#include "platform/desktop/Display.h"
#include "platform/system/OpenFiles.h"
#include "platform/system/StandardStreams.h"

#include <QGuiApplication>

namespace {

using namespace hrd::app;

int reportFailure(const QString &sentence, ExitStatus status)
{
    printErrorLine(sentence.toStdString());
    return int(status);
}

/// Runs the window. It stays open after a room fails, so the exit status is that of the last room.
int play(const CommandLine &line)
{
    if (const QString problem = installationProblem(); !problem.isEmpty())
        return reportStartFailure(problem, line.json);
    const GraphicsStart graphics = startGraphics();
    if (!graphics.ogre)
        return reportStartFailure(graphics.problem, line.json);

    const WindowFitter fitter;
    SocketNetwork network(line.game.content);
    GameWindow window(line.game, line.window, network);
    if (const QString problem = screensProblem(window); !problem.isEmpty())
        return reportStartFailure(problem, line.json);
    const OtherWindowLocks locks(window);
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
    QObject::connect(game.launcher(), &RoomLauncher::failed,
                     [&](ExitStatus failure, const QString &reason) {
                         status = reportFailure(reason, failure);
                     });
    // Unlike quit(), exit() asks no window whether it may close.
    onTermination(window, [] { QCoreApplication::exit(); });

    const QUrl overlay = game.stream()->overlayUrl();
    if (line.game.overlay && overlay.isEmpty())
        return reportFailure(game.stream()->problem(), ExitStatus::BadInput);
    // A room's own line names the overlay too.
    if (line.json && !overlay.isEmpty() && line.start != CommandLine::Start::Host)
        printJsonLine(listeningLine(overlay));

    line.begin(game);
    window.setVisible(true);
    DisplayLossGuard::coverLoadedLibraries();
    QGuiApplication::exec();
    game.launcher()->leave();
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    hrd::platform::attachToTerminal();
    logToStandardError();
    std::optional<CommandLine> line;
    try {
        // With too few file descriptors, the window system or OpenGL would crash without saying
        // why.
        hrd::platform::raiseOpenFileLimit();
        requireFilesForListening();
        // Before the application, so that a wrong flag is named even where there is no display.
        line = CommandLine::read(QStringList(argv + 1, argv + argc));
    } catch (const std::runtime_error &error) {
        return reportFailure(error.what(), ExitStatus::BadInput);
    }
    if (!line)
        return int(ExitStatus::Done);
    const bool isScripted = line->json || line->clip;
    if (const QString problem = hrd::platform::displayProblem(); !problem.isEmpty())
        return reportStartFailure(problem, isScripted);

    const DisplayLossGuard guard;
    prepareGraphics();
    // Qt would take some of the flags for its own, such as --name.
    int programOnly = 1;
    const auto application = makeApplication(programOnly, argv, isScripted);
    QGuiApplication::setApplicationName("homerun-derby");
    QGuiApplication::setDesktopFileName("homerun-derby");
    const Translation translation;
    const BackgroundOutput output;
    if (line->clip) {
        ArtProvider art;
        return line->clip->run(line->game.content->tuning, art);
    }
    line->game.clips.program = QCoreApplication::applicationFilePath();
    return play(*line);
}
