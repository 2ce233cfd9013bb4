hrd_tests(net LINKS hrd_support hrd_process hrd_server)
