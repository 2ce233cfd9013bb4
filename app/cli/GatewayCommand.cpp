#include "app/cli/AudienceFlags.h"
#include "app/cli/Commands.h"
#include "app/cli/EventPrinter.h"
#include "app/cli/MetricsServer.h"
#include "app/gateway/Gateway.h"
#include "app/process/Output.h"
#include "net/tcp/PortLease.h"

#include <QEventLoop>

namespace hrd::app {

namespace {

/// A limit that a flag can change.
struct LimitFlag
{
    const char *name;
    const char *description;
    int GatewaySettings::*setting;
};

constexpr std::array limitFlags{
    LimitFlag{"max-rooms", "The most rooms", &GatewaySettings::maxRooms},
    LimitFlag{"max-rooms-per-address", "The most rooms from one address",
              &GatewaySettings::maxRoomsPerAddress},
    LimitFlag{"max-guests", "The most players and spectators", &GatewaySettings::maxGuests},
    LimitFlag{"max-guests-per-room", "The most of those in one room",
              &GatewaySettings::maxGuestsPerRoom},
    LimitFlag{"max-connections-per-address", "The most guests and hosts from one address",
              &GatewaySettings::maxConnectionsPerAddress},
};

GatewaySettings gatewaySettingsOf(const Flags &flags)
{
    GatewaySettings settings{flags.endpoint(defaultGatewayPort), flags.text("state-dir"),
                             flags.hostSecret()};
    for (const LimitFlag &limit : limitFlags)
        settings.*limit.setting =
            int(flags.wholeNumber(limit.name, 1, 1'000'000).value_or(settings.*limit.setting));
    return settings;
}

/// A rented machine may have a private address besides its public one.
QString likeliestPublicAddress(const QHostAddress &bind)
{
    const QStringList addresses = reachableAddresses(bind);
    const auto found = std::ranges::find_if(addresses, [](const QString &each) {
        const QHostAddress address(each);
        return address.protocol() == QAbstractSocket::IPv4Protocol && !isPrivate(address)
               && !address.isLoopback();
    });
    return found == addresses.end() ? addresses.first() : *found;
}

} // namespace

ExitStatus gatewayCommand(const QStringList &arguments)
{
    Flags flags("hrd gateway [FLAGS]",
                "Lets hosts and guests in any home reach each other, and prints the address to "
                "give them. It carries the rooms of any build, and cannot read them.");
    flags.addEndpointFlags(defaultGatewayPort);
    flags.add("state-dir", "Keep its key and its rooms in this folder, so that it can be restarted",
              "DIR");
    flags.add("invite-address", "Put this name or address in its own address", "ADDRESS");
    flags.add("host-secret", "Take rooms only from those who know this (or set HRD_HOST_SECRET)",
              "TEXT");
    for (const LimitFlag &limit : limitFlags)
        flags.add(limit.name,
                  QString("%1 (%2)").arg(limit.description).arg(GatewaySettings().*limit.setting),
                  "N");
    MetricsServer::addFlag(flags);
    if (!flags.parse(arguments))
        return ExitStatus::Done;

    const GatewaySettings settings = gatewaySettingsOf(flags);
    const QString address =
        inviteAddressOf(flags).value_or(likeliestPublicAddress(settings.endpoint.address));
    MetricsServer metrics(flags);
    const Gateway gateway(settings, metrics.registry());
    QEventLoop loop;
    onTermination(loop, [&loop] { loop.quit(); });
    if (settings.stateFolder.isEmpty())
        printProblem("With no --state-dir, this gateway gets a new address at each start.");
    if (!flags.has("invite-address") && isPrivate(QHostAddress(address)))
        printProblem("This machine knows only a private address of its own. For other homes, give "
                     "its public one with --invite-address.");
    EventPrinter(flags.has("json"))
        .listening(GatewayAddress{address, gateway.port(), gateway.fingerprint()}, metrics.url());
    loop.exec();
    return ExitStatus::Done;
}

} // namespace hrd::app
