# Copies the game's fonts into the build, from where they are compiled into the programs. So no
# player needs to install one, and text has the same width on every system.

set(HRD_FONT_DIR /usr/share/fonts CACHE PATH "The folder with Bebas Neue and Inter")

set(HRD_FONTS "${PROJECT_BINARY_DIR}/fonts")
foreach(font BebasNeue-Bold BebasNeue-Regular Inter-Regular Inter-Medium Inter-SemiBold Inter-Bold)
    find_file(HRD_FONT_${font} NAMES ${font}.otf ${font}.ttf
        PATHS "${HRD_FONT_DIR}" PATH_SUFFIXES opentype/bebas-neue opentype/inter
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(NOT HRD_FONT_${font})
        message(FATAL_ERROR "The font ${font} is missing. Install fonts-bebas-neue and fonts-inter, or "
            "put ${font}.otf or ${font}.ttf in a folder and name that with -DHRD_FONT_DIR=FOLDER.")
    endif()
    configure_file("${HRD_FONT_${font}}" "${HRD_FONTS}/${font}" COPYONLY)
endforeach()
