hrd_library(models MOC LINKS hrd_coach hrd_input hrd_overlay hrd_replay hrd_runtime hrd_show Qt6::Quick Qt6::Svg)
set_property(TARGET hrd_models APPEND PROPERTY AUTOMOC_MACRO_NAMES HRD_VIEW)
set_source_files_properties(View.h PROPERTIES SKIP_AUTOMOC TRUE)

# The generated registration includes each header by its bare name.
target_include_directories(hrd_models PRIVATE .)
qt_add_qml_module(hrd_models
    URI Derby.Models
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/imports/Derby/Models"
    DEPENDENCIES QtQuick)
