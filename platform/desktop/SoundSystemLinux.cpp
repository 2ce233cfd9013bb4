#include "platform/desktop/SoundSystem.h"

// ALSA 1.2.8 declares snd_lib_error_set_local outside its own extern "C".
extern "C" {
#include <alsa/asoundlib.h>
}

namespace hrd::platform {

void silenceSoundLibraryOnThisThread()
{
    snd_lib_error_set_local([](const char *, int, const char *, int, const char *, va_list) {});
}

} // namespace hrd::platform
