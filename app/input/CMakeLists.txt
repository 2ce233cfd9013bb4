hrd_library(input MOC LINKS hrd_core hrd_desktop_platform hrd_sdl hrd_storage Qt6::Gui spdlog::spdlog)

# For the QML module that shows PlayerInput.
qt_extract_metatypes(hrd_input)
