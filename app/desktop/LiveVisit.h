#pragma once

#include "app/connection/Connection.h"
#include "app/connection/RunAutosave.h"
#include "app/models/Visit.h"
#include "app/replay/Recorder.h"
#include "app/server/HostedRoom.h"

#include <QLockFile>

namespace hrd::app {

/// A visit on the real clock, over real links, with the run kept on disk.
class LiveVisit : public Visit
{
    Q_OBJECT

public:
    /// With `printsJson`, it prints the lines of `--json`. Throws ListenError.
    LiveVisit(const std::shared_ptr<const Content> &content, const DataFolder &folder,
              const Destination &destination, bool printsJson);
    ~LiveVisit() override;
    Q_DISABLE_COPY_MOVE(LiveVisit)

    [[nodiscard]] const Client &client() const override { return m_connection.client(); }
    void act(const std::function<void(Client &)> &action) override { m_connection.act(action); }
    void tick() override { m_connection.tick(); }
    [[nodiscard]] RealTime realNow() const override;
    [[nodiscard]] QString invite(Right right) const override;
    [[nodiscard]] HostedRoom *openRoom() const override
    {
        return m_watchInvite.isEmpty() ? nullptr : m_room.get();
    }
    void abandon() override { m_autosave->abandon(); }

private:
    std::unique_ptr<QLockFile> m_seatLock;
    QString m_playInvite;
    QString m_watchInvite;
    std::unique_ptr<HostedRoom> m_room;
    Connection m_connection;
    Payouts m_payouts;
    std::optional<RunAutosave> m_autosave;
    Recorder m_recorder;
};

} // namespace hrd::app
