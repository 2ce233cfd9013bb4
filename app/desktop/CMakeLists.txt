find_package(PkgConfig REQUIRED)
pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET GLOBAL xcb)

hrd_library(desktop MOC LINKS
    hrd_audio hrd_modelsplugin hrd_shell hrd_viewport hrd_viewsplugin hrd_qml_Screens Qt6::Svg PkgConfig::Xcb)

add_executable(homerun-derby main.cpp)
target_link_libraries(homerun-derby PRIVATE hrd_desktop)
