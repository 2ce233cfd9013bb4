hrd_library(support LINKS hrd_audience hrd_client hrd_room hrd_storage)
target_compile_definitions(hrd_support PRIVATE HRD_TEST_CONTENT="${CMAKE_CURRENT_SOURCE_DIR}/content")
