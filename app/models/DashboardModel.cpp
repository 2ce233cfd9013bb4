#include "app/models/DashboardModel.h"

#include "app/show/Staging.h"
#include "app/views/FeedView.h"
#include "game/run/PlayTimes.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// The lead-in before the swing, and a look at where the ball came down.
constexpr Millis aroundInstantReplay{2000};

QString partOf(const Show &show)
{
    if (!show.state().run)
        return {};
    const Segment segment = show.shot().segment;
    return segment == Segment::Shop      ? "shop"
           : segment == Segment::Map     ? "map"
           : segment == Segment::Results ? "results"
                                         : "play";
}

} // namespace

void DashboardModel::present(const OnAir &air, const Content &installed, Millis real)
{
    m_real = real;
    const bool wasBetween = m_part == "shop" || m_part == "map";
    const QString part = partOf(air.show);
    if (air.show.state().run) {
        if (std::exchange(m_seq, air.show.state().seq) != air.show.state().seq)
            refresh(air);
        m_atBat.animate(installed, air.show, air.now, {});
        publish(this, m_shot, shotView({air.content, air.show.state()}, air.show.shot()),
                &DashboardModel::shotChanged);
    }
    publish(this, m_part, part, &DashboardModel::partChanged);

    // Between innings the best hit goes round and round, until there is play to show again.
    const bool isBetween = part == "shop" || part == "map";
    const bool hasLanded =
        m_again
        && real - m_againSince
               > aroundInstantReplay + timeInFlight(m_again->play.result.value_or(AtBatResult()));
    if (hasLanded || wasBetween != isBetween || (isBetween && !m_again)) {
        m_again = isBetween ? air.history.bestHit() : std::nullopt;
        m_againSince = real;
    }
    publish(this, m_replaying, m_again.has_value(), &DashboardModel::replayingChanged);
}

void DashboardModel::refresh(const OnAir &air)
{
    // Nobody is "me" in a broadcast.
    const ViewContext view{air.content, air.show.state()};
    m_lastHit = air.history.lastHit();
    m_atBat.refresh(view);
    publish(this, m_run, runView(view), &DashboardModel::runChanged);
    publish(this, m_results, resultsView(view, {}), &DashboardModel::resultsChanged);
    publish(this, m_charts, chartsView(view, air.history), &DashboardModel::chartsChanged);
    publish(this, m_feed, feedCards(view.room), &DashboardModel::feedChanged);
}

void DashboardModel::clear()
{
    m_seq = -1;
    m_again.reset();
    publish(this, m_part, {}, &DashboardModel::partChanged);
}

Moment DashboardModel::moment(const OnAir &air) const
{
    const RoomState &room = air.show.state();
    const Player *batter = m_again && room.run ? room.run->player(m_again->batter) : nullptr;
    Moment moment =
        batter ? stageRoom(air.content, room, {Segment::AtBat}, air.now) : air.show.moment(air.now);
    if (batter) {
        const Seat &seat = batter->seat;
        moment.lineup = {{seat.batterId, batter->bat.id, seat.cosmetics, seat.slot}};
        moment.featured = 0;
        moment.pitcherId = room.run->innings.at(std::size_t(m_again->inning - 1)).pitcherId;
        moment.leeway = m_again->play.pitch.leeway;
        stageReplay(moment, m_again->play, m_real - m_againSince);
    }
    moment.camera = CameraChoice(m_camera);
    moment.orbit = m_orbit;
    return moment;
}

void DashboardModel::nextCamera()
{
    publish(this, m_camera, (m_camera + 1) % (int(CameraChoice::Orbit) + 1),
            &DashboardModel::cameraChanged);
}

void DashboardModel::orbit(double aroundDeg, double upDeg, double away)
{
    m_orbit = {std::remainder(m_orbit.bearingDeg + aroundDeg, 360),
               std::clamp(m_orbit.riseDeg + upDeg, 8.0, 80.0),
               std::clamp(m_orbit.distanceFt * away, 30.0, 420.0)};
    publish(this, m_camera, int(CameraChoice::Orbit), &DashboardModel::cameraChanged);
}

void DashboardModel::toggleInstantReplay()
{
    m_again = m_again && m_part == "play" ? std::nullopt : m_lastHit;
    m_againSince = m_real;
}

} // namespace hrd::app
