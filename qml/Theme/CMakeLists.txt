hrd_qml_module(Theme SINGLETONS Feedback.qml Theme.qml)

file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/art/*.svg")
qt_add_resources(hrd_qml_Theme art BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${art})
