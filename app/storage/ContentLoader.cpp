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

struct ContentReport
{
    QStringList problems;
    QStringList warnings;
};

QStringList unknownPictures(const Content &content)
{
    const QStringList pictures = QString(HRD_CARD_PICTURES).split(' ');
    QStringList warnings;
    const auto check = [&](const auto &cards, const QString &file, const QString &folder) {
        for (const auto &card : cards) {
            if (const QString art = QString::fromStdString(card.art);
                !pictures.contains(folder + art))
                warnings << QString(R"(%1: [%2].art: there is no picture "%3", so a ball is shown)")
                                .arg(file, QString::fromStdString(card.id), art);
        }
    };
    check(content.items, "items.json", "items/");
    check(content.families, "families.json", "families/");
    check(content.bagBalls, "bagBalls.json", "balls/");
    check(content.tricks, "tricks.json", "tricks/");
    check(content.works, "works.json", "works/");
    return warnings;
}

ContentReport readContent(const QString &dir, Content &content)
{
    const QDir folder(dir.isEmpty() ? ":/content" : dir);
    if (!folder.exists())
        return {{dir + ": there is no such content folder"}};

    ContentReport report;
    layout<Content>.forEach([&](const auto &part) {
        const QString path = folder.filePath(QString(part.name) + ".json");
        if (!part.limits.required && !QFileInfo::exists(path))
            return;
        try {
            const JsonFile file = readJsonFile(path);
            Reader reader;
            readInto(part.of(content), file.value, Form::Named, reader, part.limits);
            for (const std::string &problem : reader.problems())
                report.problems << path + ": " + QString::fromStdString(problem);
            report.warnings << file.warnings;
        } catch (const FileError &error) {
            report.problems << error.what();
        }
    });
    // Stop here, or each unreadable value would be reported again below as missing.
    if (!report.problems.isEmpty())
        return report;
    for (const std::string &problem : validateContent(content))
        report.problems << folder.filePath(QString::fromStdString(problem));
    for (const QString &warning : unknownPictures(content))
        report.warnings << folder.filePath(warning);
    return report;
}

} // namespace

QStringList checkContent(const QString &dir)
{
    Content content;
    return readContent(dir, content).problems;
}

QStringList contentWarnings(const QString &dir)
{
    Content content;
    return readContent(dir, content).warnings;
}

std::shared_ptr<const Content> loadContent(const QString &dir)
{
    auto content = std::make_shared<Content>();
    const QStringList problems = readContent(dir, *content).problems;
    if (problems.size() > 1)
        throw FileError(QString("%1 (`hrd content check` lists %2 more)")
                            .arg(problems.first(), QString::number(problems.size() - 1)));
    if (!problems.isEmpty())
        throw FileError(problems.first());
    return content;
}

std::string contentHash(const Content &content)
{
    return digest(toCbor(written(content, Form::Compact)));
}

} // namespace hrd::app
