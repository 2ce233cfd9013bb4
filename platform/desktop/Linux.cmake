find_package(ALSA REQUIRED GLOBAL)
find_package(OGRE REQUIRED CONFIG QUIET GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus GLOBAL)
pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET GLOBAL xcb xcb-screensaver xcb-xkb xkbcommon-x11)

set(system_libraries ALSA::ALSA PkgConfig::Xcb Qt6::DBus)

# app/overlay serves these files. It uses the two variables, and links nothing of this folder.
find_file(HRD_HEADLINE_FONT BebasNeue-Bold.otf PATHS /usr/share/fonts/opentype/bebas-neue REQUIRED)
find_file(HRD_TEXT_FONT Inter-SemiBold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
