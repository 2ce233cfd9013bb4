#include "app/storage/JsonFile.h"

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
    if (!file.open(QFile::ReadOnly))
        throw cannotRead(file.errorString());
    if (file.size() > maxJsonFileBytes)
        throw cannotRead(
            QCoreApplication::translate("Files", "it is larger than the limit of %1 MiB")
                .arg(maxJsonFileBytes >> 20U));
    return file.read(file.size());
}

ParsedJson parseJsonBytes(const QByteArray &bytes)
{
    return parseJson({bytes.data(), std::size_t(bytes.size())});
}

} // namespace

JsonFile readJsonFile(const QString &path)
{
    const QByteArray bytes = bytesOfJsonFile(path);
    const auto inFile = [&](const std::string &problem) {
        return path + ": " + QString::fromStdString(problem);
    };
    ParsedJson parsed = parseJsonBytes(bytes);
    JsonFile file;
    if (!parsed.value) {
        // Version 0.1 read with Qt's parser, which also takes .5, 5. and a tab inside quotes. Files
        // that it loaded must still load.
        const QString problem = inFile(parsed.problem);
        parsed = parseJsonBytes(QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact));
        if (!parsed.value)
            throw FileError(problem);
        file.warnings << problem;
    }
    for (const std::string &repeat : parsed.repeatedKeys)
        file.warnings << inFile(repeat);
    file.value = std::move(*parsed.value);
    return file;
}

} // namespace hrd::app
