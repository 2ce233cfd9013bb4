hrd_library(desktop MOC LINKS
    hrd_audio hrd_modelsplugin hrd_shell hrd_system hrd_viewport hrd_viewsplugin hrd_qml_Screens Qt6::Svg)

add_executable(homerun-derby main.cpp)
target_link_libraries(homerun-derby PRIVATE hrd_desktop)
