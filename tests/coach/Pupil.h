#pragma once

#include "app/coach/Lesson.h"
#include "app/show/Show.h"
#include "tests/support/TestRoom.h"

namespace hrd::test {

/// What a pupil does with one pitch. The defaults are a perfect swing.
struct Attempt
{
    bool swings = true;
    bool slap = false;
    Aim aim = Aim::Level;
    Millis late{};
    Millis held{900};
    /// On the scale of the batter's position.
    double aside = 0;
};

/// A player in the lesson, with the game's own content, a real room and a fake clock.
class Pupil
{
public:
    explicit Pupil(Seed seed);

    [[nodiscard]] const Lesson &lesson() const { return m_lesson; }
    [[nodiscard]] Millis elapsed() const { return now() - m_start; }
    [[nodiscard]] int pitchesSeen() const { return m_room.run().turnOrNone().pitches; }

    void wait(Millis time) { m_room.advance(time); }
    void slideTo(double position, Millis rest);
    void charge(Millis held);
    /// Does the steps that have no ball, without a mistake.
    void warmUp();
    /// Makes the next swing, or lets the pitch pass, and returns before the play is called.
    void swing(const Attempt &attempt);
    /// Plays the next pitch, and waits until the lesson has judged it.
    void bat(const Attempt &attempt);

private:
    [[nodiscard]] Instant now() const { return m_client.clock().at(m_room.now()); }

    TestRoom m_room;
    TestPeer &m_peer;
    Client &m_client;
    Show m_show;
    Lesson m_lesson;
    Instant m_start;
};

} // namespace hrd::test
