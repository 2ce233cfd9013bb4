#include "tests/content/Cards.h"

namespace hrd::test {

const std::vector<Promise> &promises()
{
    static const std::vector<Promise> all = [] {
        std::vector<Promise> joined;
        for (const PromiseLists &lists :
             {promisesOfTheSwing(), promisesOfTheCount(), promisesOfTheKit(),
              promisesOfOtherKinds(), promisesOfTheRun()}) {
            for (const std::vector<Promise> *list : lists)
                joined.insert(joined.end(), list->begin(), list->end());
        }
        return joined;
    }();
    return all;
}

} // namespace hrd::test
