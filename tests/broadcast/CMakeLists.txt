hrd_tests(broadcast WINDOW LINKS hrd_browser hrd_processes hrd_runtime)
add_dependencies(test-broadcast homerun-derby)
