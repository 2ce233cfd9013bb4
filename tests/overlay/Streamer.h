#pragma once

#include "app/overlay/Overlay.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// A spectator's screen in a TestRoom, and its overlay.
struct Streamer
{
    explicit Streamer(TestRoom &testRoom)
        : room(testRoom)
        , peer(room.watch("Hidden Watcher"))
        , show(room.content())
    {
        for (const Update &update : peer.updates())
            show.take(update, now());
        peer.onUpdate = [this](const Update &update) { show.take(update, now()); };
        room.afterStep = [this] { overlay.present(room.content(), show, show.advance(now())); };
        room.afterStep();
    }

    void serve(quint16 port = 0) { overlay.serve(Endpoint{QHostAddress::LocalHost, port}); }
    [[nodiscard]] QUrl url() const { return overlay.server()->url(); }
    [[nodiscard]] Instant now() const { return peer.client().clock().at(room.now()); }
    void catchUp()
    {
        room.runUntil([this] { return show.state().seq == room.state().seq; });
    }

    TestRoom &room;
    TestPeer &peer;
    Show show;
    Overlay overlay;
};

} // namespace hrd::test
