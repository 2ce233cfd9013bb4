add_test(NAME packaging.install
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
set_tests_properties(packaging.install PROPERTIES ENVIRONMENT "HRD_BIND=127.0.0.1" TIMEOUT 120)
