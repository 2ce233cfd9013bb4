#include "app/cli/Outlets.h"

#include "app/runtime/Flags.h"
#include "net/transport/SteadyTime.h"

#include <QCoreApplication>

#include <fmt/core.h>

namespace hrd {

namespace {

constexpr std::chrono::milliseconds showInterval{15};

} // namespace

void Outlets::addFlags(Flags &flags)
{
    flags.add("record", "Record a replay to this file; later runs go to FILE-2 and so on", "FILE");
    Overlay::addFlags(flags);
    flags.add("overlay-files", "Keep text files and the overlay's page for OBS in this folder",
              "DIR");
}

Outlets::Outlets(const Flags &flags, std::shared_ptr<const Content> content, int room)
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

void Outlets::follow(Session &session)
{
    if (m_recorder)
        m_recorder->follow(session);
    QObject::connect(&session, &Session::updated, &m_timer,
                     [this](const Update &update) { take(update); });
}

void Outlets::follow(RoomHost &room, double timeScale)
{
    if (m_recorder)
        m_recorder->follow(room);
    take(Joined{.timeScale = timeScale});
    take(Resync());
    QObject::connect(&room, &RoomHost::logged, &m_timer,
                     [this](const Entry &entry) { take(Logged{entry}); });
}

QUrl Outlets::overlayUrl() const
{
    return m_overlay.server() ? m_overlay.server()->url() : QUrl();
}

void Outlets::take(const Update &update)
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

void Outlets::advance()
{
    const std::vector<Cue> cues = m_show.advance(m_clock.at(realTimeOf()));
    m_overlay.present(*m_content, m_show, cues);
}

ExitStatus Outlets::finish(ExitStatus status)
{
    while (m_runIsOver && m_show.state().liveRun())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return m_hasFailed && status == ExitStatus::Done ? ExitStatus::BadInput : status;
}

void Outlets::fail(const QString &sentence)
{
    m_hasFailed = true;
    fmt::print(stderr, "hrd: {}\n", sentence.toStdString());
}

} // namespace hrd
