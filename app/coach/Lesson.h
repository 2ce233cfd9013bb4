#pragma once

#include "app/coach/Advice.h"
#include "net/client/BatInput.h"
#include "net/room/RoomOptions.h"

namespace hrd::app {

/// The steps of the lesson. No ball is thrown in the first two, or in Outs.
enum class LessonStep { Place, Charge, HomeRun, Aim, Slap, Pull, Push, Bucket, Outs, Done };

/// What the player should be doing right now.
enum class LessonCue { Wait, Hold, Swing };

/// The first park on Rookie, with nothing but fastballs. The player should join it with ASSIST.
[[nodiscard]] RoomOptions lessonRoom(RoomOptions options);

/// Runs the lesson on top of a practice room. It changes nothing: it reads the player's
/// input and plays, and says what to try next and when the pitcher should wait.
class Lesson
{
public:
    /// How near the mark the sweet spot must come, on the scale of the batter's position.
    static constexpr double markReach = 0.16;
    /// The cue to hold comes this long before the swing is due, which leaves time to react to it.
    static constexpr Millis holdLead{1150};
    static constexpr Millis swingLead{120};
    /// Practice has no bucket, so the lesson counts a short one itself.
    static constexpr int bucketSize = 3;

    /// Call it once a frame. `play` is Show::play().
    void watch(const BatInput &batInput, const std::optional<ShownPlay> &play, Instant now);

    [[nodiscard]] LessonStep step() const { return m_step; }
    /// What went wrong with the last try at this step. It clears when the player swings again.
    [[nodiscard]] Advice advice() const { return m_advice; }
    [[nodiscard]] bool wantsPitches() const
    {
        return m_step > LessonStep::Charge && m_step < LessonStep::Outs && m_now >= m_restUntil;
    }
    /// The last step is done, and there has been time to see that it is.
    [[nodiscard]] bool isOver() const { return m_step == LessonStep::Done && m_now >= m_restUntil; }
    /// Where the sweet spot should go: to a mark, or to where the pitch in flight will cross.
    [[nodiscard]] std::optional<double> mark() const;
    /// How long until the swing is due, while a pitch is on its way.
    [[nodiscard]] std::optional<Millis> swingIn() const;
    /// It comes early for a pull, and late for a push.
    [[nodiscard]] LessonCue cue() const;
    [[nodiscard]] int ballsLeft() const { return m_ballsLeft; }
    [[nodiscard]] int longestHomeRunFt() const { return m_longestFt; }

private:
    void watchPlace(double position);
    void watchCharge(const BatInput &batInput);
    void watchReading(const BatInput &batInput);
    void judge(const ShownPlay &play, const PlayFeed &call);
    [[nodiscard]] Advice faultOf(const ShownPlay &play, const PlayFeed &call) const;
    void moveOn();

    LessonStep m_step = LessonStep::Place;
    Advice m_advice = Advice::None;
    Instant m_now{};
    Instant m_restUntil{};
    int m_tries = 0;
    int m_longestFt = 0;
    int m_ballsLeft = bucketSize;

    std::size_t m_marksReached = 0;
    std::optional<Instant> m_onMarkSince;
    /// As last seen, while the player is charging.
    std::optional<double> m_charge;
    bool m_chargePeaked = false;

    std::optional<Pitch> m_coming;
    Instant m_windUp{};
    std::optional<Instant> m_judgedWindUp;
};

} // namespace hrd::app
