#include "platform/desktop/SoundSystem.h"

namespace hrd::platform {

// Windows prints nothing.
void silenceSoundLibraryOnThisThread() {}

} // namespace hrd::platform
