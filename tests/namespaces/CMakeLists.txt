hrd_tests(namespaces WINDOW LINKS hrd_processes hrd_support)
add_dependencies(test-namespaces homerun-derby)
