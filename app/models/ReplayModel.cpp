#include "app/models/ReplayModel.h"

namespace hrd {

namespace {

/// Going back this soon after a marker goes to the one before it.
constexpr Millis markerGrace{1500};

} // namespace

void ReplayModel::load(const QString &path, const Tuning &tuning)
{
    Replay replay = loadReplay(path);
    replay.content.tuning = tuning;
    m_projector.reset();
    m_content = std::make_shared<const Content>(std::move(replay.content));
    m_projector = std::make_unique<Projector>(*m_content, timelineOf(replay));
    m_markers = viewsOf(m_projector->timeline().markers, [](const Marker &marker) {
        return MarkerCard{toSeconds(marker.at), marker.inning, marker.homeRun, marker.slot};
    });
    publish(this, m_view, {.note = replay.note}, &ReplayModel::viewChanged);
    m_hasJumped = true;
    emit openChanged();
}

void ReplayModel::close()
{
    if (!isOpen())
        return;
    m_projector.reset();
    m_content.reset();
    emit openChanged();
}

std::vector<Cue> ReplayModel::advance(RealTime elapsed)
{
    const std::optional<std::size_t> before = m_projector->highlight();
    std::vector<Cue> cues = m_projector->advance(elapsed);
    const std::optional<std::size_t> clip = m_projector->highlight();
    m_hasJumped = m_hasJumped || clip != before;

    const Timeline &timeline = m_projector->timeline();
    publish(this, m_view,
            {toSeconds(timeline.length), m_projector->isPaused(), m_projector->speed(),
             clip ? tr("%1 OF %2").arg(*clip + 1).arg(timeline.highlights.size()) : QString(),
             m_view.note},
            &ReplayModel::viewChanged);
    publish(this, m_seconds, toSeconds(m_projector->position()), &ReplayModel::secondsChanged);
    return cues;
}

OnAir ReplayModel::air() const
{
    return {*m_content, m_projector->show(), m_projector->chronicle(), m_projector->position()};
}

void ReplayModel::togglePause()
{
    if (isOpen())
        m_projector->setPaused(!m_projector->isPaused());
}

void ReplayModel::stepSpeed(int step)
{
    if (isOpen())
        m_projector->setSpeed(std::ldexp(m_projector->speed(), step));
}

void ReplayModel::seek(double seconds)
{
    if (!isOpen())
        return;
    m_projector->seek(scaled(std::chrono::seconds(1), seconds));
    m_hasJumped = true;
}

void ReplayModel::stepMarker(int step)
{
    if (!isOpen())
        return;
    const Millis now = m_projector->position();
    Millis previous{};
    Millis next = m_projector->timeline().length;
    for (const Marker &marker : m_projector->timeline().markers) {
        if (marker.at < now - markerGrace)
            previous = marker.at;
        else if (marker.at > now)
            next = std::min(next, marker.at);
    }
    seek(toSeconds(step > 0 ? next : previous));
}

void ReplayModel::toggleHighlights()
{
    if (!isOpen())
        return;
    if (m_projector->highlight())
        m_projector->seek(m_projector->position());
    else
        m_projector->playHighlights();
    m_hasJumped = true;
}

} // namespace hrd
