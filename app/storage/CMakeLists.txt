hrd_library(storage LINKS hrd_codec Qt6::Core spdlog::spdlog)

# `hrd` checks a card's `art` against these names, and does not hold the pictures themselves.
set(art "${PROJECT_SOURCE_DIR}/resources/art")
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE "${art}"
    "${art}/items/*.svg" "${art}/balls/*.svg" "${art}/tricks/*.svg" "${art}/families/*.svg"
    "${art}/works/*.svg")
list(TRANSFORM pictures REPLACE "\\.svg$" "")
list(JOIN pictures " " pictures)
set_property(SOURCE ContentLoader.cpp PROPERTY COMPILE_DEFINITIONS HRD_CARD_PICTURES="${pictures}")

file(GLOB content CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/content/*.json")
qt_add_resources(hrd_storage content BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${content})

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.qm")
if(translations)
    qt_add_resources(hrd_storage translations BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${translations})
endif()
