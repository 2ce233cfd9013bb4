find_package(PkgConfig REQUIRED)
pkg_check_modules(XkbX11 REQUIRED IMPORTED_TARGET GLOBAL xkbcommon-x11)

hrd_library(input MOC LINKS hrd_core hrd_sdl Qt6::Gui PkgConfig::XkbX11 spdlog::spdlog)

# For the QML module that shows PlayerInput.
qt_extract_metatypes(hrd_input)
