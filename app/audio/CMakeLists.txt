find_package(ALSA REQUIRED GLOBAL)
find_package(SDL2_mixer REQUIRED GLOBAL)

hrd_library(audio LINKS hrd_core hrd_sdl ALSA::ALSA SDL2_mixer::SDL2_mixer spdlog::spdlog)
