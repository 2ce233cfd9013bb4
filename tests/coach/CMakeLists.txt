hrd_tests(coach LINKS hrd_coach hrd_support)
