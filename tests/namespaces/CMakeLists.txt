hrd_tests(namespaces WINDOW LINKS hrd_processes hrd_support)
add_dependencies(test-namespaces homerun-derby)
target_compile_definitions(test-namespaces PRIVATE HRD_UPNP=$<BOOL:${HRD_UPNP}>)
