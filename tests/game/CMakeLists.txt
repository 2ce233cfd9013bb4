hrd_tests(game LINKS hrd_support)
