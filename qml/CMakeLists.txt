# hrd_qml_module(NAME [SINGLETONS file...] [LINKS target...])
# Makes the module Derby.NAME, as hrd_qml_NAME, from the QML files in and below the calling folder.
# Its sub-folders only sort the sources: in the module all files lie side by side.
function(hrd_qml_module name)
    cmake_parse_arguments(arg "" "" "SINGLETONS;LINKS" ${ARGN})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    endforeach()
    set_source_files_properties(${arg_SINGLETONS} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

    # Compiling ahead would add minutes to a build, and the engine caches what it compiles.
    qt_add_qml_module(hrd_qml_${name} STATIC
        URI Derby.${name}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/imports/Derby/${name}"
        QML_FILES ${files}
        NO_CACHEGEN NO_GENERATE_QMLTYPES NO_LINT NO_PLUGIN)
    # The qmldir names this file whether or not there are C++ types, and qmllint wants to read it.
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/imports/Derby/${name}/hrd_qml_${name}.qmltypes"
        CONTENT "import QtQuick.tooling 1.2\nModule {}\n")
    # CMake makes no library without a source of its own.
    set_target_properties(hrd_qml_${name} PROPERTIES AUTOMOC ON LINKER_LANGUAGE CXX)
    target_link_libraries(hrd_qml_${name} PUBLIC ${arg_LINKS})
endfunction()

hrd_subfolders()
