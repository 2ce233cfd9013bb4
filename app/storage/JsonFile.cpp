#include "app/storage/JsonFile.h"
#include "app/storage/BusyFiles.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace hrd::app {

namespace {

QByteArray bytesOfJsonFile(const QString &path)
{
    const auto cannotRead = [&](const QString &cause) {
        return FileError(
            QCoreApplication::translate("Files", "%1: cannot be read (%2)").arg(path, cause));
    };
    // A pipe or a device might never end.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw cannotRead(QCoreApplication::translate("Files", "it is not an ordinary file"));
    QFile file(path);
    retryWhileBusy([&] { return file.open(QFile::ReadOnly) || !QFileInfo(path).isReadable(); });
    if (!file.isOpen())
        throw cannotRead(file.errorString());
    if (file.size() > maxJsonFileBytes)
        throw cannotRead(
            QCoreApplication::translate("Files", "it is larger than the limit of %1 MiB")
                .arg(maxJsonFileBytes >> 20U));
    return file.read(file.size());
}

QString syntaxSentence(const QString &path, const JsonSyntaxError &error)
{
    const QString cause = QString::fromStdString(error.cause);
    if (error.line == 0)
        return QCoreApplication::translate("Files", "%1: cannot be read (%2)").arg(path, cause);
    return QCoreApplication::translate("Files", "%1: line %2, column %3: not JSON (%4)")
        .arg(path, QString::number(error.line), QString::number(error.column), cause);
}

ParsedJson parseJsonBytes(const QByteArray &bytes)
{
    return parseJson({bytes.data(), std::size_t(bytes.size())});
}

} // namespace

JsonFile readJsonFile(const QString &path)
{
    const QByteArray bytes = bytesOfJsonFile(path);
    ParsedJson parsed = parseJsonBytes(bytes);
    JsonFile file;
    if (!parsed.value) {
        // Version 0.1 read with Qt's parser, which also takes .5, 5. and a tab inside quotes. Files
        // that it loaded must still load.
        const QString problem = syntaxSentence(path, parsed.error);
        parsed = parseJsonBytes(QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact));
        if (!parsed.value)
            throw FileError(problem);
        file.warnings << problem;
    }
    for (const std::string &repeat : parsed.repeatedKeys)
        file.warnings << path + ": " + QString::fromStdString(repeat);
    file.value = std::move(*parsed.value);
    return file;
}

} // namespace hrd::app
