#include "app/models/StreamModel.h"

#include "app/overlay/OverlayState.h"
#include "app/views/Words.h"

#include <QRegularExpression>

namespace hrd::app {

StreamModel::StreamModel(PlayerStore &store, std::optional<Endpoint> flagged)
    : m_store(store)
    , m_files(store.folder().path() + "/stream")
    , m_address(flagged ? flagged->address : QHostAddress::LocalHost)
    , m_flaggedPort(flagged ? std::optional(flagged->port) : std::nullopt)
{
    connect(&store, &PlayerStore::changed, this, &StreamModel::apply);
    connect(&m_overlay, &Overlay::sourceCountChanged, this, &StreamModel::refresh);
    connect(&m_overlay, &Overlay::announced, this, &StreamModel::alert);
    connect(&m_overlay, &Overlay::failed, this, &StreamModel::failed);
}

void StreamModel::setOverlay(bool on)
{
    m_flaggedPort.reset();
    set(&StreamSettings::overlay, on);
    apply();
}

void StreamModel::setPort(const QString &typed)
{
    const int port = typed.toInt();
    if (port == m_view.port)
        return;
    if (port < leastOverlayPort || port > 65535) {
        emit failed(tr("A port is a whole number from %1 to 65535.").arg(leastOverlayPort));
        return;
    }
    m_flaggedPort.reset();
    m_store.editSettings([&, on = m_view.overlay](Settings &settings) {
        settings.stream.overlay = on;
        settings.stream.port = port;
    });
    apply();
}

void StreamModel::testAlert()
{
    m_overlay.announce(testHomeRun());
}

void StreamModel::apply()
{
    const StreamSettings &settings = m_store.settings().stream;
    std::optional<quint16> port = m_flaggedPort;
    if (!port && settings.overlay)
        port = quint16(settings.port.value_or(defaultOverlayPort));
    const bool hadTexts = m_view.textFiles;
    if (std::exchange(m_port, port) != port)
        serve(port ? std::optional(Endpoint{m_address, *port}) : std::nullopt);
    refresh();
    if (settings.textFiles != hadTexts)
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
        emit failed(m_problem);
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
         .problem = m_problem,
         .sources = server ? server->sourceCount() : 0,
         .streamerMode = settings.streamerMode,
         .hideRepeats = settings.hideRepeats,
         .hudIsRepeated = settings.hideRepeats && (server || settings.keyWindow != KeyColour::None),
         .textFiles = settings.textFiles,
         .folder = m_files.folder(),
         .keyWindow = int(settings.keyWindow)},
        &StreamModel::viewChanged);
}

void StreamModel::alert(const QJsonObject &event)
{
    if (event["event"] == "homeRun")
        emit alerted(
            tr("HOME RUN! %1 FT").arg(event["distanceFt"].toInt()),
            tr("%1 · +%2").arg(event["name"].toString(), Words::number(event["points"].toInt())));
    else if (event["event"] == "inningCleared")
        emit alerted(tr("INNING %1 CLEARED!").arg(event["inning"].toInt()), {});
}

QString withoutAddresses(QString sentence)
{
    // An invite; anything with a port; IPv6; IPv4.
    static const QRegularExpression address(
        R"(hrd://\S+|[^\s(]+:\d{1,5}\b|[\da-f]*:[\da-f]*:[\da-f:.]*|\b\d+(\.\d+){3}\b)",
        QRegularExpression::CaseInsensitiveOption);
    return sentence.replace(address, Words::tr("(hidden)"));
}

} // namespace hrd::app
