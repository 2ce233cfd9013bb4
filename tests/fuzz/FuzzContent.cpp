#include "app/storage/ContentLoader.h"
#include "tests/support/TeamContent.h"
#include "tests/support/TestRoom.h"

#include <QDir>
#include <QTemporaryDir>

using namespace hrd::test;

// The first byte picks the file that the rest replaces. Whatever passes the check must play.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const QFileInfoList files = teamContentFiles();
    if (size == 0)
        return 0;
    const QTemporaryDir folder;
    const QFileInfo &replaced = files.at(data[0] % files.size());
    for (const QFileInfo &file : files) {
        QFile copy(folder.filePath(file.fileName()));
        if (file != replaced)
            QFile::link(file.filePath(), copy.fileName());
        else if (copy.open(QFile::WriteOnly))
            copy.write(QByteArrayView(data + 1, qsizetype(size) - 1).toByteArray());
    }
    if (!checkContent(folder.path()).isEmpty())
        return 0;

    const Content content = *loadContent(folder.path());
    Setup setup{
        .seed = 1, .league = int(content.leagues.size()), .daily = replaced.baseName() == "twists"};
    if (replaced.baseName() == "challenges" && !content.challenges.empty())
        setup.challengeId = content.challenges.front().id;
    TestRoom room(content, {.setup = setup, .timeScale = 100, .startAt = 2});
    for (const char *name : {"First", "Second"})
        room.join(name).autoplay({Skill::Expert});
    room.advance(Millis(1500));
    return 0;
}
