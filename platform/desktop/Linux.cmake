find_package(ALSA REQUIRED GLOBAL)
find_package(OGRE REQUIRED CONFIG QUIET GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus GLOBAL)
pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET GLOBAL xcb xcb-screensaver xcb-xkb xkbcommon-x11)

set(system_libraries ALSA::ALSA PkgConfig::Xcb Qt6::DBus)
