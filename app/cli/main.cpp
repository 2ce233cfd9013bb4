#include "app/cli/Commands.h"
#include "app/cli/EventPrinter.h"
#include "app/cli/GatewayQuestions.h"
#include "app/process/Flags.h"
#include "app/process/Output.h"
#include "net/codec/Protocol.h"
#include "net/relay/NatsOptions.h"
#include "net/tcp/Listener.h"
#include "platform/system/OpenFiles.h"

#include <QCoreApplication>

#include <fmt/core.h>

#include <array>
#include <optional>

namespace {

enum class Kind {
    /// Waits for the reader of its output.
    Prints,
    /// Is in a room, so it must go on when nobody reads.
    Joins,
    /// The same, and it needs file descriptors for the connections that it accepts.
    Listens,
};

/// A word that may follow `hrd`.
struct Subcommand
{
    const char *name;
    const char *summary;
    hrd::app::ExitStatus (*run)(const QStringList &);
    Kind kind = Kind::Prints;
};

constexpr std::array subcommands{
    Subcommand{"serve", "Hold rooms for players and spectators", hrd::app::serveCommand,
               Kind::Listens},
    Subcommand{"bot", "Play one run as a bot", hrd::app::botCommand, Kind::Joins},
    Subcommand{"watch", "Follow a run as a spectator", hrd::app::watchCommand, Kind::Joins},
    Subcommand{"edge", "Serve spectators of the rooms on a NATS", hrd::app::edgeCommand,
               Kind::Listens},
    Subcommand{"gateway", "Join hosts and guests who are in different homes",
               hrd::app::gatewayCommand, Kind::Listens},
    Subcommand{"rooms", "List a gateway's public rooms", hrd::app::roomsCommand},
    Subcommand{"lan", "List the games on this network", hrd::app::lanCommand},
    Subcommand{"simulate", "Have bots play many runs, to measure the balance",
               hrd::app::simulateCommand},
    Subcommand{"flight", "Fly the balls on standard input", hrd::app::flightCommand},
    Subcommand{"replay", "Print the events of a replay", hrd::app::replayCommand},
    Subcommand{"profile", "Print a player's profile", hrd::app::profileCommand},
    Subcommand{"protocol", "Print what this build speaks", hrd::app::protocolCommand},
    Subcommand{"content", "Check a content folder, or list it", hrd::app::contentCommand},
};

hrd::app::ExitStatus dispatch(const QStringList &arguments,
                              std::optional<hrd::app::BackgroundOutput> &output)
{
    const QString name = arguments.value(0);
    for (const Subcommand &subcommand : subcommands) {
        if (name != subcommand.name)
            continue;
        // Before any thread starts, since Qt aborts if it cannot open a file for one.
        if (subcommand.kind == Kind::Listens)
            hrd::net::requireFilesForListening();
        if (subcommand.kind != Kind::Prints)
            output.emplace();
        return subcommand.run(arguments.mid(1));
    }
    if (name == "--version") {
        hrd::app::printLine(fmt::format("hrd {}", hrd::net::gameVersion()));
    } else if (name == "--help" || name == "-h" || name == "help") {
        hrd::app::printLine(
            "Usage: hrd COMMAND [FLAGS]\n\nHome Run Derby without a window. Each command "
            "takes --help.\n");
        for (const Subcommand &subcommand : subcommands)
            hrd::app::printLine(fmt::format("  {:<10} {}", subcommand.name, subcommand.summary));
    } else {
        throw hrd::app::UsageError(name.isEmpty() ? "A command is needed; --help lists them."
                                                  : "There is no command \"" + name
                                                        + "\"; --help lists them.");
    }
    return hrd::app::ExitStatus::Done;
}

} // namespace

int main(int argc, char **argv)
{
    // GLib's event loop slows down with the number of sockets.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    hrd::app::logToStandardError();
    hrd::platform::raiseOpenFileLimit();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    // It outlives the command, so that an error is queued too.
    std::optional<hrd::app::BackgroundOutput> output;
    try {
        return int(dispatch(arguments, output));
    } catch (const hrd::net::NatsError &error) {
        hrd::app::EventPrinter(arguments.contains("--json") && !error.isBadInput())
            .ended(error.what());
        return int(error.isBadInput() ? hrd::app::ExitStatus::BadInput
                                      : hrd::app::ExitStatus::NotConnected);
    } catch (const hrd::app::GatewayError &error) {
        hrd::app::EventPrinter(arguments.contains("--json")).ended(error.what());
        return int(hrd::app::ExitStatus::NotConnected);
    } catch (const std::runtime_error &error) {
        hrd::app::printProblem(error.what());
        return int(hrd::app::ExitStatus::BadInput);
    }
}
