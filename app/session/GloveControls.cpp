#include "app/session/GloveControls.h"

namespace hrd::app {

namespace {

constexpr Millis timeToAnswerAStep{1000};
/// After a slow frame, a press that was in time may still be in the input queue.
constexpr Millis timeForAQueuedPress{100};

/// When the ball of that chance lands. Nothing unless it is the one on screen.
std::optional<Instant> landingOf(const Show &show, const CatchChance &chance)
{
    const std::optional<ShownPlay> &play = show.play();
    return play && play->swing && play->swing->turn == chance.turn
                   && play->swing->pitch == chance.pitch
               ? show.landingTime()
               : std::nullopt;
}

} // namespace

GloveControls::GloveControls(ClientDriver &connection)
    : m_connection(connection)
{
}

int GloveControls::section() const
{
    if (m_asked && m_connection.realNow() - m_askedAt < timeToAnswerAStep)
        return *m_asked;
    const RunState *run = m_connection.client().room().liveRun();
    const Player *me = run ? run->player(m_connection.client().me()) : nullptr;
    return me && me->section ? *me->section : sectionCount / 2;
}

void GloveControls::place(int section)
{
    const RunState *run = m_connection.client().room().liveRun();
    if (!run || run->batter() == m_connection.client().me() || section < 0
        || section >= sectionCount)
        return;
    m_asked = section;
    m_askedAt = m_connection.realNow();
    m_connection.send(Command(CallShot{.section = section}));
}

void GloveControls::hold(int direction, InputTime at)
{
    m_direction = direction;
    m_nextStep = at + firstRepeatAfter;
    step();
}

void GloveControls::letGo(int direction)
{
    if (m_direction == direction)
        letGo();
}

void GloveControls::step()
{
    place(section() + m_direction);
}

std::vector<CatchChance> GloveControls::openChances() const
{
    const RunState *run = m_connection.client().room().liveRun();
    std::vector<CatchChance> chances = run ? run->catches.chances : std::vector<CatchChance>();
    std::erase_if(chances, [this](const CatchChance &chance) {
        return chance.player != m_connection.client().me()
               || std::ranges::count(m_answered, chance) > 0;
    });
    return chances;
}

void GloveControls::answer(const CatchChance &chance, std::optional<Millis> timing)
{
    m_answered.push_back(chance);
    m_connection.send(Command(Catch{chance, timing}));
}

bool GloveControls::tryToCatch(const Show &show, Instant seen)
{
    for (const CatchChance &chance : openChances()) {
        if (const std::optional<Instant> landing = landingOf(show, chance)) {
            answer(chance, seen - *landing);
            return true;
        }
    }
    return false;
}

void GloveControls::advance(const Show &show, Instant seen, InputTime now)
{
    if (m_direction != 0 && now >= m_nextStep) {
        m_nextStep = now + repeatEvery;
        step();
    }

    const Client &client = m_connection.client();
    const RunState *run = client.room().liveRun();
    const RunState *shown = show.state().liveRun();
    // An answer may have been lost with the link, and then the chance is still open.
    std::erase_if(m_answered, [&](const CatchChance &chance) {
        return !run || !client.link().isUp()
               || std::ranges::count(run->catches.chances, chance) == 0;
    });
    if (!shown || !client.link().isUp())
        return;
    const Millis lastMoment = m_connection.content().tuning.glove.catchWindow / 2
                              + scaled(timeForAQueuedPress, client.clock().scale);
    for (const CatchChance &chance : openChances()) {
        const std::optional<Instant> landing = landingOf(show, chance);
        if (std::ranges::count(shown->catches.chances, chance) > 0
            && (!landing || seen > *landing + lastMoment))
            answer(chance, std::nullopt);
    }
}

} // namespace hrd::app
