#include "tests/support/TestContent.h"

#include "app/storage/ContentLoader.h"
#include "game/core/Ids.h"

namespace hrd::test {

QString testContentDir()
{
    return HRD_TEST_CONTENT;
}

const Content &testContent()
{
    static const std::shared_ptr<const Content> content = loadContent(testContentDir());
    return *content;
}

Content testContentWithGoal(int goal)
{
    Content content = testContent();
    for (DifficultyTuning *level :
         {&content.tuning.rookie, &content.tuning.pro, &content.tuning.legend})
        level->goals.assign(standardInnings, goal);
    return content;
}

} // namespace hrd::test
