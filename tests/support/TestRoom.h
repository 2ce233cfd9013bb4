#pragma once

#include "net/audience/Audience.h"
#include "net/room/Room.h"
#include "tests/support/TestContent.h"
#include "tests/support/TestPeer.h"

#include <list>

namespace hrd::test {

using Names = std::vector<std::string>;

/// A real Room, its Audience and real Clients, on a fake clock and a fake network. Every message is
/// encoded and decoded on its way.
class TestRoom
{
public:
    /// How far a new room has been played. Each stage begins with everyone seated and READY.
    enum class Stage { Lobby, Map, Intro, Batting, Shop };

    /// Every goal is one home run away, and the seed is 7 unless `options` has one.
    TestRoom(const Names &players, Stage stage, const RoomOptions &options = {});
    /// An empty lobby, or a resumed run.
    TestRoom(Content content, const RoomOptions &options, const RoomState &saved = {});

    TestPeer &join(const Join &join, AccessRight right = AccessRight::Play,
                   const std::optional<Hello> &hello = {});
    TestPeer &join(const std::string &name, AccessRight right = AccessRight::Play)
    {
        return join(Join{{name}}, right);
    }
    TestPeer &watch(const std::string &name)
    {
        return join(Join{{name}, false}, AccessRight::Watch);
    }
    /// By the name that they joined with, the latest first.
    [[nodiscard]] TestPeer &player(const std::string &name);
    [[nodiscard]] TestPeer &host() { return holder(state().roster.host); }
    /// Waits until someone is up.
    [[nodiscard]] TestPeer &batter();

    /// Plays the room from its current stage to `stage`.
    void playTo(Stage stage);
    /// From anywhere in a run: home runs until the inning is cleared, or outs until it is lost.
    void clearInning();
    void loseInning();

    /// To the room or to its audience, whichever holds the link. With no message the link closes.
    void deliver(PeerId link, const std::optional<Message> &message);
    void noteBacklog(PeerId link, std::size_t bytes);

    /// Delivers everything that is due. No time passes.
    void settle();
    void advance(Millis real);
    /// Throws if it has not come true within `limit`.
    void runUntil(const std::function<bool()> &condition, Millis limit = Millis(120'000));

    [[nodiscard]] RealTime now() const { return m_now; }
    [[nodiscard]] const Content &content() const { return m_content; }
    [[nodiscard]] const Hello &hello() const { return m_hello; }
    [[nodiscard]] Room &server() { return m_server; }
    [[nodiscard]] const RoomState &state() const { return m_server.state(); }
    [[nodiscard]] const RunState &run() const { return state().run.value(); }
    [[nodiscard]] Phase phase() const { return run().phase; }
    [[nodiscard]] const std::vector<Entry> &log() const { return m_log; }
    [[nodiscard]] const std::vector<std::string> &logLines() const { return m_logLines; }
    template <typename T>
    [[nodiscard]] std::vector<T> logged() const
    {
        std::vector<T> found;
        for (const Entry &entry : m_log) {
            if (const T *each = std::get_if<T>(&entry.event))
                found.push_back(*each);
        }
        return found;
    }

    /// The real time that one tick takes.
    Millis step{20};

    /// Called after each tick.
    std::function<void()> afterStep;
    /// Stands between the room and its audience, as NATS may.
    std::function<void(AudienceFeed &)> relay;

private:
    friend class TestPeer;

    [[nodiscard]] TestPeer &holder(PlayerId player);
    [[nodiscard]] PeerId accept(TestPeer &peer);
    [[nodiscard]] static Message overTheWire(const Message &message);
    [[nodiscard]] bool isInAudience(PeerId link) const;
    bool flushServer();
    bool flushAudience();
    void post(PeerId link, const std::optional<Message> &message);
    void finishInning(Try intent);

    Content m_content;
    Hello m_hello;
    RealTime m_now{1'000'000};
    int m_secrets;
    Room m_server;
    Audience m_audience;
    std::list<std::pair<std::string, TestPeer>> m_peers;
    std::vector<TestPeer *> m_links;
    std::vector<Entry> m_log;
    std::vector<std::string> m_logLines;
};

} // namespace hrd::test
