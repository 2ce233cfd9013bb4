find_package(SDL2 REQUIRED GLOBAL)

hrd_library(sdl LINKS SDL2::SDL2)
