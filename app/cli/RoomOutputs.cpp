#include "app/cli/RoomOutputs.h"

#include "app/process/Flags.h"
#include "net/link/SteadyTime.h"

#include <QCoreApplication>

#include <fmt/core.h>

namespace hrd::app {

namespace {

constexpr std::chrono::milliseconds showInterval{15};

} // namespace

void RoomOutputs::addFlags(Flags &flags)
{
    flags.add("record", "Record a replay to this file; later runs go to FILE-2 and so on", "FILE");
    Overlay::addFlags(flags);
    flags.add("overlay-files", "Keep text files and the overlay's page for OBS in this folder",
              "DIR");
}

RoomOutputs::RoomOutputs(const Flags &flags, std::shared_ptr<const Content> content, int room)
    : m_content(std::move(content))
    , m_show(*m_content)
{
    const auto pathOf = [&](const char *flag) {
        return room > 1 ? Recorder::tagged(flags.text(flag), QString("room%1").arg(room))
                        : flags.text(flag);
    };
    const auto onFailure = [this](const QString &sentence) { fail(sentence); };

    std::optional<Endpoint> endpoint = Overlay::endpointOf(flags);
    if (endpoint && endpoint->port != 0)
        endpoint->port += quint16(room - 1);
    m_overlay.serve(endpoint);
    QObject::connect(&m_overlay, &Overlay::failed, onFailure);
    if (flags.has("overlay-files")) {
        if (endpoint)
            ObsFiles(pathOf("overlay-files")).writePage(overlayUrl());
        m_overlay.writeTextsTo(pathOf("overlay-files"));
    }
    if (endpoint || flags.has("overlay-files")) {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { advance(); });
        m_timer.start(showInterval);
    }

    if (flags.has("record")) {
        m_recorder.emplace(*m_content, Recorder::numbered(pathOf("record"))).beginNow();
        QObject::connect(&*m_recorder, &Recorder::failed, onFailure);
    }
}

void RoomOutputs::follow(Connection &connection)
{
    if (m_recorder)
        m_recorder->follow(connection);
    QObject::connect(&connection, &Connection::updated, &m_timer,
                     [this](const Update &update) { take(update); });
}

void RoomOutputs::follow(RoomHost &room, double timeScale)
{
    if (m_recorder)
        m_recorder->follow(room);
    take(Joined{.timeScale = timeScale});
    take(Resync());
    QObject::connect(&room, &RoomHost::logged, &m_timer,
                     [this](const Entry &entry) { take(Logged{entry}); });
}

QUrl RoomOutputs::overlayUrl() const
{
    return m_overlay.server() ? m_overlay.server()->url() : QUrl();
}

void RoomOutputs::take(const Update &update)
{
    if (!m_timer.isActive())
        return;
    const RealTime now = realTimeOf();
    if (const auto *joined = std::get_if<Joined>(&update))
        m_clock = {now, m_clock.at(now), joined->timeScale};
    if (const auto *logged = std::get_if<Logged>(&update)) {
        const auto *end = std::get_if<RoundEnd>(&logged->entry.event);
        if (end || std::holds_alternative<StartRun>(logged->entry.event))
            m_runIsOver = end && (!end->cleared || end->inning == inningsPerRun);
    } else if (std::holds_alternative<Resync>(update)) {
        m_runIsOver = false;
    }
    m_show.take(update, m_clock.at(now));
    advance();
}

void RoomOutputs::advance()
{
    const std::vector<Cue> cues = m_show.advance(m_clock.at(realTimeOf()));
    m_overlay.present(*m_content, m_show, cues);
}

ExitStatus RoomOutputs::finish(ExitStatus status)
{
    while (m_runIsOver && m_show.state().liveRun())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return m_hasFailed && status == ExitStatus::Done ? ExitStatus::BadInput : status;
}

void RoomOutputs::fail(const QString &sentence)
{
    m_hasFailed = true;
    fmt::print(stderr, "hrd: {}\n", sentence.toStdString());
}

} // namespace hrd::app
