#pragma once

#include "app/models/Visit.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// A window's stay in a TestRoom, on that room's fake clock. It pays a finished run, and saves
/// none.
class FakeVisit : public Visit
{
    Q_OBJECT

public:
    FakeVisit(TestRoom &room, DataFolder folder, const Destination &destination);
    ~FakeVisit() override;
    Q_DISABLE_COPY_MOVE(FakeVisit)

    [[nodiscard]] const Client &client() const override { return m_peer.client(); }
    /// The room hears of it when it next settles.
    void act(const std::function<void(Client &)> &action) override { action(m_peer.client()); }
    void tick() override;
    [[nodiscard]] RealTime realNow() const override { return m_room.now(); }
    [[nodiscard]] QString invite(Right right) const override;
    void abandon() override { emit abandoned(); }

    [[nodiscard]] TestPeer &peer() { return m_peer; }

signals:
    void abandoned();

private:
    void pass(const Update &update);

    TestRoom &m_room;
    DataFolder m_folder;
    TestPeer &m_peer;
    bool m_holdsRoom;
    bool m_isShared;
};

} // namespace hrd::test
