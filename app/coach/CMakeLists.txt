hrd_library(coach LINKS hrd_room hrd_show)
