# Windows has a box of its own.
if(WIN32)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(PlainXcb REQUIRED IMPORTED_TARGET GLOBAL xcb)

hrd_library(messagebox LINKS PkgConfig::PlainXcb)
hrd_program(homerun-derby-message LINKS hrd_messagebox)
# The game looks for it at the same place in a build and in an installation.
set_target_properties(homerun-derby-message PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
