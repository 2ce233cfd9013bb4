#include "platform/system/OpenFiles.h"

#include <algorithm>
#include <sys/resource.h>

namespace hrd::platform {

int openFileLimit()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    // "Unlimited" does not fit an int.
    return int(std::min<rlim_t>(files.rlim_cur, 1 << 24));
}

void raiseOpenFileLimit()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

} // namespace hrd::platform
