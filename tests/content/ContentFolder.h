#pragma once

#include "tests/Namespace.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace hrd::test {

/// A copy of the game's content, to be edited.
class ContentFolder
{
public:
    ContentFolder()
    {
        const QDir source(HRD_SOURCE_DIR "/resources/content");
        for (const QString &file : source.entryList({"*.json"}))
            QFile::copy(source.filePath(file), m_dir.filePath(file));
    }

    [[nodiscard]] QString path() const { return m_dir.path(); }
    [[nodiscard]] QStringList files() const { return QDir(path()).entryList({"*.json"}); }

    [[nodiscard]] QByteArray read(const QString &name) const
    {
        QFile file(m_dir.filePath(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_dir.filePath(name));
        if (file.open(QFile::WriteOnly))
            file.write(bytes);
    }

    /// Adds an entry to the end of a file's list, exactly as it is spelt.
    void append(const QString &name, const QByteArray &entry) const
    {
        QByteArray bytes = read(name);
        write(name, bytes.insert(bytes.lastIndexOf(']'), ',' + entry));
    }

    /// Sets keys in the first entry of a file's list, or in its one object. Null removes a key.
    void patch(const QString &name, const QByteArray &keys) const
    {
        const QJsonDocument document = QJsonDocument::fromJson(read(name));
        const QJsonObject changes = QJsonDocument::fromJson(keys).object();
        if (document.isObject()) {
            write(name, QJsonDocument(patched(document.object(), changes)).toJson());
            return;
        }
        QJsonArray list = document.array();
        list[0] = patched(list[0].toObject(), changes);
        write(name, QJsonDocument(list).toJson());
    }

private:
    [[nodiscard]] static QJsonObject patched(QJsonObject object, const QJsonObject &changes)
    {
        for (const QString &key : changes.keys()) {
            const QJsonValue change = changes[key];
            if (change.isNull())
                object.remove(key);
            else if (change.isObject() && object[key].isObject())
                object[key] = patched(object[key].toObject(), change.toObject());
            else
                object[key] = change;
        }
        return object;
    }

    QTemporaryDir m_dir;
};

} // namespace hrd::test
