#include "app/storage/ContentLoader.h"

#include "app/storage/ContentValidation.h"
#include "app/storage/FileError.h"
#include "app/storage/JsonFile.h"
#include "net/codec/Codec.h"
#include "net/codec/Digest.h"
#include "net/protocol/ContentLayouts.h"

#include <QDir>

namespace hrd::app {

namespace {

QStringList readContent(const QString &dir, Content &content)
{
    const QDir folder(dir.isEmpty() ? ":/content" : dir);
    if (!folder.exists())
        return {dir + ": there is no such content folder"};

    QStringList problems;
    layout<Content>.forEach([&](const auto &file) {
        const QString path = folder.filePath(QString(file.name) + ".json");
        try {
            Reader reader;
            readInto(file.of(content), readJsonFile(path), Form::Named, reader, file.limits);
            for (const QString &problem : reader.problems())
                problems.append(path + ": " + problem);
        } catch (const FileError &error) {
            problems.append(error.what());
        }
    });
    // What could not be read would only show up again below, as something missing.
    if (problems.isEmpty()) {
        for (const std::string &problem : validateContent(content))
            problems.append(folder.filePath(QString::fromStdString(problem)));
    }
    return problems;
}

} // namespace

QStringList checkContent(const QString &dir)
{
    Content content;
    return readContent(dir, content);
}

std::shared_ptr<const Content> loadContent(const QString &dir)
{
    auto content = std::make_shared<Content>();
    const QStringList problems = readContent(dir, *content);
    if (problems.size() > 1)
        throw FileError(QString("%1 (`hrd content check` lists %2 more)")
                            .arg(problems.first(), QString::number(problems.size() - 1)));
    if (!problems.isEmpty())
        throw FileError(problems.first());
    return content;
}

std::string contentHash(const Content &content)
{
    return digest(written(content, Form::Compact).toCbor().toStdString());
}

} // namespace hrd::app
