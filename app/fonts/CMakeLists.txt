hrd_library(fonts LINKS Qt6::Gui)

file(GLOB fonts "${HRD_FONTS}/*")
qt_add_resources(hrd_fonts fonts BASE "${HRD_FONTS}" PREFIX /fonts FILES ${fonts} OPTIONS --no-compress)
