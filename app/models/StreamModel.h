#pragma once

#include "app/models/PlayerStore.h"
#include "app/overlay/Overlay.h"
#include "app/views/View.h"

namespace hrd::app {

struct StreamView
{
    HRD_VIEW(StreamView, streamView)
    HRD_FIELD(bool, overlay)
    HRD_FIELD(int, port)
    /// Both are empty unless it is being served.
    HRD_FIELD(QString, url)
    HRD_FIELD(QString, pagePath)
    /// Why it is not.
    HRD_FIELD(QString, problem)
    HRD_FIELD(int, sources)
    HRD_FIELD(bool, streamerMode)
    HRD_FIELD(bool, hideRepeats)
    /// That setting is on, and something does repeat them.
    HRD_FIELD(bool, hudIsRepeated)
    HRD_FIELD(bool, textFiles)
    HRD_FIELD(QString, folder)
    /// Closed (0), green or magenta.
    HRD_FIELD(int, keyWindow)
};

/// The Streaming page, and the overlay that it governs.
class StreamModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("BroadcastModel holds it")
    Q_PROPERTY(hrd::app::StreamView view READ view NOTIFY viewChanged)

public:
    /// `flagged` is from the command line, and stands in for the settings until they are changed.
    StreamModel(PlayerStore &store, std::optional<Endpoint> flagged);

    [[nodiscard]] Overlay &overlay() { return m_overlay; }
    [[nodiscard]] StreamView view() const { return m_view; }

    Q_INVOKABLE void setOverlay(bool on);
    Q_INVOKABLE void setPort(const QString &typed);
    Q_INVOKABLE void setStreamerMode(bool on) { set(&StreamSettings::streamerMode, on); }
    Q_INVOKABLE void setHideRepeats(bool on) { set(&StreamSettings::hideRepeats, on); }
    Q_INVOKABLE void setTextFiles(bool on) { set(&StreamSettings::textFiles, on); }
    Q_INVOKABLE void setKeyWindow(int choice)
    {
        set(&StreamSettings::keyWindow, KeyColour(choice));
    }
    Q_INVOKABLE void testAlert();

signals:
    void viewChanged();
    /// For the key-colour window.
    void alerted(const QString &title, const QString &detail);
    void failed(const QString &sentence);

private:
    template <typename Value>
    void set(Value StreamSettings::*setting, Value value)
    {
        m_store.editSettings([&](Settings &settings) { settings.stream.*setting = value; });
    }
    void apply();
    void serve(const std::optional<Endpoint> &endpoint);
    void refresh();
    void alert(const QJsonObject &event);

    PlayerStore &m_store;
    ObsFiles m_files;
    QHostAddress m_address;
    std::optional<quint16> m_flaggedPort;
    /// The one that was last asked for.
    std::optional<quint16> m_port;
    QString m_problem;
    StreamView m_view;
    Overlay m_overlay;
};

/// What STREAMER MODE makes of a sentence: it has no invite, address or host name with a port.
[[nodiscard]] QString withoutAddresses(QString sentence);

} // namespace hrd::app
