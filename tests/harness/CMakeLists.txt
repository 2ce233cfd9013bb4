add_library(hrd_harness STATIC Harness.cpp)
target_link_libraries(hrd_harness PUBLIC hrd_options Qt6::Test)
target_compile_definitions(hrd_harness PUBLIC
    HRD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HRD_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
