#pragma once

#include "net/client/BotPlayer.h"
#include "net/room/Peers.h"
#include "tests/Namespace.h"

#include <functional>

namespace hrd::test {

class TestRoom;

/// What a scripted batter does with the next pitch.
enum class Try { HomeRun, Single, FlyOut, Miss, Foul, Take };

/// One machine in a TestRoom: a real Client on a fake link.
class TestPeer
{
public:
    TestPeer(TestRoom &room, AccessRight right, const Hello &hello, const Join &join);

    [[nodiscard]] Client &client() { return m_client; }
    [[nodiscard]] PlayerId id() const { return m_client.me(); }
    [[nodiscard]] const RoomState &room() const { return m_client.room(); }
    [[nodiscard]] const RunState &run() const { return room().run.value(); }
    [[nodiscard]] const Player &player() const { return *run().player(id()); }

    /// Each of these lets the messages settle before it returns. No time passes.
    void send(const Message &message);
    void pressReady();
    void leave();
    /// Waits for this player's next pitch, and plays it. The ball has not landed on any screen yet.
    void bat(Try intent);
    void autoplay(const Bot &bot);
    void stopAutoplay() { m_botPlayer.reset(); }

    /// The cable is pulled: nothing gets through, and neither end is told.
    void cut() { m_isCut = true; }
    void mend() { m_isCut = false; }
    /// Both ends see the connection break.
    void reset();
    void setDelay(Millis oneWay) { m_delay = oneWay; }
    /// The process is frozen, or runs again.
    void setStalled(bool stalled) { m_isStalled = stalled; }
    [[nodiscard]] PeerId peerId() const { return m_peer.value(); }

    [[nodiscard]] const std::vector<Update> &updates() const { return m_updates; }
    template <typename T>
    [[nodiscard]] std::vector<T> got() const
    {
        std::vector<T> found;
        for (const Update &update : m_updates) {
            if (const T *each = std::get_if<T>(&update))
                found.push_back(*each);
        }
        return found;
    }
    /// The reason that its session ended with; empty while it lasts.
    [[nodiscard]] std::string ending() const;

    /// If set, it receives the updates instead of updates().
    std::function<void(const Update &)> onUpdate;
    std::string origin;

private:
    friend class TestRoom;

    /// A message on its way over the fake link.
    struct InFlight
    {
        RealTime due{};
        PeerId link{};
        /// With no message, the link closes.
        std::optional<Message> message;
    };

    void tick();
    /// Returns false if no message was sent or delivered.
    bool pump();
    bool flush();
    void post(std::deque<InFlight> &queue, PeerId link, std::optional<Message> message);

    TestRoom &m_room;
    AccessRight m_right;
    Client m_client;
    std::optional<BotPlayer> m_botPlayer;
    std::vector<Update> m_updates;

    std::optional<PeerId> m_peer;
    std::deque<InFlight> m_toServer;
    std::deque<InFlight> m_toClient;
    Millis m_delay{};
    bool m_isCut = false;
    bool m_isStalled = false;
};

} // namespace hrd::test
