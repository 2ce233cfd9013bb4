#include "tests/support/BuildsContent.h"

#include "app/storage/ContentLoader.h"

#include <QDir>
#include <QTemporaryDir>

namespace hrd::test {

QFileInfoList buildsContentFiles()
{
    const QDir builds(testContentDir() + "/../builds");
    QFileInfoList files = builds.entryInfoList({"*.json"});
    for (const QFileInfo &file : QDir(testContentDir()).entryInfoList({"*.json"})) {
        if (!builds.exists(file.fileName()))
            files.append(file);
    }
    return files;
}

Content buildsContent(int goal)
{
    static const std::shared_ptr<const Content> loaded = [] {
        const QTemporaryDir folder;
        for (const QFileInfo &file : buildsContentFiles())
            QFile::copy(file.filePath(), folder.filePath(file.fileName()));
        return loadContent(folder.path());
    }();
    Content content = *loaded;
    content.tuning = testContentWithGoal(goal).tuning;
    content.tuning.shop.families = 2;
    return content;
}

} // namespace hrd::test
