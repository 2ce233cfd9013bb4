hrd_tests(bots LINKS hrd_bots hrd_storage hrd_support)
