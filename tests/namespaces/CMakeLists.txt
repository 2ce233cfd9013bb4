hrd_tests(namespaces LINKS hrd_processes hrd_support)
