#pragma once

#include "app/show/Show.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// A peer's screen, drawn at every step of its room.
struct ShowScreen
{
    ShowScreen(TestRoom &inRoom, TestPeer &ofPeer, DirectorOptions options = {})
        : room(inRoom)
        , peer(ofPeer)
        , show(room.content())
    {
        show.setOptions(options);
        show.take(peer.got<Joined>().back(), now());
        show.take(Resync{peer.room()}, now());
        peer.onUpdate = [this](const Update &update) { show.take(update, now()); };
        room.afterStep = [this, others = room.afterStep] {
            if (others)
                others();
            draw();
        };
        draw();
    }

    ShowScreen(const ShowScreen &) = delete;
    ShowScreen &operator=(const ShowScreen &) = delete;

    void draw()
    {
        for (const Cue &cue : show.advance(now())) {
            if (cue == Cue(Beat::IntroRead))
                peer.client().send(Command(IntroDone()));
            if (const Beat *beat = std::get_if<Beat>(&cue))
                beats.push_back(*beat);
            else
                events.push_back(std::get<Event>(cue));
        }
        if (segments.empty() || segments.back() != segment())
            segments.push_back(segment());
    }

    void await(Segment wanted)
    {
        room.runUntil([&] { return segment() == wanted; });
    }

    [[nodiscard]] Instant now() const { return peer.client().clock().at(room.now()); }
    [[nodiscard]] Segment segment() const { return show.shot().segment; }
    [[nodiscard]] Moment moment() const
    {
        return show.moment(now(), peer.client().batInput().poseAt(now()));
    }
    [[nodiscard]] Points score() const { return show.state().run->current().score; }

    TestRoom &room;
    TestPeer &peer;
    Show show;
    std::vector<Segment> segments;
    std::vector<Beat> beats;
    std::vector<Event> events;
};

} // namespace hrd::test
