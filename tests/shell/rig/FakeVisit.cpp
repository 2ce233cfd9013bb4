#include "tests/shell/rig/FakeVisit.h"

namespace hrd::test {

FakeVisit::FakeVisit(TestRoom &room, DataFolder folder, const Destination &destination)
    : m_room(room)
    , m_folder(std::move(folder))
    , m_peer(room.join(destination.join, destination.invite ? Right::Play : Right::Owner))
    , m_holdsRoom(!destination.invite)
    , m_isShared(destination.options.mode == Mode::Coop)
{
    if (destination.botPlayer)
        m_peer.autoplay(destination.botPlayer->bot);
}

FakeVisit::~FakeVisit()
{
    m_peer.onUpdate = nullptr;
    if (m_holdsRoom)
        m_room.server().shutDown(ReasonCode::HostLeft);
    else
        m_peer.client().leave();
}

void FakeVisit::tick()
{
    if (m_peer.onUpdate)
        return;
    // Admission is over before anyone can listen, so it is told again.
    m_peer.onUpdate = [this](const Update &update) { pass(update); };
    for (const Update &update : m_peer.updates())
        pass(update);
}

void FakeVisit::pass(const Update &update)
{
    emit updated(update);
    if (const auto *over = std::get_if<RunOver>(&update)) {
        m_folder.editProfile([&](Profile &profile) {
            if (const std::optional<Award> award =
                    payOut(m_room.content(), profile, over->run, over->me))
                emit awarded(*award);
        });
    }
}

QString FakeVisit::invite(Right right) const
{
    const Invite invite{"127.0.0.1", defaultPort,
                        right == Right::Play ? "7K3M9PQ2XW4RT8ZB" : "H5N2C8VD6YF3JG9A"};
    return m_isShared && (m_holdsRoom || right == Right::Play) ? invite.toString() : QString();
}

} // namespace hrd::test
