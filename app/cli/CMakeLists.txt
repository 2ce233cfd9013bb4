hrd_library(cli MOC LINKS hrd_gatewayserver hrd_overlay hrd_relay hrd_replay)

add_executable(hrd main.cpp)
target_link_libraries(hrd PRIVATE hrd_cli)
