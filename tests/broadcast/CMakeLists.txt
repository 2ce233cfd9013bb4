hrd_tests(broadcast WINDOW LINKS hrd_browser hrd_processes hrd_process hrd_server)
add_dependencies(test-broadcast homerun-derby)
