hrd_library(storage LINKS hrd_codec Qt6::Core spdlog::spdlog)

file(GLOB content CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/content/*.json")
qt_add_resources(hrd_storage content BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${content})

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.qm")
if(translations)
    qt_add_resources(hrd_storage translations BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${translations})
endif()
