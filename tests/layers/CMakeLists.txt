hrd_tests(layers)
target_compile_definitions(test-layers PRIVATE HRD_LAYERS="${HRD_LAYERS}")
