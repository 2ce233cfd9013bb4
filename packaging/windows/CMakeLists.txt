# The manifest, icon and version that go into each program.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(svg "${PROJECT_SOURCE_DIR}/resources/art/icon.svg")
set(icon "${CMAKE_CURRENT_BINARY_DIR}/homerun-derby.ico")
foreach(size 16 24 32 48 64 256)
    list(APPEND draw COMMAND "${RSVG_CONVERT}" --width=${size} --height=${size} --output=${size}.png "${svg}")
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT "${icon}" DEPENDS "${svg}"
    ${draw} COMMAND "${ICOTOOL}" --create "--output=${icon}" ${pictures})

configure_file(program.rc.in program.rc @ONLY)
set(script "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
set_property(SOURCE "${script}" PROPERTY OBJECT_DEPENDS "${icon}" "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
add_library(hrd_windows_resources OBJECT "${script}" "${icon}")
