#include "tests/coach/Pupil.h"

#include "app/storage/ContentLoader.h"
#include "game/run/Profile.h"

namespace hrd::test {

namespace {

const Content &shippedContent()
{
    static const std::shared_ptr<const Content> content = loadContent();
    return *content;
}

} // namespace

Pupil::Pupil(Seed seed)
    : m_room(shippedContent(), lessonRoom({.setup = {.seed = seed}}))
    , m_peer(m_room.join(Join{entrantOf(shippedContent(), {}, "Pupil", true)}))
    , m_client(m_peer.client())
    , m_show(m_room.content())
    , m_start(now())
{
    m_peer.onUpdate = [this](const Update &update) { m_show.take(update, now()); };
    std::ranges::for_each(m_peer.updates(), m_peer.onUpdate);
    m_room.afterStep = [this] {
        m_show.advance(now());
        m_lesson.watch(m_client.batInput(), m_show.play(), now());
        m_client.setPaused(!m_lesson.wantsPitches());
    };
}

void Pupil::slideTo(double position, Millis rest)
{
    m_client.batInput().place(position, now());
    wait(rest);
}

void Pupil::charge(Millis held)
{
    m_client.batInput().startCharge(now());
    wait(held);
    m_client.releaseCharge(now());
    wait(m_room.step);
}

void Pupil::warmUp()
{
    while (m_lesson.step() == LessonStep::Place)
        slideTo(m_lesson.mark().value(), Millis(300));
    charge(Millis(900));
}

void Pupil::swing(const Attempt &attempt)
{
    m_room.runUntil([this] { return m_lesson.swingIn().has_value(); });
    const Instant due = now() + m_lesson.swingIn().value() + attempt.late;
    m_client.batInput().place(m_lesson.mark().value() + attempt.aside, now());
    m_client.batInput().setAim(attempt.aim);
    if (attempt.swings && attempt.slap) {
        wait(due - now());
        m_client.slap(due);
    } else if (attempt.swings) {
        wait(due - attempt.held - now());
        charge(due - now());
    }
}

void Pupil::bat(const Attempt &attempt)
{
    swing(attempt);
    m_room.runUntil([this] { return m_show.play()->call.has_value(); });
}

} // namespace hrd::test
