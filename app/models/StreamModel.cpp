#include "app/models/StreamModel.h"

#include "app/overlay/AlertTimes.h"
#include "app/overlay/OverlayState.h"
#include "app/views/Redaction.h"
#include "app/views/Words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hrd::app {

StreamModel::StreamModel(PlayerStore &store, Notices &notices, std::optional<Endpoint> flagged)
    : m_store(store)
    , m_notices(notices)
    , m_files(store.folder().path() + "/stream")
    , m_address(flagged ? flagged->address : QHostAddress::LocalHost)
    , m_flaggedPort(flagged ? std::optional(flagged->port) : std::nullopt)
{
    connect(&store, &PlayerStore::changed, this, &StreamModel::apply);
    connect(&m_overlay, &Overlay::sourceCountChanged, this, &StreamModel::refresh);
    connect(&m_overlay, &Overlay::announced, this, &StreamModel::alert);
    connect(&m_overlay, &Overlay::failed, this, &StreamModel::report);
}

void StreamModel::setOverlay(bool on)
{
    m_flaggedPort.reset();
    m_store.editSettings([&](Settings &settings) { settings.stream.overlay = on; });
    apply();
}

void StreamModel::setPort(const QString &typed)
{
    const int port = typed.toInt();
    if (port == m_view.port)
        return;
    if (port < leastOverlayPort || port > 65535) {
        report(tr("A port is a whole number from %1 to 65535.").arg(leastOverlayPort));
        return;
    }
    m_flaggedPort.reset();
    m_store.editSettings([&, on = m_view.overlay](Settings &settings) {
        settings.stream.overlay = on;
        settings.stream.port = port;
    });
    apply();
}

void StreamModel::setKeyWindow(int choice)
{
    m_store.editSettings(
        [&](Settings &settings) { settings.stream.keyWindow = KeyColour(choice); });
}

void StreamModel::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
}

void StreamModel::report(const QString &sentence)
{
    m_notices.show({tr("STREAMING"), sentence});
}

void StreamModel::testAlert()
{
    m_overlay.announce(testHomeRun());
}

void StreamModel::apply()
{
    const StreamSettings &settings = m_store.settings().stream;
    m_overlay.setHidesViewerNames(settings.streamerMode);
    std::optional<quint16> port = m_flaggedPort;
    if (!port && settings.overlay)
        port = quint16(settings.port.value_or(defaultOverlayPort));
    if (std::exchange(m_port, port) != port)
        serve(port ? std::optional(Endpoint{m_address, *port}) : std::nullopt);
    refresh();
    if (std::exchange(m_writesTexts, settings.textFiles) != settings.textFiles)
        m_overlay.writeTextsTo(settings.textFiles ? m_files.folder() : QString());
}

void StreamModel::serve(const std::optional<Endpoint> &endpoint)
{
    m_problem.clear();
    try {
        m_overlay.serve(endpoint);
        if (endpoint)
            m_files.writePage(m_overlay.server()->url());
    } catch (const std::runtime_error &error) {
        m_problem = error.what();
        report(m_problem);
    }
}

void StreamModel::refresh()
{
    const StreamSettings &settings = m_store.settings().stream;
    const OverlayServer *server = m_overlay.server();
    publish(
        this, m_view,
        {.overlay = m_port.has_value(),
         .port = server ? server->url().port()
                        : m_port.value_or(settings.port.value_or(defaultOverlayPort)),
         .url = server ? server->url().toString() : QString(),
         .pagePath = server ? m_files.pagePath() : QString(),
         .problem = redacted(m_problem, m_store.settings()),
         .sources = server ? server->sourceCount() : 0,
         .hudIsRepeated = settings.hideRepeats && (server || settings.keyWindow != KeyColour::None),
         .folder = m_files.folder(),
         .keyWindow = int(settings.keyWindow)},
        &StreamModel::viewChanged);
}

void StreamModel::alert(const QJsonObject &event)
{
    if (event["event"] == "homeRun") {
        const QString name = event["name"].toString();
        const Millis time = Millis(event["countMs"].toInt())
                            + (event["test"].toBool() ? alert_times::test : alert_times::homeRun);
        emit alerted(tr("HOME RUN! %1 FT").arg(event["distanceFt"].toInt()),
                     event["encore"].toBool()
                         ? tr("%1 · ENCORE").arg(name)
                         : tr("%1 · +%2").arg(name, Words::number(event["points"].toInteger())),
                     int(time.count()));
    } else if (event["event"] == "inningCleared") {
        emit alerted(tr("INNING %1 CLEARED!").arg(event["inning"].toInt()), {},
                     int(alert_times::clearedInning.count()));
    }
}

} // namespace hrd::app
