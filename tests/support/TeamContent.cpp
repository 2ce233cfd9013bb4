#include "tests/support/TeamContent.h"

#include "app/storage/ContentLoader.h"

#include <QDir>
#include <QTemporaryDir>

namespace hrd::test {

QFileInfoList teamContentFiles()
{
    const QDir team(testContentDir() + "/../team");
    QFileInfoList files = team.entryInfoList({"*.json"});
    for (const QFileInfo &file : buildsContentFiles()) {
        if (!team.exists(file.fileName()))
            files.append(file);
    }
    return files;
}

Content teamContent(int goal)
{
    static const std::shared_ptr<const Content> loaded = [] {
        const QTemporaryDir folder;
        for (const QFileInfo &file : teamContentFiles())
            QFile::copy(file.filePath(), folder.filePath(file.fileName()));
        return loadContent(folder.path());
    }();
    Content content = *loaded;
    Tuning &tuning = content.tuning;
    for (DifficultyTuning *level : {&tuning.rookie, &tuning.pro, &tuning.legend})
        level->goals.assign(standardInnings, goal);
    tuning.shop.families = 2;
    std::ranges::find(content.items, "goat", &Item::id)->feat = "winner";
    return content;
}

Content calmTeamContent(int goal)
{
    Content content = teamContent(goal);
    content.pitchers = testContent().pitchers;
    for (Park &park : content.parks) {
        park.wall = {{-45, 330, 8}, {45, 330, 8}};
        park.targets.clear();
        park.ballId.clear();
    }
    return content;
}

} // namespace hrd::test
