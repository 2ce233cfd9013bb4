#pragma once

#include "app/Namespace.h"
#include "net/gateway/RoomRecord.h"

#include <QLockFile>

#include <memory>
#include <optional>

namespace hrd::app {

/// A gateway's state folder: its secret, its port, and a file for each room.
class GatewayStore
{
public:
    /// With an empty path nothing is kept. Throws FileError if the folder cannot be used, or
    /// another gateway is using it.
    explicit GatewayStore(const QString &path);

    /// The gateway's key comes from it, and so its address.
    [[nodiscard]] const std::string &secret() const { return m_secret; }
    /// The port that the gateway had last; 0 if it is new.
    [[nodiscard]] quint16 port() const { return m_port; }
    /// Throws FileError.
    void setPort(quint16 port);

    /// A file that cannot be read is logged and left out. Its host registers again.
    [[nodiscard]] std::vector<gateway::RoomRecord> loadRooms() const;
    /// With no record, it removes the room. A failure is logged.
    void saveRoom(const std::string &id, const std::optional<gateway::RoomRecord> &record);

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::string m_secret;
    quint16 m_port = 0;
    bool m_isFailing = false;
};

} // namespace hrd::app
