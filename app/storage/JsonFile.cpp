#include "app/storage/JsonFile.h"

#include "app/storage/FileError.h"

#include <QCborMap>
#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

namespace hrd::app {

QCborValue readJsonFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be read (%2)")
                            .arg(path, file.errorString()));
    const QByteArray bytes = file.readAll();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        const QString line = QString::number(bytes.left(error.offset).count('\n') + 1);
        throw FileError(QCoreApplication::translate("Files", "%1: line %2: not JSON in UTF-8 (%3)")
                            .arg(path, line, error.errorString()));
    }
    return QCborValue::fromJsonValue(document.isArray() ? QJsonValue(document.array())
                                                        : document.object());
}

void writeJsonFile(const QString &path, const QCborMap &object)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    const QByteArray bytes = QJsonDocument(object.toJsonObject()).toJson();
    // Qt 6.4's commit() does not notice a failed write of what is still in the buffer.
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be saved (%2)")
                            .arg(path, file.errorString()));
}

} // namespace hrd::app
