#pragma once

#include <QJsonObject>
#include <QUrl>

#include <map>

namespace hrd::app {

/// The files that OBS reads from disk. Each is written only when it changes, and by renaming, so
/// that OBS never sees half of one. Both writers throw FileError.
class ObsFiles
{
public:
    explicit ObsFiles(QString folder);

    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] QString pagePath() const;

    /// OBS never retries a URL that failed to load. This page always loads, and waits for the game.
    void writePage(const QUrl &server);
    /// From overlayState(), for text sources.
    void writeTexts(const QJsonObject &state);

private:
    void write(const QString &path, const QByteArray &bytes);

    QString m_folder;
    std::map<QString, QByteArray> m_written;
};

} // namespace hrd::app
