#pragma once

#include "app/launcher/RoomLauncher.h"
#include "app/models/StreamModel.h"

namespace hrd::app {

/// Prints the lines of `--json` for each room that the window enters.
class SessionPrinter : public QObject
{
    Q_OBJECT

public:
    SessionPrinter(const RoomLauncher &launcher, const StreamModel &stream);

private:
    void follow(const Session *session);
    void printInvites(HostedRoom *room);

    const StreamModel &m_stream;
    /// As last printed.
    std::optional<GatewayStatus> m_gateway;
};

} // namespace hrd::app
