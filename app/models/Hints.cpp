#include "app/models/Hints.h"

namespace hrd::app {

Hints::Hints(PlayerStore &store)
    : m_store(store)
{
}

void Hints::setDue(std::vector<Hint> due, const QString &onlyOneIn)
{
    m_due = std::move(due);
    m_place = onlyOneIn;
    if (std::ranges::count(m_due, m_current, &Hint::name) == 0)
        m_current.clear();
}

void Hints::advance(Instant now, bool isHeld)
{
    // A stalled window has shown nothing, and a new room's clock starts anywhere.
    constexpr Millis longestFrame{250};
    const Millis passed =
        std::clamp(now - std::exchange(m_lastFrame, now), Millis(0), longestFrame);
    m_gapLeft = std::max(m_gapLeft - passed, Millis(0));
    if (!m_current.empty() && !m_line.isEmpty()) {
        m_upFor += passed;
        if (m_upFor >= readingTime && !wasShown(m_current))
            record(m_current);
        if (m_upFor >= showingTime) {
            m_current.clear();
            m_gapLeft = gap;
        }
    }
    const bool placeIsFree = m_place.isEmpty() || m_place != m_lastPlaceUsed;
    if (m_current.empty() && !isHeld && m_gapLeft == Millis(0) && placeIsFree) {
        const auto next =
            std::ranges::find_if(m_due, [this](const Hint &hint) { return !wasShown(hint.name); });
        m_current = next == m_due.end() ? std::string() : next->name;
        m_upFor = {};
    }
    const auto hint = std::ranges::find(m_due, m_current, &Hint::name);
    publish(this, m_line, isHeld || hint == m_due.end() ? QString() : hint->line,
            &Hints::lineChanged);
}

bool Hints::wasShown(const std::string &name) const
{
    return std::ranges::count(m_store.profile().hints, name) > 0;
}

void Hints::record(const std::string &name)
{
    m_lastPlaceUsed = m_place;
    m_store.noteInProfile([&name](Profile &profile) {
        if (std::ranges::count(profile.hints, name) == 0)
            profile.hints.push_back(name);
    });
}

} // namespace hrd::app
