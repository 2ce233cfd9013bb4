hrd_tests(show LINKS hrd_show hrd_support)
