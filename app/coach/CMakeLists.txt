hrd_library(coach LINKS hrd_client hrd_room hrd_show)
