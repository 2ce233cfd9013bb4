#pragma once

#include "app/navigation/Notices.h"
#include "app/overlay/Overlay.h"
#include "app/views/View.h"

namespace hrd::app {

/// The state of the overlay's server and files.
struct StreamView
{
    HRD_VIEW(StreamView, streamView)
    HRD_FIELD(bool, overlay)
    HRD_FIELD(int, port)
    /// Both are empty unless it is being served.
    HRD_FIELD(QString, url)
    HRD_FIELD(QString, pagePath)
    /// Why it is not being served.
    HRD_FIELD(QString, problem)
    HRD_FIELD(int, sources)
    /// HIDE WHAT THE OVERLAY REPEATS is on, and an overlay is up.
    HRD_FIELD(bool, hudIsRepeated)
    HRD_FIELD(QString, folder)
    /// Closed (0), green or magenta.
    HRD_FIELD(int, keyWindow)
};

/// The Streaming page, and the overlay that it governs.
class StreamModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(hrd::app::StreamView view READ view NOTIFY viewChanged)

public:
    /// `flagged` is from the command line, and replaces the settings until they are changed.
    StreamModel(PlayerStore &store, Notices &notices, std::optional<Endpoint> flagged);

    [[nodiscard]] Overlay &overlay() { return m_overlay; }
    /// Empty unless it is being served.
    [[nodiscard]] QUrl overlayUrl() const { return m_view.url; }
    /// Why the overlay is not being served. It is not redacted, even in STREAMER MODE.
    [[nodiscard]] const QString &problem() const { return m_problem; }
    [[nodiscard]] StreamView view() const { return m_view; }

    Q_INVOKABLE void setOverlay(bool on);
    Q_INVOKABLE void setPort(const QString &typed);
    Q_INVOKABLE void setKeyWindow(int choice);
    /// Puts an address or a path on the clipboard.
    Q_INVOKABLE static void copy(const QString &text);
    Q_INVOKABLE void testAlert();

signals:
    void viewChanged();
    /// For the key-colour window.
    void alerted(const QString &title, const QString &detail, int shownMs);

private:
    void report(const QString &sentence);
    void apply();
    void serve(const std::optional<Endpoint> &endpoint);
    void refresh();
    void alert(const QJsonObject &event);

    PlayerStore &m_store;
    Notices &m_notices;
    ObsFiles m_files;
    QHostAddress m_address;
    std::optional<quint16> m_flaggedPort;
    /// The port that the overlay was last asked to serve on.
    std::optional<quint16> m_port;
    bool m_writesTexts = false;
    QString m_problem;
    StreamView m_view;
    Overlay m_overlay;
};

} // namespace hrd::app
