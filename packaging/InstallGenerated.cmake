# Read by `cmake --install`, with bindir and mandir set.

cmake_policy(VERSION 3.25)

# `--prefix` may be relative, and a folder under it may be absolute.
function(hrd_under_prefix variable path)
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${prefix}" NORMALIZE OUTPUT_VARIABLE ${variable})
    return(PROPAGATE ${variable})
endfunction()

# Not by way of the build folder, where `sudo cmake --install` would leave files of root's.
function(hrd_install_text text name folder)
    execute_process(COMMAND mktemp --directory
        OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE "${scratch}/${name}" "${text}")
    hrd_under_prefix(folder "${folder}")
    # CMake takes a file for up to date if its time is within a second.
    file(REMOVE "$ENV{DESTDIR}${folder}/${name}")
    file(INSTALL "${scratch}/${name}" DESTINATION "${folder}" TYPE FILE)
    file(REMOVE_RECURSE "${scratch}")
    return(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
endfunction()

function(hrd_install_man_page program version)
    execute_process(COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/man/page.sh" "${program}" ${version}
        OUTPUT_VARIABLE page COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET program FILENAME name)
    hrd_install_text("${page}" ${name}.6 "${mandir}/man6")
    return(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
endfunction()

# Puts the installed program's path for @PROGRAM@, as desktop entries and systemd both spell one.
function(hrd_install_launcher program template folder)
    hrd_under_prefix(PROGRAM "${bindir}/${program}")
    string(REPLACE "%" "%%" PROGRAM "${PROGRAM}")
    # Only where it must be: without a desktop, xdg-open takes the quotes for part of the name.
    if(PROGRAM MATCHES "[^-+./0-9A-Z_a-z]")
        set(PROGRAM "\"${PROGRAM}\"")
    endif()
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${template}" text)
    string(REPLACE "@PROGRAM@" "${PROGRAM}" text "${text}")
    cmake_path(GET template STEM LAST_ONLY name)
    hrd_install_text("${text}" ${name} "${folder}")
    return(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
endfunction()
